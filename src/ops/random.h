#pragma once

#include <span>

#include "graph/op_def.h"

// Random ops, stateful and stateless. Given the same seeds, they draw TensorFlow's values.
namespace tracelab::ops {

std::span<const OpDef* const> random_ops();

}  // namespace tracelab::ops
