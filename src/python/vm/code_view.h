#pragma once

#include <memory>

#include "python/compiler/code.h"

namespace tracelab::python {

// A function's `__code__`: the same object for as long as a program holds it.
Value view_code(Interpreter& py, const std::shared_ptr<Code>& code);

}  // namespace tracelab::python
