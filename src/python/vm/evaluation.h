#pragma once

#include <string_view>

#include "python/object/module.h"

namespace tracelab::python {

// Runs text that a program made, and gives the value of a final expression. The text has no place
// in the program, so it counts as library code: errors point at the line that ran it, and AutoGraph
// leaves its functions alone, as TensorFlow does with those that have no source.
Value begin_source(Interpreter& py, std::string_view text, Dict& globals);

// Adds eval() and exec().
void define_evaluation(Interpreter& py, Module& builtins);

}  // namespace tracelab::python
