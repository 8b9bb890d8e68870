#pragma once

// Operators, dispatched on both operands.

#include "python/object/operators.h"
#include "python/object/value.h"

namespace tracelab::python {

Value begin_unary(Interpreter& py, Unary op, const Value& operand);
Value begin_binary(Interpreter& py, Binary op, const Value& left, const Value& right,
                   bool in_place);
Value begin_compare(Interpreter& py, Comparison op, const Value& left, const Value& right);

}  // namespace tracelab::python
