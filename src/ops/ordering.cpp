#include <algorithm>
#include <cmath>

#include "graph/gradient_context.h"
#include "graph/kernel_context.h"
#include "kernels/cast.h"
#include "kernels/ranking.h"
#include "ops/creation.h"
#include "ops/elementwise.h"
#include "ops/joining.h"
#include "ops/op_table.h"
#include "ops/reductions.h"
#include "ops/shape_rules.h"
#include "ops/shapes.h"

namespace tracelab::ops {
namespace {

using kernels::Extreme;

void position_shape(ShapeContext& op) {
  expect_rank(op.shape(1), 0, "The axis");
  const int rank = op.shape(0).rank();
  if (rank < 0) return;
  const Tensor axis = op.constant(1);
  if (rank <= 1 || !axis) {
    op.set_shape(0, PartialShape::of_rank(std::max(rank - 1, 0)));
    return;
  }
  Shape dims = op.shape(0).dims();
  dims.erase(axis_within(axis.integer_at(0), rank));
  op.set_shape(0, dims);
}

void find_position(KernelContext& op, Extreme extreme) {
  const Tensor& x = op.input(0);
  expect_rank(op.input(1).shape(), 0, "The axis");
  const int axis = axis_within(op.input(1).integer_at(0), x.rank());
  if (x.dim(axis) == 0) reject("Axis ", axis, " of the shape ", to_string(x.shape()), " is empty.");
  op.set_output(
      0, kernels::cast(kernels::position_of(extreme, x, axis), op.attr<DType>("output_type")));
}

template <Extreme Which>
constexpr OpDef position_op(std::string_view name) {
  return {.name = name,
          .inputs = "input: T, dimension: Tidx",
          .outputs = "output: output_type",
          .attrs =
              "T: numeric|bool, Tidx: int16|int32|int64 = int32, output_type: "
              "int16|uint16|int32|int64 = int64",
          .shape = position_shape,
          .kernel = [](KernelContext& op) { find_position(op, Which); },
          .gradient = no_gradient};
}

void top_k_shape(ShapeContext& op) {
  const PartialShape& input = op.shape(0);
  expect_rank_at_least(input, 1, "The input of top_k");
  expect_rank(op.shape(1), 0, "k");
  const Tensor k = op.constant(1);
  const std::int64_t count = k ? k.integer_at(0) : kUnknownDim;
  if (k && count < 0) reject("k must not be negative, but is ", count, ".");
  if (!input.has_rank()) return;
  if (input.dim(-1) != kUnknownDim && input.dim(-1) < count) {
    reject("k is ", count, ", but the last axis has only ", input.dim(-1), " elements.");
  }
  Shape dims = input.dims();
  dims.back() = count;
  for (const int output : {0, 1}) op.set_shape(output, dims);
}

void top_k_kernel(KernelContext& op) {
  if (!op.attr<bool>("sorted"))
    unsupported("top_k with sorted=False, whose order TensorFlow leaves open");
  const kernels::Ranked ranked = kernels::top_k(op.input(0), op.shape_by_rule().back());
  op.set_output(0, ranked.values);
  op.set_output(1, kernels::cast(ranked.positions, op.attr<DType>("index_type")));
}

// Sends each value's gradient to its place in the flattened input.
Gradients top_k_gradient(GradientContext& op) {
  const Operand& x = op.input(0);
  const Operand size = element_count_of(x);
  const Operand row_starts = range(index_scalar(x, 0), size, dim_of(x, -1));
  const Operand rows = stack({dim_of(row_starts, 0), cast(op.input(1), DType::Int32)});
  const Operand places =
      reshape(cast(op.output(1), DType::Int32), rows) + expand_dims(row_starts, 1);
  return {
      reshape_like(apply(kUnsortedSegmentSum, {reshape(op.upstream(), rows), places, size}), x)};
}

void in_top_k_shape(ShapeContext& op) {
  expect_rank(op.shape(0), 2, "The predictions");
  expect_rank(op.shape(2), 0, "k");
  op.set_shape(0, merge_shapes({op.shape(0).dim(0)}, op.shape(1), "The rows and the targets"));
}

// Ties count in the target's favour. A row with a score that is not finite ranks nothing.
void in_top_k_kernel(KernelContext& op) {
  Tensor& result = op.allocate_by_rule();
  const std::int64_t classes = op.input(0).dim(1);
  for (std::int64_t row = 0; row < result.size(); ++row) {
    const float* scores = op.input(0).data<float>() + (row * classes);
    const std::int64_t target = op.input(1).integer_at(row);
    bool is_ranked = target >= 0 && target < classes;
    std::int64_t higher = 0;
    for (std::int64_t i = 0; is_ranked && i < classes; ++i) {
      is_ranked = std::isfinite(scores[i]);
      higher += scores[i] > scores[target] ? 1 : 0;
    }
    result.data<bool>()[row] = is_ranked && higher < op.input(2).integer_at(0);
  }
}

void bound_shape(ShapeContext& op) {
  expect_rank(op.shape(0), 2, "The sorted rows");
  op.set_shape(
      0, merge_shapes({op.shape(0).dim(0), kUnknownDim}, op.shape(1), "The rows and the values"));
}

void find_bounds(KernelContext& op, Extreme extreme) {
  static_cast<void>(op.shape_by_rule());
  const Tensor places = kernels::places_to_insert(extreme, op.input(0), op.input(1));
  op.set_output(0, kernels::cast(places, op.attr<DType>("out_type")));
}

template <Extreme Which>
constexpr OpDef bound_op(std::string_view name) {
  return {.name = name,
          .inputs = "sorted_inputs: T, values: T",
          .outputs = "output: out_type",
          .attrs = "T: numeric, out_type: int32|int64 = int32",
          .shape = bound_shape,
          .kernel = [](KernelContext& op) { find_bounds(op, Which); },
          .gradient = no_gradient};
}

constinit const OpDef kSearchOps[]{
    bound_op<Extreme::Lowest>("LowerBound"),
    bound_op<Extreme::Highest>("UpperBound"),
    {.name = "InTopKV2",
     .inputs = "predictions: float32, targets: T, k: T",
     .outputs = "precision: bool",
     .attrs = "T: int32|int64 = int32",
     .shape = in_top_k_shape,
     .kernel = in_top_k_kernel,
     .gradient = no_gradient},
};

}  // namespace

constinit const OpDef kArgMax = position_op<Extreme::Highest>("ArgMax");
constinit const OpDef kArgMin = position_op<Extreme::Lowest>("ArgMin");

constinit const OpDef kTopKV2{
    .name = "TopKV2",
    .inputs = "input: T, k: Tk",
    .outputs = "values: T, indices: index_type",
    .attrs =
        "sorted: bool = true, T: numeric, Tk: int16|int32|int64 = int32, index_type: "
        "int16|int32|int64 = int32",
    .shape = top_k_shape,
    .kernel = top_k_kernel,
    .gradient = top_k_gradient,
};

std::span<const OpDef* const> ordering_ops() {
  static constexpr auto kOps = list_ops(kSearchOps, &kArgMax, &kArgMin, &kTopKV2);
  return kOps;
}

}  // namespace tracelab::ops
