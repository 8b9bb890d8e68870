#include <limits>

#include "graph/gradient_context.h"
#include "graph/kernel_context.h"
#include "kernels/elementwise.h"
#include "kernels/reduce.h"
#include "ops/creation.h"
#include "ops/elementwise.h"
#include "ops/gathering.h"
#include "ops/joining.h"
#include "ops/op_table.h"
#include "ops/reductions.h"
#include "ops/shape_rules.h"
#include "ops/shapes.h"
#include "ops/slicing.h"

namespace tracelab::ops {
namespace {

using kernels::Binary;

PartialShape segments_shape(const PartialShape& data, const PartialShape& ids, std::int64_t count) {
  if (!data.has_rank() || !ids.has_rank()) return PartialShape::unknown();
  expect_rank_at_least(data, ids.rank(), "The data");
  merge_shapes(dims_between(data.dims(), 0, ids.rank()), ids,
               "The segment ids and the data's first axes");
  return concatenate_shapes({count}, dims_from(data.dims(), ids.rank()));
}

void unsorted_segments_shape(ShapeContext& op) {
  expect_rank(op.shape(2), 0, "num_segments");
  const Tensor count = op.constant(2);
  op.set_shape(
      0, segments_shape(op.shape(0), op.shape(1), count ? shape_argument(count)[0] : kUnknownDim));
}

void sorted_segments_shape(ShapeContext& op) {
  expect_rank(op.shape(1), 1, "The segment ids");
  op.set_shape(0, segments_shape(op.shape(0), {kUnknownDim}, kUnknownDim));
}

// An empty segment's maximum is the lowest finite number, and its minimum the highest.
Tensor empty_segment(Binary function, DType dtype) {
  if (function == Binary::Add || function == Binary::Multiply || !is_float(dtype))
    return kernels::identity_of(function, dtype);
  constexpr double kHighestHalf = 65504;
  const double highest = dtype == DType::Float64   ? std::numeric_limits<double>::max()
                         : dtype == DType::Float32 ? std::numeric_limits<float>::max()
                                                   : kHighestHalf;
  return Tensor::full(dtype, {}, function == Binary::Maximum ? -highest : highest);
}

void fold_unsorted_segments(KernelContext& op, Binary function) {
  const Tensor start = empty_segment(function, op.input(0).dtype());
  op.set_output(
      0, kernels::fold_segments(function, op.input(0), op.input(1), op.shape_by_rule(), start));
}

// Here a segment that is skipped gives 0, or for a product 1.
Tensor fold_sorted_segments(Binary function, const Tensor& data, const Tensor& ids) {
  expect_rank(ids.shape(), 1, "The segment ids");
  std::int64_t last = 0;
  for (const std::int64_t id : ids.integers()) {
    if (id < last)
      reject("The segment ids must rise from 0 or more, but ", id, " follows ", last, ".");
    last = id;
  }
  const Shape shape =
      segments_shape(data.shape(), ids.shape(), ids.size() > 0 ? add_dims(last, 1) : 0).dims();
  const Tensor if_empty = Tensor::full(data.dtype(), {}, function == Binary::Multiply ? 1 : 0);
  return kernels::fold_segments(function, data, ids, shape, if_empty);
}

void segment_mean_kernel(KernelContext& op) {
  const Tensor& data = op.input(0);
  const Tensor sums = fold_sorted_segments(Binary::Add, data, op.input(1));
  const Tensor ones = Tensor::full(data.dtype(), data.shape(), 1);
  const Tensor counts =
      kernels::binary(Binary::Maximum, fold_sorted_segments(Binary::Add, ones, op.input(1)),
                      Tensor::full(data.dtype(), {}, 1));
  op.set_output(0, kernels::binary(is_float(data.dtype()) ? Binary::Divide : Binary::TruncateDivide,
                                   sums, counts));
}

void bincount_shape(ShapeContext& op) {
  const PartialShape& values = op.shape(0);
  if (values.rank() > 2) expect_rank(values, 2, "The values to count");
  expect_rank(op.shape(1), 0, "The number of bins");
  if (!values.has_rank()) return;
  const Tensor size = op.constant(1);
  const std::int64_t bins = size ? shape_argument(size)[0] : kUnknownDim;
  op.set_shape(0, values.rank() == 2 ? PartialShape{size ? values.dim(0) : kUnknownDim, bins}
                                     : PartialShape{bins});
}

// Each row of a matrix has bins of its own. Without weights, each value counts as 1.
void bincount_kernel(KernelContext& op) {
  const Shape shape = op.shape_by_rule();
  const Tensor& values = op.input(0);
  Tensor bins{DType::Int64, values.shape()};
  for (std::int64_t i = 0; i < values.size(); ++i) {
    const std::int64_t value = values.integer_at(i);
    if (value < 0) reject("bincount cannot count the negative value ", value, ".");
    const std::int64_t row = values.rank() == 2 ? i / values.dim(1) : 0;
    bins.set_integer(i, value < shape.back() ? (row * shape.back()) + value : -1);
  }
  const bool is_binary = op.attr<bool>("binary_output");
  const Tensor& given = op.input(2);
  const Tensor weights =
      is_binary || given.size() == 0 ? Tensor::full(given.dtype(), values.shape(), 1) : given;
  merge_shapes(values.shape(), weights.shape(), "The values and their weights");
  const Tensor counts =
      kernels::fold_segments(is_binary ? Binary::Maximum : Binary::Add, weights, bins,
                             {element_count(shape)}, Tensor::zeros(given.dtype(), {}));
  op.set_output(0, counts.reshaped(shape));
}

// For each id, its row of `segments`; zeros for a negative id.
Operand rows_by_id(const Operand& segments, const Operand& ids) {
  const Operand row_shape = slice_from(shape_of(segments), 1);
  const Operand padded =
      concatenate({expand_dims(zeros(row_shape, segments.dtype()), 0), segments});
  return gather(padded, apply_operator(kMaximum, "Maximum", ids + 1, 0));
}

Gradients segment_sum_gradient(GradientContext& op) {
  return {rows_by_id(op.upstream(), op.input(1))};
}

// Elements that tie share the gradient equally.
Gradients segment_extreme_gradient(GradientContext& op) {
  const Operand& data = op.input(0);
  const Operand& ids = op.input(1);
  const Operand wins = apply(kEqual, {data, rows_by_id(op.output(), ids)});
  const Operand winners =
      apply(kUnsortedSegmentSum, {cast(wins, data.dtype()), ids, dim_of(op.output(), 0)});
  return {select(wins, rows_by_id(apply(kDivNoNan, {op.upstream(), winners}), ids),
                 scalar_like(data, 0))};
}

Gradients segment_mean_gradient(GradientContext& op) {
  const Operand counts = apply(kSegmentSum, {ones_like(op.input(0)), op.input(1)});
  return {rows_by_id(apply(kDivNoNan, {op.upstream(), counts}), op.input(1))};
}

constexpr decltype(OpDef::gradient) gradient_of_fold(Binary function) {
  if (function == Binary::Multiply) return nullptr;
  return function == Binary::Add ? segment_sum_gradient : segment_extreme_gradient;
}

template <Binary Function>
constexpr OpDef unsorted_segment_op(std::string_view name) {
  return {.name = name,
          .inputs = "data: T, segment_ids: Tindices, num_segments: Tnumsegments",
          .outputs = "output: T",
          .attrs = "T: numeric, Tindices: int16|int32|int64, Tnumsegments: int32|int64 = int32",
          .shape = unsorted_segments_shape,
          .kernel = [](KernelContext& op) { fold_unsorted_segments(op, Function); },
          .gradient = gradient_of_fold(Function)};
}

template <Binary Function>
constexpr OpDef sorted_segment_op(std::string_view name) {
  return {.name = name,
          .inputs = "data: T, segment_ids: Tindices",
          .outputs = "output: T",
          .attrs = "T: numeric, Tindices: int32|int64",
          .shape = sorted_segments_shape,
          .kernel =
              [](KernelContext& op) {
                op.set_output(0, fold_sorted_segments(Function, op.input(0), op.input(1)));
              },
          .gradient = gradient_of_fold(Function)};
}

constinit const OpDef kOtherSegmentOps[]{
    unsorted_segment_op<Binary::Maximum>("UnsortedSegmentMax"),
    unsorted_segment_op<Binary::Minimum>("UnsortedSegmentMin"),
    unsorted_segment_op<Binary::Multiply>("UnsortedSegmentProd"),
    sorted_segment_op<Binary::Maximum>("SegmentMax"),
    sorted_segment_op<Binary::Minimum>("SegmentMin"),
    sorted_segment_op<Binary::Multiply>("SegmentProd"),
    {.name = "SegmentMean",
     .inputs = "data: T, segment_ids: Tindices",
     .outputs = "output: T",
     .attrs = "T: numeric, Tindices: int32|int64",
     .shape = sorted_segments_shape,
     .kernel = segment_mean_kernel,
     .gradient = segment_mean_gradient},
    {.name = "DenseBincount",
     .inputs = "input: Tidx, size: Tidx, weights: T",
     .outputs = "output: T",
     .attrs = "Tidx: int32|int64, T: int32|int64|float32|float64, binary_output: bool = false",
     .shape = bincount_shape,
     .kernel = bincount_kernel},
};

}  // namespace

constinit const OpDef kUnsortedSegmentSum = unsorted_segment_op<Binary::Add>("UnsortedSegmentSum");
constinit const OpDef kSegmentSum = sorted_segment_op<Binary::Add>("SegmentSum");

std::span<const OpDef* const> segment_ops() {
  static constexpr auto kOps = list_ops(kOtherSegmentOps, &kUnsortedSegmentSum, &kSegmentSum);
  return kOps;
}

}  // namespace tracelab::ops
