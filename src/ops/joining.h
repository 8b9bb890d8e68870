#pragma once

#include <cstdint>
#include <span>

#include "graph/context.h"

// Ops that join tensors along an axis, or take them apart.
namespace tracelab::ops {

extern const OpDef kPack;
extern const OpDef kUnpack;
extern const OpDef kConcatV2;
extern const OpDef kSplit;
extern const OpDef kSplitV;

std::span<const OpDef* const> joining_ops();

Operand stack(const Operands& values, std::int64_t axis = 0);
Operands unstack(const Operand& x, std::int64_t count, std::int64_t axis = 0);
Operand concatenate(const Operands& values, std::int64_t axis = 0);
Operand concatenate(const Operands& values, const Operand& axis);

}  // namespace tracelab::ops
