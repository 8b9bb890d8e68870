#pragma once

#include <utility>

#include "python/object/value.h"

namespace tracelab::python {

// A view of a mapping that cannot change it: `types.MappingProxyType`, and a class's `__dict__`.
class MappingProxy : public Object {
 public:
  static const TypeSpec kType;

  explicit MappingProxy(Value viewed) : mapping{std::move(viewed)} {}
  void visit_references(Visitor& visit) override { visit(mapping); }

  Value mapping;
};

}  // namespace tracelab::python
