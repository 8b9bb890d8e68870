#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "python/object/dict.h"

namespace tracelab::python {

struct Code;

// A variable that nested functions share. Empty while unbound.
class Cell : public Object {
 public:
  static const TypeSpec kType;

  explicit Cell(Value content = {}) : value{std::move(content)} {}
  void visit_references(Visitor& visit) override { visit(value); }

  Value value;
};

// A function written in Python. python/vm/reflection.h reads its parameters and syntax tree.
class Function : public Object {
 public:
  static const TypeSpec kType;

  void visit_references(Visitor& visit) override;

  std::shared_ptr<Code> code;
  Ref<Dict> globals;
  // One for each free variable of the code.
  std::vector<Ref<Cell>> closure;
  // Each is empty when the function has none.
  Ref<Tuple> defaults;
  Ref<Dict> keyword_defaults;
  Ref<Dict> annotations;
  Ref<Str> name;
  Ref<Str> qualified_name;
  // Empty until assigned: the code's docstring, and the `__name__` of the globals.
  Value doc;
  Value module;
};

// Any callable with its first argument fixed: `instance.method`.
class BoundMethod : public Object {
 public:
  static const TypeSpec kType;

  BoundMethod(Value callable, Value first)
      : function{std::move(callable)}, self{std::move(first)} {}
  void visit_references(Visitor& visit) override;

  Value function;
  Value self;
};

}  // namespace tracelab::python
