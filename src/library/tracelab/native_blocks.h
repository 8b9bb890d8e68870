#pragma once

#include "python/object/native.h"

namespace tracelab::library {

// blocks/block.h for Python. Its face there is in _blocks.pyi.
extern const python::ModuleSpec kBlocksModule;

}  // namespace tracelab::library
