#pragma once

#include <span>

#include "graph/context.h"

// Broadcasting as an op of its own.
namespace tracelab::ops {

extern const OpDef kBroadcastTo;
extern const OpDef kBroadcastArgs;
extern const OpDef kBroadcastGradientArgs;

std::span<const OpDef* const> broadcast_ops();

Operand broadcast_to(const Operand& x, const Operand& shape);
// Fails unless `from` may broadcast to `to`, and returns what is then known of `to`.
PartialShape broadcast_target(const PartialShape& from, const PartialShape& to);

}  // namespace tracelab::ops
