#pragma once

// The built-in classes that decide what looking a member up gives.

#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "python/object/type.h"

namespace tracelab::python {

class Property : public Object {
 public:
  static const TypeSpec kType;

  void visit_references(Visitor& visit) override { visit.each(parts); }

  enum Part : std::uint8_t { kGetter, kSetter, kDeleter, kDoc, kName, kPartCount };
  // None where it is missing.
  std::array<Value, kPartCount> parts{Value::none(), Value::none(), Value::none(), Value::none(),
                                      Value::none()};
};

// What `classmethod` and `staticmethod` share.
class MethodWrapper : public Object {
 public:
  explicit MethodWrapper(Value wrapped = Value::none()) : function{std::move(wrapped)} {}
  void visit_references(Visitor& visit) override { visit(function); }

  Value function;
};

class ClassMethod : public MethodWrapper {
 public:
  static const TypeSpec kType;
  using MethodWrapper::MethodWrapper;
};

class StaticMethod : public MethodWrapper {
 public:
  static const TypeSpec kType;
  using MethodWrapper::MethodWrapper;
};

// One name of a class's `__slots__`.
class SlotMember : public Object {
 public:
  static const TypeSpec kType;

  SlotMember(Type& declarer, Str& member, std::size_t position)
      : owner{declarer}, name{&member}, index{position} {}
  void visit_references(Visitor& visit) override { visit(owner); }

  Ref<Type> owner;
  Str* name;
  std::size_t index;
};

// Looks members up in the MRO of `self_type`, after `start`.
class Super : public Object {
 public:
  static const TypeSpec kType;

  Super(Type& after, Value instance, Type& instance_type)
      : start{after}, self{std::move(instance)}, self_type{instance_type} {}
  void visit_references(Visitor& visit) override;

  Ref<Type> start;
  Value self;
  Ref<Type> self_type;
};

}  // namespace tracelab::python
