#pragma once

#include <span>

#include "graph/op_def.h"

// Ops that print, check values or call back into the program.
namespace tracelab::ops {

extern const OpDef kStringFormat;
extern const OpDef kPrintV2;
extern const OpDef kAssert;
extern const OpDef kCheckNumerics;
// The attribute `token` of these two is a HostCall.
extern const OpDef kEagerPyFunc;
extern const OpDef kPyFunc;

std::span<const OpDef* const> effect_ops();

}  // namespace tracelab::ops
