#include "ops/padding.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <utility>

#include "graph/gradient_context.h"
#include "graph/kernel_context.h"
#include "kernels/strided.h"
#include "ops/creation.h"
#include "ops/joining.h"
#include "ops/reductions.h"
#include "ops/shape_rules.h"
#include "ops/shapes.h"
#include "ops/slicing.h"

namespace tracelab::ops {
namespace {

struct Margins {
  std::int64_t before;
  std::int64_t after;
};

Margins margins_of(const Tensor& paddings, std::int64_t axis) {
  const Margins margins{paddings.integer_at(2 * axis), paddings.integer_at(2 * axis + 1)};
  if (margins.before < 0 || margins.after < 0) reject("Paddings must not be negative.");
  return margins;
}

void pad_shape(ShapeContext& op) {
  const PartialShape rows =
      merge_shapes(op.shape(1), {op.shape(0).rank(), 2}, "The paddings and a pair for each axis");
  if (op.input_count() > 2) expect_rank(op.shape(2), 0, "The value to pad with");
  if (rows.dim(0) == kUnknownDim) return;
  check_rank(rows.dim(0));
  Shape dims = PartialShape::of_rank(static_cast<int>(rows.dim(0))).dims();
  const Tensor paddings = op.constant(1);
  for (int axis = 0; paddings && axis < rows.dim(0); ++axis) {
    const auto [before, after] = margins_of(paddings, axis);
    dims[axis] = add_dims(op.shape(0).dim(axis), add_dims(before, after));
  }
  op.set_shape(0, dims);
}

// Writes the input into the middle of the result.
void place_unpadded(const KernelContext& op, Tensor& out) {
  const Tensor& x = op.input(0);
  kernels::View middle{out.shape()};
  for (int axis = 0; axis < x.rank(); ++axis) {
    middle = middle.narrowed(axis, margins_of(op.input(1), axis).before, x.dim(axis));
  }
  kernels::write(out, middle, x);
}

void pad_kernel(KernelContext& op) {
  const Tensor value = op.input_count() > 2 ? op.input(2) : Tensor::zeros(op.input(0).dtype(), {});
  Tensor out = kernels::filled(op.shape_by_rule(), value);
  place_unpadded(op, out);
  op.set_output(0, std::move(out));
}

// As in TensorFlow, none flows to the value that pads.
Gradients pad_gradient(GradientContext& op) {
  const Operand& x = op.input(0);
  const Operand column = stack({rank_of(x), index_scalar(x, 1)});
  const Operand before = reshape(slice(op.input(1), index_vector(x, {0, 0}), column), Shape{-1});
  return {slice(op.upstream(), before, shape_of(x, before.dtype()))};
}

// Each axis in turn mirrors all that lies within the margins of the later ones.
void mirror_pad_kernel(KernelContext& op) {
  const auto& mode = op.attr<std::string>("mode");
  if (mode != "REFLECT" && mode != "SYMMETRIC") reject("Unknown padding mode '", mode, "'.");
  const std::int64_t edge = mode == "REFLECT" ? 1 : 0;
  const Tensor& x = op.input(0);
  Tensor out = Tensor::zeros(x.dtype(), op.shape_by_rule());
  place_unpadded(op, out);
  const kernels::View whole{out.shape()};
  for (int axis = 0; axis < x.rank(); ++axis) {
    const auto [before, after] = margins_of(op.input(1), axis);
    if (std::max(before, after) > x.dim(axis) - edge) {
      reject("A dimension of ", x.dim(axis), " is too short to mirror ", std::max(before, after),
             " elements in ", mode, " mode.");
    }
    const std::int64_t end = before + x.dim(axis);
    kernels::copy(out, whole.narrowed(axis, before - 1, before, -1), out,
                  whole.narrowed(axis, before + edge, before));
    kernels::copy(out, whole.narrowed(axis, end, after), out,
                  whole.narrowed(axis, end - 1 - edge, after, -1));
  }
  op.set_output(0, std::move(out));
}

// Padding the elements' own numbers tells where each element of the result came from.
Gradients mirror_pad_gradient(GradientContext& op) {
  const Operand& x = op.input(0);
  const Operand count = element_count_of(x);
  const Operand numbers = reshape_like(range(index_scalar(x, 0), count), x);
  const Operand origins =
      apply(kMirrorPad, {numbers, op.input(1)}, {{"mode", op.attr<std::string>("mode")}});
  return {reshape_like(apply(kUnsortedSegmentSum, {op.upstream(), origins, count}), x)};
}

}  // namespace

const OpDef kPad{
    .name = "Pad",
    .inputs = "input: T, paddings: Tpaddings",
    .outputs = "output: T",
    .attrs = "T: type, Tpaddings: int32|int64 = int32",
    .shape = pad_shape,
    .kernel = pad_kernel,
    .gradient = pad_gradient,
};

const OpDef kPadV2{
    .name = "PadV2",
    .inputs = "input: T, paddings: Tpaddings, constant_values: T",
    .outputs = "output: T",
    .attrs = "T: type, Tpaddings: int32|int64 = int32",
    .shape = pad_shape,
    .kernel = pad_kernel,
    .gradient = pad_gradient,
};

const OpDef kMirrorPad{
    .name = "MirrorPad",
    .inputs = "input: T, paddings: Tpaddings",
    .outputs = "output: T",
    .attrs = "T: type, Tpaddings: int32|int64 = int32, mode: string",
    .shape = pad_shape,
    .kernel = mirror_pad_kernel,
    .gradient = mirror_pad_gradient,
};

std::span<const OpDef* const> padding_ops() {
  static constexpr std::array kOps{&kPad, &kPadV2, &kMirrorPad};
  return kOps;
}

Operand pad(const Operand& x, const Operand& paddings) { return apply(kPad, {x, paddings}); }

}  // namespace tracelab::ops
