#pragma once

// The objects that native definitions become.

#include <memory>
#include <string>

#include "python/object/signature.h"
#include "python/object/special.h"

namespace tracelab::python {

class NativeFunction : public Object {
 public:
  static const TypeSpec kType;

  NativeFunction(const NativeDef& native, const TypeSpec* member_of, bool takes_instance)
      : definition{&native}, owner{member_of}, is_method{takes_instance} {}
  void visit_references(Visitor& visit) override;

  const NativeDef* definition;
  // The type that declares it, or null.
  const TypeSpec* owner;
  // Binds to an instance of `owner`, and checks that it gets one.
  bool is_method;
  // The module that declares it, or null.
  Str* module = nullptr;
  // These two are made on the first call.
  std::unique_ptr<NativeSignature> signature;
  std::string qualified_name;
};

class NativeProperty : public Object {
 public:
  static const TypeSpec kType;

  NativeProperty(const NativeDef& get, const TypeSpec& member_of)
      : getter{&get}, owner{&member_of} {}

  const NativeDef* getter;
  const NativeDef* setter = nullptr;
  const TypeSpec* owner;
};

// A slot of a TypeSpec, as a special method.
class SlotMethod : public Object {
 public:
  static const TypeSpec kType;

  SlotMethod(const TypeSpec& member_of, Special which) : owner{&member_of}, special{which} {}

  const TypeSpec* owner;
  Special special;
};

}  // namespace tracelab::python
