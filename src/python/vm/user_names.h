#pragma once

// The user's own names for things, to put in error messages.

#include <string>

#include "base/function_ref.h"
#include "python/vm/interpreter.h"

namespace tracelab::python {

// How the user's running code can spell a value that matches: "y", "self.last", "results[0]".
// Empty if none is found nearby. It runs no Python.
std::string user_name_of(Interpreter& py, FunctionRef<bool(const Value&)> matches);

// The target of the assignment that the user's code is evaluating, or empty.
std::string assignment_target(Interpreter& py);

}  // namespace tracelab::python
