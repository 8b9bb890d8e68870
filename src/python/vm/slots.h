#pragma once

// The slots of a TypeSpec, seen as special methods.

#include <span>

#include "python/object/native.h"
#include "python/object/special.h"

namespace tracelab::python {

bool has_slot(const TypeSpec& spec, Special special);
// The spec must have the slot, `self` must be an instance, and the arguments right in number.
Value begin_slot(Interpreter& py, const TypeSpec& spec, Special special, const Value& self,
                 std::span<const Value> arguments);

}  // namespace tracelab::python
