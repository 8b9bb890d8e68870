#pragma once

#include "python/object/native.h"

namespace tracelab::library {

// trace/control_flow.h for Python. Its face there is in builders.pyi.
extern const python::ModuleSpec kControlFlowModule;

}  // namespace tracelab::library
