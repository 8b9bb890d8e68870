#pragma once

#include <span>

#include "graph/context.h"

// Ops that reorder or repeat elements.
namespace tracelab::ops {

extern const OpDef kTranspose;
extern const OpDef kInvertPermutation;
extern const OpDef kTile;
extern const OpDef kReverseV2;
extern const OpDef kRoll;

std::span<const OpDef* const> rearranging_ops();

Operand transpose(const Operand& x, const Operand& permutation);
Operand transpose(const Operand& x, const Shape& permutation);
Operand tile(const Operand& x, const Operand& multiples);
Operand reverse(const Operand& x, const Operand& axes);

}  // namespace tracelab::ops
