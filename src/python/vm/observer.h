#pragma once

#include <cstdint>
#include <string_view>

#include "python/object/containers.h"
#include "python/object/native.h"

namespace tracelab::python {

// Where a value lives, and so what its owner is: the globals' Dict, the Cell, the object that has
// the attribute, or the container.
enum class Place : std::uint8_t { Global, Closure, Attribute, Item };

// Is told what the user's code, never the library's, reads and changes outside its own locals.
// Interpreter::user_span() gives the place in the source. It must not run Python.
class Observer {
 public:
  // Before an item is read, and after anything else is.
  virtual void loaded(Place place, const Value& owner, const Value& key) = 0;
  virtual void stored(Place place, const Value& owner, const Value& key) = 0;
  // Before the call. For a method, args[0] is the instance, and `module` may name its class.
  virtual void called_library(std::string_view module, std::string_view name, Args args) = 0;
  // Output was printed, by whatever code.
  virtual void wrote() = 0;
  // Before each instruction.
  virtual void reached(Span span) = 0;

 protected:
  ~Observer() = default;
};

}  // namespace tracelab::python
