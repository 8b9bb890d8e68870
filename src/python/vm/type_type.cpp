// `type`, and the questions isinstance() and issubclass().

#include <algorithm>

#include "python/vm/calls.h"
#include "python/vm/classes.h"
#include "python/vm/machine.h"
#include "python/vm/mapping_proxy.h"
#include "python/vm/object_type.h"
#include "python/vm/type_hints.h"

namespace tracelab::python {
namespace {

Value new_type(Interpreter& py, Args args) {
  return create_class(py, args.self<Type>(), py.expect<Str>(args[1], "a class's name"),
                      py.expect<Tuple>(args[2], "a class's bases"),
                      py.expect<Dict>(args[3], "a class's namespace"), args[4].cast<Dict>());
}

Value call_type(Interpreter& py, Args args) {
  auto& type = args.self<Type>();
  if (args.size() == 2 && args.keywords == nullptr && &type == &py.type(Type::kType)) {
    return py.type_of(args[1]);
  }
  return begin_construct(py, type, args.drop(1));
}

std::vector<Value> as_values(std::span<Type* const> types) {
  std::vector<Value> values;
  for (Type* type : types) values.emplace_back(*type);
  return values;
}

Value check_instance(Interpreter& py, Args args) {
  const auto& type = args.self<Type>();
  Type& actual = py.type_of(args[1]);
  if (actual.is_subtype_of(type)) return Value::boolean(true);
  // A proxy may claim another class.
  const Value* claim = actual.is_native ? nullptr : actual.lookup(py.intern("__class__"));
  if (claim == nullptr || claim->as<NativeProperty>() != nullptr) return Value::boolean(false);
  const Value claimed = py.find_attribute(args[1], "__class__");
  return Value::boolean(claimed.as<Type>() && claimed.cast<Type>().is_subtype_of(type));
}

Value check_subclass(Interpreter& /*py*/, Args args) {
  const auto* candidate = args[1].as<Type>();
  if (candidate == nullptr) fail(ErrorKind::Type, "issubclass() arg 1 must be a class");
  return Value::boolean(candidate->is_subtype_of(args.self<Type>()));
}

// Read-only, since a change must go through Type::define.
Value get_type_dict(Interpreter& py, Args args) {
  return py.make<MappingProxy>(*args.self<Type>().attributes());
}

Value list_type(Interpreter& py, Args args) {
  const Ref<Dict> names = py.make_dict();
  add_member_names(py, args.self<Type>(), *names);
  return py.make_list(py.collect(names));
}

Value get_type_annotations(Interpreter& py, Args args) {
  auto& type = args.self<Type>();
  if (const Value* own = type.attributes()->find("__annotations__")) return *own;
  if (type.is_native) return {};
  const Value annotations = py.make_dict();
  type.define(py, "__annotations__", annotations);
  return annotations;
}

// The members that a class keeps in its own dict, though `type` has a property of that name.
enum OwnMember : std::uint8_t { kOwnModule, kOwnAnnotations };

Value set_own_member(Interpreter& py, Args args) {
  args.self<Type>().define(py, args.data == kOwnModule ? "__module__" : "__annotations__", args[1]);
  return Value::none();
}

constexpr NativeDef kTypeMembers[] = {
    {"__new__(cls, name, bases, namespace, /, **keywords)", new_type},
    {"__init__(self, ...)", [](Interpreter&, Args) { return Value::none(); }},
    {"__call__(self, ...)", call_type},
    {"__instancecheck__(self, instance, /)", check_instance},
    {"__subclasscheck__(self, subclass, /)", check_subclass},
    {"__dir__(self)", list_type},
    {"@classmethod __prepare__(cls, ...)",
     [](Interpreter& py, Args) -> Value { return py.make_dict(); }},
    {"mro(self)",
     [](Interpreter& py, Args args) -> Value {
       return py.make_list(as_values(args.self<Type>().mro()));
     }},
    {"__subclasses__(self)",
     [](Interpreter& py, Args args) -> Value {
       return py.make_list(as_values(args.self<Type>().subclasses));
     }},
    {"@property __mro__(self)",
     [](Interpreter& py, Args args) -> Value {
       return py.make_tuple(as_values(args.self<Type>().mro()));
     }},
    {"@property __bases__(self)",
     [](Interpreter& py, Args args) -> Value {
       const std::span<const Ref<Type>> bases = args.self<Type>().bases();
       return py.make_tuple({bases.begin(), bases.end()});
     }},
    {"@setter __bases__(self, value)",
     [](Interpreter&, Args) -> Value { unsupported("assigning to `__bases__`"); }},
    {"@property __base__(self)",
     [](Interpreter&, Args args) {
       const std::span<const Ref<Type>> bases = args.self<Type>().bases();
       return bases.empty() ? Value::none() : Value{bases[0]};
     }},
    {"@property __dict__(self)", get_type_dict},
    {"@property __name__(self)",
     [](Interpreter& py, Args args) -> Value { return py.intern(args.self<Type>().name); }},
    {"@setter __name__(self, value)",
     [](Interpreter& py, Args args) {
       args.self<Type>().name = py.expect<Str>(args[1], "__name__").text();
       return Value::none();
     }},
    {"@property __qualname__(self)",
     [](Interpreter& py, Args args) -> Value {
       return py.intern(args.self<Type>().qualified_name);
     }},
    {"@setter __qualname__(self, value)",
     [](Interpreter& py, Args args) {
       args.self<Type>().qualified_name = py.expect<Str>(args[1], "__qualname__").text();
       return Value::none();
     }},
    {"@property __module__(self)",
     [](Interpreter& py, Args args) -> Value { return py.intern(module_name(args.self<Type>())); }},
    {"@setter __module__(self, value)", set_own_member, kOwnModule},
    {"@property __annotations__(self)", get_type_annotations},
    {"@setter __annotations__(self, value)", set_own_member, kOwnAnnotations},
};

// Asks `classes`, or each class in it, through the metaclass's hook.
bool ask_classes(Interpreter& py, Special hook, const Value& subject, const Value& classes) {
  const auto* several = classes.as<Tuple>();
  if (const auto* hints = classes.as<UnionType>()) several = hints->args.get();
  if (several != nullptr) {
    const DepthGuard guard;
    py.spend(std::ssize(several->items));
    return std::ranges::any_of(several->items, [&](const Value& one) {
      return hook == Special::InstanceCheck ? py.is_instance(subject, one)
                                            : py.is_subclass(subject, one);
    });
  }
  if (py.type_of(classes).special(hook).method == nullptr) {
    fail(ErrorKind::Type, hook == Special::InstanceCheck ? "isinstance" : "issubclass",
         "() arg 2 must be a type, a tuple of types, or a union");
  }
  return py.truth(Reentry{py}.finish(begin_call_special(py, hook, classes, {&subject, 1})));
}

}  // namespace

constinit const TypeSpec Type::kType{
    .name = "type",
    .flags = TypeFlags::Subclassable,
    .members = kTypeMembers,
    .repr = [](Interpreter& py, const Value& self) -> Value {
      return py.make_str(concat("<class '", full_name(self.cast<Type>()), "'>"));
    },
    .binary = join_types,
    .operators = "or ror",
};

bool Interpreter::is_instance(const Value& value, const Value& classes) {
  if (const auto* type = classes.as<Type>()) {
    const Type& actual = type_of(value);
    if (&actual == type) return true;
    if (type->type().is_native && (actual.is_native || actual.is_subtype_of(*type))) {
      return actual.is_subtype_of(*type);
    }
  }
  return ask_classes(*this, Special::InstanceCheck, value, classes);
}

bool Interpreter::is_subclass(const Value& type, const Value& classes) {
  return ask_classes(*this, Special::SubclassCheck, type, classes);
}

}  // namespace tracelab::python
