#include "ops/broadcasting.h"

#include <algorithm>
#include <array>

#include "kernels/broadcast_reader.h"
#include "ops/broadcast_to.h"
#include "ops/reductions.h"
#include "ops/shapes.h"

namespace tracelab::ops {
namespace {

Operand unbroadcast_at_run_time(const Operand& gradient, const Operand& input) {
  const Operand shape = shape_of(input);
  const Operands axes =
      input.context().apply(kBroadcastGradientArgs, std::array{shape, shape_of(gradient)});
  return reshape(reduce(kSum, gradient, axes[0]), shape);
}

}  // namespace

PartialShape broadcast_shapes(const PartialShape& a, const PartialShape& b) {
  if (!a.has_rank() || !b.has_rank()) return PartialShape::unknown();
  return kernels::broadcast_dims(a.dims(), b.dims());
}

bool can_broadcast(const Shape& a, const Shape& b) {
  for (std::size_t i = 1; i <= std::min(a.size(), b.size()); ++i) {
    const std::int64_t x = a[a.size() - i];
    const std::int64_t y = b[b.size() - i];
    if (x != 1 && y != 1 && (x != y || x == kUnknownDim)) return false;
  }
  return true;
}

Operand unbroadcast(const Operand& gradient, const Operand& input) {
  const PartialShape small = input.shape();
  const PartialShape large = gradient.shape();
  if (!small.has_rank() || !large.has_rank()) return unbroadcast_at_run_time(gradient, input);

  const int added = large.rank() - small.rank();
  Shape axes;
  for (int axis = 0; axis < large.rank(); ++axis) {
    if (axis >= added && large.dim(axis) == 1) continue;
    const std::int64_t dim = axis < added ? 1 : small.dim(axis - added);
    if (dim == kUnknownDim) return unbroadcast_at_run_time(gradient, input);
    if (dim == 1) axes.push_back(axis);
  }
  if (axes.empty()) return gradient;
  const Operand sum = reduce(kSum, gradient, axes, /*keep_dims=*/added == 0);
  return sum.shape().rank() == small.rank() ? sum : reshape_like(sum, input);
}

}  // namespace tracelab::ops
