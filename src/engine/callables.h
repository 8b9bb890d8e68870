#pragma once

#include <vector>

#include "engine/engine.h"
#include "python/vm/interpreter.h"

namespace tracelab {

// The tf.functions among the globals of __main__, and among their attributes and methods. Runs no
// Python, so looking changes nothing.
std::vector<Callable> find_callables(python::Interpreter& py);

}  // namespace tracelab
