#include "ops/broadcast_to.h"

#include <algorithm>
#include <array>
#include <cstdint>

#include "graph/gradient_context.h"
#include "graph/kernel_context.h"
#include "kernels/strided.h"
#include "ops/broadcasting.h"
#include "ops/reductions.h"
#include "ops/shape_rules.h"
#include "ops/shapes.h"

namespace tracelab::ops {
namespace {

void broadcast_to_kernel(KernelContext& op) {
  const Tensor& x = op.input(0);
  const Shape shape = broadcast_target(x.shape(), shape_argument(op.input(1))).dims();
  op.set_output(0, kernels::read(x, kernels::View{x.shape()}.broadcast_to(shape)));
}

Shape broadcast_of_arguments(const KernelContext& op) {
  return broadcast_shapes(shape_argument(op.input(0)), shape_argument(op.input(1))).dims();
}

void broadcast_args_shape(ShapeContext& op) {
  for (const int i : {0, 1}) expect_rank(op.shape(i), 1, "A shape");
  const std::int64_t first = op.shape(0).dim(0);
  const std::int64_t second = op.shape(1).dim(0);
  op.set_shape(0, {std::min(first, second) < 0 ? kUnknownDim : std::max(first, second)});
}

// Equal shapes need no sum at all. Otherwise each sums over every axis where it has 1 or nothing.
void broadcast_gradient_args_kernel(KernelContext& op) {
  const auto rank = std::ssize(broadcast_of_arguments(op));
  const bool are_equal = op.input(0).is_identical_to(op.input(1));
  for (const int side : {0, 1}) {
    const Tensor& dims = op.input(side);
    Shape axes;
    for (std::int64_t axis = 0; axis < rank && !are_equal; ++axis) {
      const std::int64_t own_axis = axis - (rank - dims.size());
      if (own_axis < 0 || dims.integer_at(own_axis) == 1) axes.push_back(axis);
    }
    op.set_output(side, Tensor::of_integers(dims.dtype(), axes));
  }
}

Gradients broadcast_to_gradient(GradientContext& op) {
  Operand target = op.input(1);
  const Operand own = shape_of(op.input(0), target.dtype());
  if (const Tensor known = target.static_value()) target = op.context().constant(known);
  const Operand axes = op.context().apply(kBroadcastGradientArgs, Operands{target, own})[1];
  return {reshape(reduce(kSum, op.upstream(), axes, true), own)};
}

}  // namespace

const OpDef kBroadcastTo{
    .name = "BroadcastTo",
    .inputs = "input: T, shape: Tidx",
    .outputs = "output: T",
    .attrs = "T: type, Tidx: int32|int64 = int32",
    .shape =
        [](ShapeContext& op) {
          op.set_shape(0, broadcast_target(op.shape(0), shape_argument(op, 1)));
        },
    .kernel = broadcast_to_kernel,
    .gradient = broadcast_to_gradient,
};

const OpDef kBroadcastArgs{
    .name = "BroadcastArgs",
    .inputs = "s0: T, s1: T",
    .outputs = "r0: T",
    .attrs = "T: int32|int64 = int32",
    .shape = broadcast_args_shape,
    .kernel =
        [](KernelContext& op) {
          op.set_output(0, Tensor::of_integers(op.input(0).dtype(), broadcast_of_arguments(op)));
        },
    .gradient = no_gradient,
};

const OpDef kBroadcastGradientArgs{
    .name = "BroadcastGradientArgs",
    .inputs = "s0: T, s1: T",
    .outputs = "r0: T, r1: T",
    .attrs = "T: int32|int64 = int32",
    .shape =
        [](ShapeContext& op) {
          for (const int side : {0, 1}) op.set_shape(side, {kUnknownDim});
        },
    .kernel = broadcast_gradient_args_kernel,
    .gradient = no_gradient,
};

std::span<const OpDef* const> broadcast_ops() {
  static constexpr std::array kOps{&kBroadcastTo, &kBroadcastArgs, &kBroadcastGradientArgs};
  return kOps;
}

Operand broadcast_to(const Operand& x, const Operand& shape) {
  return apply(kBroadcastTo, {x, shape});
}

PartialShape broadcast_target(const PartialShape& from, const PartialShape& to) {
  if (!from.has_rank() || !to.has_rank()) return to;
  Shape dims = to.dims();
  bool fits = from.rank() <= to.rank();
  for (int back = 1; fits && back <= from.rank(); ++back) {
    const std::int64_t own = from.dim(-back);
    if (own == 1 || own == kUnknownDim) continue;
    std::int64_t& dim = dims[to.rank() - back];
    fits = dim == own || dim == kUnknownDim;
    dim = own;
  }
  if (!fits) reject("The shape ", to_string(from), " does not broadcast to ", to_string(to), ".");
  return dims;
}

}  // namespace tracelab::ops
