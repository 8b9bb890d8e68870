#pragma once

#include <span>
#include <string_view>

#include "graph/op_def.h"

namespace tracelab::ops {

// Every op, in order of name.
std::span<const OpDef* const> all_ops();

// The op that TensorFlow calls `name`, or null.
const OpDef* find_op(std::string_view name);

}  // namespace tracelab::ops
