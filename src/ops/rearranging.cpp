#include "ops/rearranging.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>
#include <utility>

#include "graph/gradient_context.h"
#include "graph/kernel_context.h"
#include "kernels/strided.h"
#include "ops/creation.h"
#include "ops/elementwise.h"
#include "ops/joining.h"
#include "ops/reductions.h"
#include "ops/shape_rules.h"
#include "ops/shapes.h"

namespace tracelab::ops {
namespace {

// Counts each axis from the front.
Shape axes_within(const Tensor& given, int rank) {
  Shape axes = given.integers();
  for (std::int64_t& axis : axes) axis = axis_within(axis, rank);
  return axes;
}

Shape inverse_of(const Shape& permutation) {
  Shape inverse;
  inverse.resize(permutation.size(), -1);
  for (std::int64_t i = 0; i < std::ssize(permutation); ++i) {
    const std::int64_t place = permutation[i];
    if (place < 0 || place >= std::ssize(inverse) || inverse[place] >= 0) {
      reject(to_string(permutation), " is not a permutation: each number from 0 to ",
             inverse.size() - 1, " must occur once.");
    }
    inverse[place] = i;
  }
  return inverse;
}

// The rank that an input and a vector with an entry for each of its axes agree on, or -1.
int rank_with_vector(const PartialShape& input, const PartialShape& vector, std::string_view what) {
  expect_rank(vector, 1, what);
  const std::int64_t length = vector.dim(0);
  if (input.has_rank() && length != kUnknownDim && length != input.rank()) {
    reject(what, " must have an entry for each axis of ", to_string(input), ", not ", length, ".");
  }
  check_rank(length);
  return input.has_rank() ? input.rank() : static_cast<int>(length);
}

void transpose_shape(ShapeContext& op) {
  const int rank = rank_with_vector(op.shape(0), op.shape(1), "The permutation");
  if (rank < 0) return;
  Shape dims = PartialShape::of_rank(rank).dims();
  if (const Tensor permutation = op.constant(1)) {
    dims = axes_within(permutation, rank);
    for (std::int64_t& dim : dims) dim = op.shape(0).dim(static_cast<int>(dim));
  }
  op.set_shape(0, dims);
}

void transpose_kernel(KernelContext& op) {
  const Tensor& x = op.input(0);
  rank_with_vector(x.shape(), op.input(1).shape(), "The permutation");
  const Shape axes = axes_within(op.input(1), x.rank());
  inverse_of(axes);
  op.set_output(0, kernels::read(x, kernels::View{x.shape()}.permuted(axes)));
}

Gradients transpose_gradient(GradientContext& op) {
  return {transpose(op.upstream(), apply(kInvertPermutation, {op.input(1)}))};
}

void tile_shape(ShapeContext& op) {
  const int rank = rank_with_vector(op.shape(0), op.shape(1), "The multiples");
  if (rank < 0) return;
  const PartialShape multiples = shape_argument(op, 1);
  Shape dims;
  for (int i = 0; i < rank; ++i)
    dims.push_back(multiply_dims(op.shape(0).dim(i), multiples.dim(i)));
  op.set_shape(0, dims);
}

// Tiling (a, b) by (m, n) reads it as (m, a, n, b).
void tile_kernel(KernelContext& op) {
  const Tensor& x = op.input(0);
  const Shape shape = op.shape_by_rule();
  kernels::View view{x.shape()};
  for (int axis = 0; axis < x.rank(); ++axis) {
    view = view.repeated(2 * axis, op.input(1).integer_at(axis));
  }
  op.set_output(0, kernels::read(x, view).reshaped(shape));
}

Gradients tile_gradient(GradientContext& op) {
  const Operand& multiples = op.input(1);
  const Operand rows = stack({multiples, shape_of(op.input(0), multiples.dtype())});
  const Operand pairs = reshape(transpose(rows, Shape{1, 0}), Shape{-1});
  const Operand zero = index_scalar(pairs, 0);
  const Operand copy_axes = range(zero, element_count_of(pairs), index_scalar(pairs, 2));
  return {reduce(kSum, reshape(op.upstream(), pairs), copy_axes)};
}

Shape reversed_axes(const Tensor& given, int rank) {
  expect_rank(given.shape(), 1, "The axes to reverse");
  Shape axes = axes_within(given, rank);
  for (const std::int64_t axis : axes) {
    if (std::ranges::count(axes, axis) > 1) reject("Axis ", axis, " is reversed more than once.");
  }
  return axes;
}

void reverse_shape(ShapeContext& op) {
  expect_rank(op.shape(1), 1, "The axes to reverse");
  const Tensor axes = op.constant(1);
  if (axes && op.shape(0).has_rank()) reversed_axes(axes, op.shape(0).rank());
  same_as_first_input(op);
}

void reverse_kernel(KernelContext& op) {
  const Tensor& x = op.input(0);
  kernels::View view{x.shape()};
  for (const std::int64_t axis : x.rank() > 0 ? reversed_axes(op.input(1), x.rank()) : Shape{}) {
    const std::int64_t dim = x.shape()[axis];
    view = view.narrowed(static_cast<int>(axis), dim - 1, dim, -1);
  }
  op.set_output(0, kernels::read(x, view));
}

void roll_shape(ShapeContext& op) {
  expect_rank_at_least(op.shape(0), 1, "The tensor to roll");
  const PartialShape shifts = merge_shapes(op.shape(1), op.shape(2), "The shifts and the axes");
  if (shifts.rank() > 1) expect_rank(shifts, 1, "The shifts");
  same_as_first_input(op);
}

void roll_kernel(KernelContext& op) {
  const kernels::View whole{op.shape_by_rule()};
  Tensor x = op.input(0);
  const Shape axes = axes_within(op.input(2), x.rank());
  for (std::int64_t i = 0; i < std::ssize(axes) && x.size() > 0; ++i) {
    const auto axis = static_cast<int>(axes[i]);
    const std::int64_t dim = x.dim(axis);
    const std::int64_t shift = (op.input(1).integer_at(i) % dim + dim) % dim;
    Tensor rolled{x.dtype(), x.shape()};
    kernels::copy(rolled, whole.narrowed(axis, shift, dim - shift), x,
                  whole.narrowed(axis, 0, dim - shift));
    kernels::copy(rolled, whole.narrowed(axis, 0, shift), x,
                  whole.narrowed(axis, dim - shift, shift));
    x = std::move(rolled);
  }
  op.set_output(0, std::move(x));
}

}  // namespace

const OpDef kTranspose{
    .name = "Transpose",
    .inputs = "x: T, perm: Tperm",
    .outputs = "y: T",
    .attrs = "T: type, Tperm: int32|int64 = int32",
    .shape = transpose_shape,
    .kernel = transpose_kernel,
    .gradient = transpose_gradient,
};

const OpDef kInvertPermutation{
    .name = "InvertPermutation",
    .inputs = "x: T",
    .outputs = "y: T",
    .attrs = "T: int32|int64 = int32",
    .shape =
        [](ShapeContext& op) {
          expect_rank(op.shape(0), 1, "A permutation");
          op.set_shape(0, {op.shape(0).dim(0)});
        },
    .kernel =
        [](KernelContext& op) {
          const Tensor& x = op.input(0);
          expect_rank(x.shape(), 1, "A permutation");
          op.set_output(0, Tensor::of_integers(x.dtype(), inverse_of(x.integers())));
        },
    .gradient = no_gradient,
};

const OpDef kTile{
    .name = "Tile",
    .inputs = "input: T, multiples: Tmultiples",
    .outputs = "output: T",
    .attrs = "T: type, Tmultiples: int32|int64 = int32",
    .shape = tile_shape,
    .kernel = tile_kernel,
    .gradient = tile_gradient,
};

const OpDef kReverseV2{
    .name = "ReverseV2",
    .inputs = "tensor: T, axis: Tidx",
    .outputs = "output: T",
    .attrs = "Tidx: int32|int64 = int32, T: numeric|bool|string",
    .shape = reverse_shape,
    .kernel = reverse_kernel,
    .gradient = [](GradientContext& op) -> Gradients {
      return {reverse(op.upstream(), op.input(1))};
    },
};

const OpDef kRoll{
    .name = "Roll",
    .inputs = "input: T, shift: Tshift, axis: Taxis",
    .outputs = "output: T",
    .attrs = "T: type, Tshift: int32|int64, Taxis: int32|int64",
    .shape = roll_shape,
    .kernel = roll_kernel,
    .gradient = [](GradientContext& op) -> Gradients {
      return {apply(kRoll, {op.upstream(), -op.input(1), op.input(2)})};
    },
};

std::span<const OpDef* const> rearranging_ops() {
  static constexpr std::array kOps{&kTranspose, &kInvertPermutation, &kTile, &kReverseV2, &kRoll};
  return kOps;
}

Operand transpose(const Operand& x, const Operand& permutation) {
  return apply(kTranspose, {x, permutation}, {}, "transpose");
}
Operand transpose(const Operand& x, const Shape& permutation) {
  return transpose(x, index_vector(x, permutation));
}
Operand tile(const Operand& x, const Operand& multiples) { return apply(kTile, {x, multiples}); }
Operand reverse(const Operand& x, const Operand& axes) { return apply(kReverseV2, {x, axes}); }

}  // namespace tracelab::ops
