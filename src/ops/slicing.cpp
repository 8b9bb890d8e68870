#include "ops/slicing.h"

#include <array>
#include <string_view>
#include <utility>

#include "graph/gradient_context.h"
#include "graph/kernel_context.h"
#include "ops/broadcasting.h"
#include "ops/creation.h"
#include "ops/elementwise.h"
#include "ops/joining.h"
#include "ops/padding.h"
#include "ops/shape_rules.h"
#include "ops/shapes.h"
#include "ops/slice_spec.h"

namespace tracelab::ops {
namespace {

// Whether the slice lies within the input is found out only when it runs, as in TensorFlow.
void slice_shape(ShapeContext& op) {
  const PartialShape bounds =
      merge_shapes(merge_shapes(op.shape(1), op.shape(2), "The begin and size of a slice"),
                   {op.shape(0).rank()}, "The bounds of a slice and an entry for each axis");
  if (bounds.dim(0) == kUnknownDim) return;
  const Tensor begin = op.constant(1);
  const Tensor size = op.constant(2);
  const PartialShape sizes = op.constant_shape(2);
  Shape dims;
  for (int axis = 0; axis < bounds.dim(0); ++axis) {
    const std::int64_t dim = op.shape(0).dim(axis);
    dims.push_back(sizes.dim(axis));
    if (size && size.integer_at(axis) < -1) reject("The size of a slice must be -1 or more.");
    if (!size || !begin || dims.back() != kUnknownDim || dim == kUnknownDim) continue;
    const std::int64_t first = begin.integer_at(axis);
    if (first < 0 || first > dim) reject("A slice cannot begin at ", first, " of ", dim, ".");
    dims.back() = dim - first;
  }
  op.set_shape(0, dims);
}

void slice_kernel(KernelContext& op) {
  const Tensor& x = op.input(0);
  const Shape sizes = op.shape_by_rule();
  kernels::View view{x.shape()};
  for (int axis = 0; axis < x.rank(); ++axis) {
    const std::int64_t begin = op.input(1).integer_at(axis);
    if (begin < 0 || sizes[axis] > x.dim(axis) - begin) {
      reject("A slice of ", sizes[axis], " from ", begin, " leaves a dimension of ", x.dim(axis),
             ".");
    }
    view = view.narrowed(axis, begin, sizes[axis]);
  }
  op.set_output(0, kernels::read(x, view));
}

Gradients slice_gradient(GradientContext& op) {
  const Operand& begin = op.input(1);
  const Operand rank = rank_of(op.input(0));
  const Operand size = shape_of(op.output(), begin.dtype());
  const Operand column = stack({rank, index_scalar(rank, 1)});
  const Operand before = reshape(begin, column);
  const Operand after = reshape(shape_of(op.input(0), begin.dtype()) - size - begin, column);
  return {pad(op.upstream(), concatenate({before, after}, 1))};
}

// Every strided-slice op has its begin, end and strides as inputs 1 to 3.
SliceSpec subscript_of(const KernelContext& op) { return {op.attrs(), op.inputs().subspan(1)}; }

Operand with_same_subscript(const GradientContext& op, const OpDef& other, const Operand& first,
                            const Operand& last = {}) {
  Operands inputs{first, op.input(1), op.input(2), op.input(3)};
  if (last) inputs.push_back(last);
  return op.context().apply(other, inputs, slice_masks(op.attrs())).front();
}

void strided_slice_shape(ShapeContext& op) {
  for (const int i : {1, 2, 3}) expect_rank(op.shape(i), 1, "The bounds of a slice");
  const std::array bounds{op.constant(1), op.constant(2), op.constant(3)};
  if (!op.shape(0).has_rank() || !bounds[2]) return;
  op.set_shape(0, SliceSpec{op.attrs(), bounds}.select(op.shape(0).dims()).shape);
}

void strided_slice_kernel(KernelContext& op) {
  op.set_output(0, kernels::read(op.input(0), subscript_of(op).select(op.input(0).shape())));
}

Gradients strided_slice_gradient(GradientContext& op) {
  const Operand shape = shape_of(op.input(0), op.input(1).dtype());
  return {with_same_subscript(op, kStridedSliceGrad, shape, op.upstream())};
}

void strided_slice_grad_kernel(KernelContext& op) {
  Tensor out = Tensor::zeros(op.input(4).dtype(), shape_argument(op.input(0)));
  subscript_of(op).assign(out, op.input(4));
  op.set_output(0, std::move(out));
}

Gradients strided_slice_grad_gradient(GradientContext& op) {
  return {{}, {}, {}, {}, with_same_subscript(op, kStridedSlice, op.upstream())};
}

void slice_update_kernel(KernelContext& op) {
  Tensor target = op.take_input(0);
  subscript_of(op).assign(target, op.input(4));
  op.set_output(0, std::move(target));
}

Gradients slice_update_gradient(GradientContext& op) {
  const Operand& value = op.input(4);
  const Operand upstream = op.upstream();
  return {with_same_subscript(op, kTensorStridedSliceUpdate, upstream, zeros_like(value)),
          {},
          {},
          {},
          unbroadcast(with_same_subscript(op, kStridedSlice, upstream), value)};
}

Operand slice_first_axis(const Operand& x, const Operand& begin, const Operand& end,
                         std::string_view mask) {
  return apply(kStridedSlice, {x, begin, end, index_vector(x, {1}, begin.dtype())},
               {{mask, std::int64_t{1}}}, "strided_slice");
}

}  // namespace

const OpDef kSlice{
    .name = "Slice",
    .inputs = "input: T, begin: Index, size: Index",
    .outputs = "output: T",
    .attrs = "T: type, Index: int32|int64",
    .shape = slice_shape,
    .kernel = slice_kernel,
    .gradient = slice_gradient,
};

const OpDef kStridedSlice{
    .name = "StridedSlice",
    .inputs = "input: T, begin: Index, end: Index, strides: Index",
    .outputs = "output: T",
    .attrs = kSliceAttrs,
    .shape = strided_slice_shape,
    .kernel = strided_slice_kernel,
    .gradient = strided_slice_gradient,
};

const OpDef kStridedSliceGrad{
    .name = "StridedSliceGrad",
    .inputs = "shape: Index, begin: Index, end: Index, strides: Index, dy: T",
    .outputs = "output: T",
    .attrs = kSliceAttrs,
    .shape = shape_from_first_input,
    .kernel = strided_slice_grad_kernel,
    .gradient = strided_slice_grad_gradient,
};

const OpDef kTensorStridedSliceUpdate{
    .name = "TensorStridedSliceUpdate",
    .inputs = "input: T, begin: Index, end: Index, strides: Index, value: T",
    .outputs = "output: T",
    .attrs = kSliceAttrs,
    .shape = same_as_first_input,
    .kernel = slice_update_kernel,
    .gradient = slice_update_gradient,
};

std::span<const OpDef* const> slicing_ops() {
  static constexpr std::array kOps{&kSlice, &kStridedSlice, &kStridedSliceGrad,
                                   &kTensorStridedSliceUpdate};
  return kOps;
}

Operand slice(const Operand& x, const Operand& begin, const Operand& size) {
  return apply(kSlice, {x, begin, size});
}

Operand slice_at(const Operand& x, std::int64_t index) {
  const Operand begin = index_vector(x, {index});
  return slice_first_axis(x, begin, index_vector(x, {index + 1}), "shrink_axis_mask");
}

Operand slice_from(const Operand& x, std::int64_t begin) {
  const Operand bound = index_vector(x, {begin});
  return slice_first_axis(x, bound, index_vector(x, {0}), "end_mask");
}

}  // namespace tracelab::ops
