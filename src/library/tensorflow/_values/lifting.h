#pragma once

#include "trace/runtime.h"

namespace tracelab::library {

// Computes a tensor of the graph being traced at once, by running only the nodes that it needs.
// No tensor if it depends on an argument.
Tensor lift_value(Runtime& runtime, const Operand& operand);

}  // namespace tracelab::library
