#pragma once

#include <cstdint>
#include <vector>

#include "python/object/native.h"

namespace tracelab::python {

// `_weakref`, with the class `ref`.
extern const ModuleSpec kWeakReferenceModule;

// Whether CPython would let a program refer to it weakly.
bool is_weakly_referable(Interpreter& py, const Value& value);

struct WeakCallback {
  Value callback;
  Value reference;
};

// The callbacks that are due now that the object with this serial number has been freed.
std::vector<WeakCallback> take_weak_callbacks(Interpreter& py, std::uint64_t serial);

}  // namespace tracelab::python
