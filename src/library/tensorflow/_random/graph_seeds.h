#pragma once

#include "python/object/native.h"

namespace tracelab::library {

// Its face in Python is in graph_seeds.pyi.
extern const python::ModuleSpec kGraphSeedsModule;

}  // namespace tracelab::library
