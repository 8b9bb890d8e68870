#pragma once

#include "python/object/native.h"

// The standard modules, or the parts of them, that are written in C++.
namespace tracelab::library {

extern const python::ModuleSpec kFilesModule;
extern const python::ModuleSpec kMathModule;
extern const python::ModuleSpec kOperatorModule;
extern const python::ModuleSpec kTwisterModule;
extern const python::ModuleSpec kStreamsModule;
extern const python::ModuleSpec kTimeModule;

}  // namespace tracelab::library
