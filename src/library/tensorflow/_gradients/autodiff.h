#pragma once

#include "python/vm/interpreter.h"

namespace tracelab::autodiff {
class Differentiator;
}

namespace tracelab::library {

extern const python::ModuleSpec kAutodiffModule;

autodiff::Differentiator& differentiator_of(python::Interpreter& py);

}  // namespace tracelab::library
