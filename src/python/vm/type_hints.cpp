#include "python/vm/type_hints.h"

#include <algorithm>

#include "python/vm/interpreter.h"
#include "python/vm/object_type.h"

namespace tracelab::python {
namespace {

std::string hint_text(Interpreter& py, const Value& hint) {
  if (hint.is_ellipsis()) return "...";
  auto* type = hint.as<Type>();
  return type == nullptr ? py.repr(hint) : full_name(*type);
}

Value make_alias(Interpreter& py, Type& of, const Value& origin, const Value& item) {
  auto* tuple = item.as<Tuple>();
  return py.make_as<GenericAlias>(of, origin, tuple ? Ref{*tuple} : py.make_tuple({item}));
}

Value forward_to_origin(Interpreter& py, Args args) {
  Str& name = py.expect<Str>(args[1], "attribute name");
  return name.text() == "__bases__" ? Value{}
                                    : py.find_attribute(args.self<GenericAlias>().origin, name);
}

constexpr NativeDef kGenericAliasMembers[] = {
    {"__new__(cls, origin, args, /)",
     [](Interpreter& py, Args args) {
       return make_alias(py, args.self<Type>(), args[1], args[2]);
     }},
    {"__call__(self, ...)",
     [](Interpreter& py, Args args) {
       return py.tail_call(args.self<GenericAlias>().origin, args.drop(1));
     }},
    {"__getattr__(self, name, /)", forward_to_origin},
    {"__mro_entries__(self, bases, /)",
     [](Interpreter& py, Args args) -> Value {
       return py.make_tuple({args.self<GenericAlias>().origin});
     }},
    {"@property __origin__(self)",
     [](Interpreter&, Args args) { return args.self<GenericAlias>().origin; }},
    {"@property __args__(self)",
     [](Interpreter&, Args args) -> Value { return args.self<GenericAlias>().args; }},
};

constexpr NativeDef kUnionMembers[] = {
    {"@property __args__(self)",
     [](Interpreter&, Args args) -> Value { return args.self<UnionType>().args; }},
};

constexpr NativeDef kGenericMembers[] = {
    {"@classmethod __class_getitem__(cls, item, /)",
     [](Interpreter& py, Args args) {
       return make_alias(py, py.type(GenericAlias::kType), args[0], args[1]);
     }},
};

Value alias_repr(Interpreter& py, const Value& self) {
  const auto& alias = self.cast<GenericAlias>();
  const std::string listed =
      join(alias.args->items, ", ", [&](const Value& hint) { return hint_text(py, hint); });
  return py.make_str(concat(hint_text(py, alias.origin), "[", listed.empty() ? "()" : listed, "]"));
}

Value alias_key(Interpreter& py, const Value& self) {
  return py.make_tuple({self.cast<GenericAlias>().origin, self.cast<GenericAlias>().args});
}

Value union_key(Interpreter& py, const Value& self) {
  return py.call(py.builtin("frozenset"), {self.cast<UnionType>().args});
}

template <class T, Value (*Key)(Interpreter&, const Value&)>
Value compare_hints(Interpreter& py, Comparison op, const Value& self, const Value& other) {
  if ((op != Comparison::Equal && op != Comparison::NotEqual) || other.as<T>() == nullptr) {
    return Value::not_implemented();
  }
  return py.compare(op, Key(py, self), Key(py, other));
}

Value union_repr(Interpreter& py, const Value& self) {
  return py.make_str(join(self.cast<UnionType>().args->items, " | ", [&](const Value& hint) {
    return hint.is(py.type_of(Value::none())) ? "None" : hint_text(py, hint);
  }));
}

}  // namespace

constinit const TypeSpec GenericAlias::kType{
    .name = "types.GenericAlias",
    .flags = TypeFlags::Subclassable,
    .members = kGenericAliasMembers,
    .repr = alias_repr,
    .hash = [](Interpreter& py, const Value& self) { return py.hash(alias_key(py, self)); },
    .binary = join_types,
    .compare = compare_hints<GenericAlias, alias_key>,
    .operators = "or ror",
};

constinit const TypeSpec UnionType::kType{
    .name = "types.UnionType",
    .members = kUnionMembers,
    .repr = union_repr,
    .hash = [](Interpreter& py, const Value& self) { return py.hash(union_key(py, self)); },
    .binary = join_types,
    .compare = compare_hints<UnionType, union_key>,
    .operators = "or ror",
};

void GenericAlias::visit_references(Visitor& visit) {
  visit(origin);
  visit(args);
}

std::span<const NativeDef> generic_members() { return kGenericMembers; }

Value join_types(Interpreter& py, Binary /*op*/, const Value& left, const Value& right) {
  std::vector<Value> members;
  const auto add = [&](const Value& hint) {
    const auto is_same = [&](const Value& member) { return py.equal(member, hint); };
    if (std::ranges::none_of(members, is_same)) members.push_back(hint);
  };
  for (const Value& operand : {left, right}) {
    if (const auto* several = operand.as<UnionType>()) {
      std::ranges::for_each(several->args->items, add);
    } else if (operand.is_none()) {
      add(py.type_of(operand));
    } else if (operand.as<Type>() != nullptr || operand.as<GenericAlias>() != nullptr) {
      add(operand);
    } else {
      return Value::not_implemented();
    }
  }
  return members.size() == 1 ? members[0] : py.make<UnionType>(py.make_tuple(std::move(members)));
}

}  // namespace tracelab::python
