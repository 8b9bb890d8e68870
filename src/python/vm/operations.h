#pragma once

#include <span>
#include <vector>

#include "python/vm/frame.h"

namespace tracelab::python {

// Runs an instruction that makes one value of its inputs, which it may move from.
Value begin_operation(Interpreter& py, Frame& frame, const Instruction& at,
                      std::span<Value> inputs);

// A value for each target of an Unpack or MatchSequence.
std::vector<Value> unpack(Interpreter& py, const Value& packed, const Instruction& at);

}  // namespace tracelab::python
