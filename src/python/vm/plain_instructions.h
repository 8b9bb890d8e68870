#pragma once

#include "python/object/operators.h"
#include "python/vm/frame.h"
#include "python/vm/meter.h"

namespace tracelab::python {

// Empty unless the operands are ints or floats, and the case is a simple one.
Value quick_binary(Binary op, const Value& left, const Value& right);
Value quick_compare(Comparison op, const Value& left, const Value& right);

// Runs the frame's next instruction if it needs nothing but the frame: a move, a jump or simple
// arithmetic, which are most of any program. Otherwise returns false, with nothing changed.
bool run_plain_instruction(Frame& frame);
// Runs them up to one that is not plain. False if the meter is due first.
bool run_plain_instructions(Frame& frame, Meter& meter);

}  // namespace tracelab::python
