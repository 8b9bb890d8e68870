#pragma once

// Operators, from the small numbers that never leave the VM to the full dispatch on both operands.

#include "python/object/operators.h"
#include "python/object/value.h"

namespace tracelab::python {

// Empty unless the operands are ints or floats, and the case is a simple one.
Value quick_binary(Binary op, const Value& left, const Value& right);
Value quick_compare(Comparison op, const Value& left, const Value& right);

Value begin_unary(Interpreter& py, Unary op, const Value& operand);
Value begin_binary(Interpreter& py, Binary op, const Value& left, const Value& right,
                   bool in_place);
Value begin_compare(Interpreter& py, Comparison op, const Value& left, const Value& right);

}  // namespace tracelab::python
