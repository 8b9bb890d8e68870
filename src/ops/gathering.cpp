#include "ops/gathering.h"

#include <array>

#include "graph/kernel_context.h"
#include "kernels/indexed.h"
#include "ops/creation.h"
#include "ops/elementwise.h"
#include "ops/joining.h"
#include "ops/reductions.h"
#include "ops/scattering.h"
#include "ops/shape_rules.h"
#include "ops/shapes.h"
#include "ops/slicing.h"

namespace tracelab::ops {
namespace {

int batch_rank(std::int64_t batch_dims, int indices_rank) {
  return batch_dims == indices_rank ? indices_rank : axis_within(batch_dims, indices_rank);
}

void gather_shape(ShapeContext& op) {
  expect_rank_at_least(op.shape(0), 1, "The tensor to gather from");
  expect_rank(op.shape(2), 0, "The axis");
  const auto batch_dims = op.attr<std::int64_t>("batch_dims");
  if (const Tensor axis = op.constant(2)) {
    op.set_shape(0, gathered_shape(op.shape(0), op.shape(1), axis.integer_at(0), batch_dims));
  } else if (op.shape(0).has_rank() && op.shape(1).has_rank()) {
    const int picks = op.shape(1).rank() - batch_rank(batch_dims, op.shape(1).rank());
    op.set_shape(0, PartialShape::of_rank(op.shape(0).rank() - 1 + picks));
  }
}

void gather_kernel(KernelContext& op) {
  op.set_output(0, gathered(op.input(0), op.input(1), only_integer(op.input(2), "The axis"),
                            op.attr<std::int64_t>("batch_dims")));
}

// Gathering the elements' own numbers tells where each element of the result came from.
Operand dense_gather_gradient(GradientContext& op, const Operand& shape, const Operand& axis) {
  const Operand count = reduce(kProd, shape);
  const Operand numbers = reshape(range(index_scalar(shape, 0), count), shape);
  const Operand origins = apply(kGatherV2, {numbers, op.input(1), axis},
                                {{"batch_dims", op.attr<std::int64_t>("batch_dims")}});
  return reshape(apply(kUnsortedSegmentSum, {op.upstream(), origins, count}), shape);
}

Gradients gather_gradient(GradientContext& op) {
  const Operand shape = shape_of(op.input(0));
  const Tensor axis = op.input(2).static_value();
  if (axis && axis.integer_at(0) == 0) return {gather_rows_gradient(op, shape)};
  return {dense_gather_gradient(op, shape, op.input(2))};
}

void unique_shape(ShapeContext& op) {
  expect_rank(op.shape(0), 1, "The tensor to find unique values in");
  for (int i = 0; i < op.output_count(); ++i) {
    op.set_shape(i, {i == 1 ? op.shape(0).dim(0) : kUnknownDim});
  }
}

void unique_kernel(KernelContext& op) {
  const Tensor& x = op.input(0);
  expect_rank(x.shape(), 1, "The tensor to find unique values in");
  const kernels::Distinct distinct = kernels::find_distinct(x);
  const auto index_type = op.attr<DType>("out_idx");
  op.set_output(0, gathered(x, Tensor::of_integers(DType::Int64, distinct.firsts), 0, 0));
  op.set_output(1, Tensor::of_integers(index_type, distinct.numbers));
  if (op.output_count() > 2) op.set_output(2, Tensor::of_integers(index_type, distinct.counts));
}

}  // namespace

const OpDef kGatherV2{
    .name = "GatherV2",
    .inputs = "params: Tparams, indices: Tindices, axis: Taxis",
    .outputs = "output: Tparams",
    .attrs = "batch_dims: int = 0, Tparams: type, Tindices: int16|int32|int64, Taxis: int32|int64",
    .shape = gather_shape,
    .kernel = gather_kernel,
    .gradient = gather_gradient,
};

const OpDef kGatherNd{
    .name = "GatherNd",
    .inputs = "params: Tparams, indices: Tindices",
    .outputs = "output: Tparams",
    .attrs = "Tparams: type, Tindices: int16|int32|int64, bad_indices_policy: string = ''",
    .shape = [](ShapeContext& op) { op.set_shape(0, gathered_nd_shape(op.shape(0), op.shape(1))); },
    .kernel = [](KernelContext& op) { op.set_output(0, gathered_nd(op.input(0), op.input(1))); },
    .gradient = [](GradientContext& op) -> Gradients {
      return {gather_nd_gradient(op, shape_of(op.input(0)))};
    },
};

const OpDef kWhere{
    .name = "Where",
    .inputs = "input: T",
    .outputs = "index: int64",
    .attrs = "T: numeric|bool = bool",
    .shape = [](ShapeContext& op) { op.set_shape(0, {kUnknownDim, op.shape(0).rank()}); },
    .kernel =
        [](KernelContext& op) { op.set_output(0, kernels::nonzero_coordinates(op.input(0))); },
    .gradient = no_gradient,
};

const OpDef kUnique{
    .name = "Unique",
    .inputs = "x: T",
    .outputs = "y: T, idx: out_idx",
    .attrs = "T: numeric|bool|string, out_idx: int32|int64 = int32",
    .shape = unique_shape,
    .kernel = unique_kernel,
};

const OpDef kUniqueWithCounts{
    .name = "UniqueWithCounts",
    .inputs = "x: T",
    .outputs = "y: T, idx: out_idx, count: out_idx",
    .attrs = "T: numeric|bool|string, out_idx: int32|int64 = int32",
    .shape = unique_shape,
    .kernel = unique_kernel,
};

std::span<const OpDef* const> gathering_ops() {
  static constexpr std::array kOps{&kGatherV2, &kGatherNd, &kWhere, &kUnique, &kUniqueWithCounts};
  return kOps;
}

Operand gather(const Operand& params, const Operand& indices, std::int64_t axis,
               std::int64_t batch_dims) {
  return apply(kGatherV2, {params, indices, index_scalar(params, axis)},
               {{"batch_dims", batch_dims}});
}

Operand gather_nd(const Operand& params, const Operand& indices) {
  return apply(kGatherNd, {params, indices});
}

PartialShape gathered_shape(const PartialShape& params, const PartialShape& indices,
                            std::int64_t axis, std::int64_t batch_dims) {
  if (!params.has_rank() || !indices.has_rank()) return PartialShape::unknown();
  const int batch = batch_rank(batch_dims, indices.rank());
  const int along = axis_within(axis == 0 ? batch : axis, params.rank());
  if (along < batch) reject("The axis to gather along must come after the batch dimensions.");
  Shape dims = dims_between(params.dims(), 0, along);
  dims.append(dims_from(indices.dims(), batch));
  dims.append(dims_from(params.dims(), along + 1));
  return dims;
}

PartialShape gathered_nd_shape(const PartialShape& params, const PartialShape& indices) {
  expect_rank_at_least(indices, 1, "The indices");
  const std::int64_t depth = indices.dim(-1);
  if (!params.has_rank() || depth == kUnknownDim) return PartialShape::unknown();
  if (depth > params.rank()) {
    reject("Coordinates of length ", depth, " are too long for the shape ", to_string(params), ".");
  }
  return concatenate_shapes(dims_between(indices.dims(), 0, indices.rank() - 1),
                            dims_from(params.dims(), static_cast<int>(depth)));
}

Tensor gathered(const Tensor& params, const Tensor& indices, std::int64_t axis,
                std::int64_t batch_dims) {
  const PartialShape shape = gathered_shape(params.shape(), indices.shape(), axis, batch_dims);
  const int batch = batch_rank(batch_dims, indices.rank());
  merge_shapes(dims_between(params.shape(), 0, batch), dims_between(indices.shape(), 0, batch),
               "The batch dimensions of a tensor and its indices");
  const int along = axis_within(axis == 0 ? batch : axis, params.rank());
  return kernels::gather(params, kernels::runs_along(params.shape(), indices, along, batch),
                         shape.dims());
}

Tensor gathered_nd(const Tensor& params, const Tensor& indices) {
  expect_rank_at_least(params.shape(), 1, "The tensor to gather from");
  const PartialShape shape = gathered_nd_shape(params.shape(), indices.shape());
  return kernels::gather(params, kernels::runs_at(params.shape(), indices), shape.dims());
}

Gradient gather_rows_gradient(GradientContext& op, const Operand& params_shape) {
  if (op.attr<std::int64_t>("batch_dims") != 0) {
    return dense_gather_gradient(op, params_shape, index_scalar(params_shape, 0));
  }
  const Operand count = expand_dims(element_count_of(op.input(1)), 0);
  const Operand rows_shape = concatenate({count, slice_from(params_shape, 1)});
  return {reshape(op.upstream(), rows_shape), reshape(op.input(1), count), params_shape};
}

Gradient gather_nd_gradient(GradientContext& op, const Operand& params_shape) {
  const Operand& indices = op.input(1);
  const Operand shape = cast(params_shape, indices.dtype());
  if (indices.shape().rank() == 2 && indices.shape().dim(1) == 1) {
    return {op.upstream(), squeeze(indices, {-1}), shape};
  }
  return scatter_nd(indices, op.upstream(), shape);
}

}  // namespace tracelab::ops
