#include "python/vm/mapping_proxy.h"

#include "python/object/signature.h"
#include "python/vm/interpreter.h"

namespace tracelab::python {
namespace {

const Value& viewed(const Value& value) {
  const auto* proxy = value.as<MappingProxy>();
  // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter)
  return proxy == nullptr ? value : proxy->mapping;
}

Value new_mapping_proxy(Interpreter& py, Args args) {
  if (py.find_attribute(args[1], "keys").empty()) {
    fail(ErrorKind::Type, "mappingproxy() argument must be a mapping, not ", py.type_name(args[1]));
  }
  return py.make<MappingProxy>(viewed(args[1]));
}

Value call_on_viewed(Interpreter& py, Args args);

// The first ones go to the mapping's method of the same name; `data` is their position here.
constexpr NativeDef kMappingProxyMembers[] = {
    {"get(self, ...)", call_on_viewed, 0},        {"keys(self, ...)", call_on_viewed, 1},
    {"values(self, ...)", call_on_viewed, 2},     {"items(self, ...)", call_on_viewed, 3},
    {"copy(self, ...)", call_on_viewed, 4},       {"__reversed__(self, ...)", call_on_viewed, 5},
    {"__new__(cls, mapping)", new_mapping_proxy},
};

Value call_on_viewed(Interpreter& py, Args args) {
  const std::string_view name = declared_name(kMappingProxyMembers[args.data]);
  return py.tail_call(py.get_attribute(viewed(args[0]), name), args.drop(1));
}

}  // namespace

constinit const TypeSpec MappingProxy::kType{
    .name = "mappingproxy",
    .flags = TypeFlags::Unhashable | TypeFlags::Generic,
    .members = kMappingProxyMembers,
    .repr = [](Interpreter& py, const Value& self) -> Value {
      return py.make_str(concat("mappingproxy(", py.repr(viewed(self)), ")"));
    },
    .str = [](Interpreter& py, const Value& self) -> Value {
      return py.make_str(py.str(viewed(self)));
    },
    .length = [](Interpreter& py, const Value& self) { return py.length(viewed(self)); },
    .get_item = [](Interpreter& py, const Value& self,
                   const Value& key) { return py.get_item(viewed(self), key); },
    .contains = [](Interpreter& py, const Value& self,
                   const Value& key) { return py.contains(viewed(self), key); },
    .iter = [](Interpreter& py, const Value& self) { return py.iterate(viewed(self)); },
    .binary =
        [](Interpreter& py, Binary op, const Value& left, const Value& right) {
          if (op != Binary::Or) return Value::not_implemented();
          return py.binary(op, viewed(left), viewed(right));
        },
    .compare = [](Interpreter& py, Comparison op, const Value& self,
                  const Value& other) { return py.compare(op, viewed(self), other); },
    .operators = "or ror",
};

}  // namespace tracelab::python
