#pragma once

#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "python/object/native.h"

namespace tracelab::python {

// A module's namespace is its attributes(). In library Python, `__lacks__ = "a b"` in a module or a
// class lists real names that are not implemented, and a module's `__getattr__` serves lazy ones.
class Module : public Object {
 public:
  static const TypeSpec kType;

  explicit Module(std::string full_name) : name{std::move(full_name)} {}

  void define(Interpreter& py, std::string_view member, Value value);
  void define(Interpreter& py, std::span<const NativeDef> functions);

  std::string name;
  const ModuleSpec* spec = nullptr;
};

}  // namespace tracelab::python
