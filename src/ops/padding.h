#pragma once

#include <span>

#include "graph/context.h"

// Ops that surround a tensor with a constant or with its mirror image.
namespace tracelab::ops {

extern const OpDef kPad;
extern const OpDef kPadV2;
extern const OpDef kMirrorPad;

std::span<const OpDef* const> padding_ops();

Operand pad(const Operand& x, const Operand& paddings);

}  // namespace tracelab::ops
