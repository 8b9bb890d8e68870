#pragma once

#include <cstdint>
#include <string_view>

#include "python/object/containers.h"
#include "python/object/native.h"

namespace tracelab::python {

// Where a variable lives, and so what its owner is: the globals' Dict, the Cell, or the object.
enum class Place : std::uint8_t { Global, Closure, Attribute };

// Is told what the user's code, never the library's, reads and changes outside its own locals.
// Interpreter::user_span() gives the line. It must not run Python.
class Observer {
 public:
  virtual void loaded(Place place, const Value& owner, const Str& name, const Value& value) = 0;
  virtual void stored(Place place, const Value& owner, const Str& name, const Value& value) = 0;
  virtual void stored_item(const Value& container, const Value& key, const Value& value) = 0;
  // Before the call. `owner` is null for a function; for a method, args[0] is the instance.
  virtual void called_native(const TypeSpec* owner, std::string_view name, Args args) = 0;

 protected:
  ~Observer() = default;
};

}  // namespace tracelab::python
