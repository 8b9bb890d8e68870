#pragma once

#include "python/object/native.h"

namespace tracelab::library {

// Applies AutoGraph to function objects. Its Python face is in conversion.pyi.
extern const python::ModuleSpec kConversionModule;

}  // namespace tracelab::library
