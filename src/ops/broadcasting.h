#pragma once

#include <span>

#include "graph/context.h"

// Broadcasting as an op of its own, and how gradients undo it.
namespace tracelab::ops {

extern const OpDef kBroadcastTo;
extern const OpDef kBroadcastArgs;
extern const OpDef kBroadcastGradientArgs;

std::span<const OpDef* const> broadcast_ops();

Operand broadcast_to(const Operand& x, const Operand& shape);
// Sums `x` over the axes along which `model` was broadcast to the shape of `x`.
Operand sum_to_shape_of(const Operand& x, const Operand& model);

}  // namespace tracelab::ops
