#pragma once

// The parts of the module `builtins`.

#include "python/object/module.h"

namespace tracelab::python {

void define_iterators(Interpreter& py, Module& builtins);
void define_number_functions(Interpreter& py, Module& builtins);
void define_object_functions(Interpreter& py, Module& builtins);
void define_reductions(Interpreter& py, Module& builtins);

}  // namespace tracelab::python
