#pragma once

#include <span>

#include "graph/op_def.h"

// Ops on tensors of byte strings.
namespace tracelab::ops {

std::span<const OpDef* const> string_ops();

}  // namespace tracelab::ops
