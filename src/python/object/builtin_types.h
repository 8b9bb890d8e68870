#pragma once

// What the VM needs from python/types and python/builtins, beside the `kType` of each container.

#include <cstdint>

#include "python/object/native.h"

namespace tracelab::python {

extern const TypeSpec kIntType;
extern const TypeSpec kBoolType;
extern const TypeSpec kFloatType;
extern const TypeSpec kSetType;

// The built-in functions and types. The VM adds `object`, `type`, `super`, `property`,
// `classmethod`, `staticmethod`, the exception classes, `NotImplemented` and `Ellipsis`.
extern const ModuleSpec kBuiltinsModule;

// Python's operator.index(): TypeError for what is no integer, OverflowError past 64 bits.
std::int64_t to_index(Interpreter& py, const Value& value);
// A real number as `math` takes it: a float, an int, or anything with `__float__` or `__index__`.
double to_double(Interpreter& py, const Value& value);

}  // namespace tracelab::python
