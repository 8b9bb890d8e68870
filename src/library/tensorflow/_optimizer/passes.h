#pragma once

#include "python/object/native.h"

namespace tracelab::library {

// The switches of optimize/optimizer.h for Python. Its face there is in passes.pyi.
extern const python::ModuleSpec kOptimizerPassesModule;

}  // namespace tracelab::library
