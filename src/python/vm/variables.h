#pragma once

// A frame's reads and writes of named state, which an Observer hears of. Storing empty deletes.

#include <cstdint>

#include "python/vm/frame.h"

namespace tracelab::python {

[[noreturn]] void fail_unbound(Interpreter& py, const Frame& frame, std::int32_t slot);

inline Value& bound_local(Interpreter& py, Frame& frame, std::int32_t slot) {
  Value& value = frame.slots[slot];
  if (value.empty()) fail_unbound(py, frame, slot);
  return value;
}

Value load_cell(Interpreter& py, Frame& frame, std::int32_t slot);
void store_cell(Interpreter& py, Frame& frame, std::int32_t slot, Value value);
Value load_global(Interpreter& py, Frame& frame, Str& name);
void store_global(Interpreter& py, Frame& frame, Str& name, Value value);
// In a class body, whose namespace is its first slot.
Value load_member(Interpreter& py, Frame& frame, Str& name);
void store_member(Interpreter& py, Frame& frame, Str& name, const Value& value);
// Adds to the `__annotations__` of a class body or module.
void annotate(Interpreter& py, Frame& frame, Str& name, const Value& annotation);

// These four may defer.
Value load_attribute(Interpreter& py, Frame& frame, const Value& owner, Str& name);
Value store_attribute(Interpreter& py, Frame& frame, const Value& owner, Str& name,
                      const Value& value);
Value load_item(Interpreter& py, Frame& frame, const Value& container, const Value& key);
Value store_item(Interpreter& py, Frame& frame, const Value& container, const Value& key,
                 const Value& item);

}  // namespace tracelab::python
