#pragma once

// The run-time half of `match`. Each gives a tuple of values for the subpatterns, or None.

#include <cstdint>

#include "python/compiler/opcodes.h"
#include "python/object/containers.h"

namespace tracelab::python {

Value match_sequence(Interpreter& py, const Value& subject, const Instruction& at);
Value match_mapping(Interpreter& py, const Value& subject, const Tuple& keys, bool wants_rest);
Value match_class(Interpreter& py, const Value& subject, const Value& type, std::int32_t positional,
                  const Tuple& keywords);

}  // namespace tracelab::python
