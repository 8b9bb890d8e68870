#pragma once

// What annotations evaluate to: `list[int]` and `int | None`.

#include <span>
#include <utility>

#include "python/object/containers.h"
#include "python/object/native.h"

namespace tracelab::python {

class GenericAlias : public Object {
 public:
  static const TypeSpec kType;

  GenericAlias(Value generic, Ref<Tuple> arguments)
      : origin{std::move(generic)}, args{std::move(arguments)} {}
  void visit_references(Visitor& visit) override;

  Value origin;
  Ref<Tuple> args;
};

class UnionType : public Object {
 public:
  static const TypeSpec kType;

  explicit UnionType(Ref<Tuple> members) : args{std::move(members)} {}
  void visit_references(Visitor& visit) override { visit(args); }

  Ref<Tuple> args;
};

// The members that TypeFlags::Generic adds.
std::span<const NativeDef> generic_members();
// The `binary` slot of whatever can stand in a union.
Value join_types(Interpreter& py, Binary op, const Value& left, const Value& right);

}  // namespace tracelab::python
