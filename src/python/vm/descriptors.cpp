#include "python/vm/descriptors.h"

#include <algorithm>

#include "python/object/callables.h"
#include "python/object/function.h"
#include "python/vm/attributes.h"
#include "python/vm/interpreter.h"

namespace tracelab::python {
namespace {

template <class T>
Value new_descriptor(Interpreter& py, Args args) {
  return py.make_as<T>(args.self<Type>());
}

bool is_abstract(Interpreter& py, const Value& function) {
  const Value mark = py.find_attribute(function, "__isabstractmethod__");
  return !mark.empty() && py.truth(mark);
}

// ---- property

// `__get__`, `__set__` and `__delete__`: each calls the part that `data` names.
Value use_property(Interpreter& py, Args args) {
  if (args.data == Property::kGetter && args[1].is_none()) return args[0];
  const auto& parts = args.self<Property>().parts;
  const Value function = parts[args.data];
  if (function.is_none()) {
    constexpr const char* kRoles[] = {"getter", "setter", "deleter"};
    const Value& name = parts[Property::kName];
    fail(ErrorKind::Attribute, "property ", name.is_none() ? "" : py.repr(name) + " ", "of '",
         py.type_of(args[1]).qualified_name, "' object has no ", kRoles[args.data]);
  }
  return py.tail_call(function, {args.values.subspan(1, args.data == Property::kSetter ? 2 : 1)});
}

Value property_with_part(Interpreter& py, Args args) {
  auto parts = args.self<Property>().parts;
  parts[args.data] = args[1];
  return py.tail_call(py.type_of(args[0]), {std::span{parts}.first(Property::kName)});
}

Value get_property_part(Interpreter& /*py*/, Args args) {
  return args.self<Property>().parts[args.data];
}

Value set_property_part(Interpreter& /*py*/, Args args) {
  args.self<Property>().parts[args.data] = args.values.back();
  return Value::none();
}

Value get_property_doc(Interpreter& py, Args args) {
  const auto parts = args.self<Property>().parts;
  const bool has_own = !parts[Property::kDoc].is_none();
  return has_own ? parts[Property::kDoc] : py.get_attribute(parts[Property::kGetter], "__doc__");
}

constexpr NativeDef kPropertyMembers[] = {
    {"__new__(cls, ...)", new_descriptor<Property>},
    {"__init__(self, fget=None, fset=None, fdel=None, doc=None)",
     [](Interpreter&, Args args) {
       std::ranges::copy(args.values.subspan(1), args.self<Property>().parts.begin());
       return Value::none();
     }},
    {"__get__(self, instance, owner=None, /)", use_property, Property::kGetter},
    {"__set__(self, instance, value, /)", use_property, Property::kSetter},
    {"__delete__(self, instance, /)", use_property, Property::kDeleter},
    {"__set_name__(self, owner, name, /)", set_property_part, Property::kName},
    {"getter(self, function, /)", property_with_part, Property::kGetter},
    {"setter(self, function, /)", property_with_part, Property::kSetter},
    {"deleter(self, function, /)", property_with_part, Property::kDeleter},
    {"@property fget(self)", get_property_part, Property::kGetter},
    {"@property fset(self)", get_property_part, Property::kSetter},
    {"@property fdel(self)", get_property_part, Property::kDeleter},
    {"@property __doc__(self)", get_property_doc},
    {"@setter __doc__(self, value)", set_property_part, Property::kDoc},
    {"@property __isabstractmethod__(self)",
     [](Interpreter& py, Args args) {
       const auto parts = args.self<Property>().parts;
       return Value::boolean(std::ranges::any_of(
           parts, [&](const Value& function) { return is_abstract(py, function); }));
     }},
};

// ---- classmethod and staticmethod

Value wrapped_function(Interpreter& /*py*/, Args args) {
  return args.self<MethodWrapper>().function;
}

constexpr NativeDef kMethodWrapperMembers[] = {
    {"__init__(self, function, /)",
     [](Interpreter&, Args args) {
       args.self<MethodWrapper>().function = args[1];
       return Value::none();
     }},
    {"__getattr__(self, name, /)",
     [](Interpreter& py, Args args) {
       Str& name = py.expect<Str>(args[1], "attribute name");
       const bool is_copied = name.text() == "__name__" || name.text() == "__qualname__" ||
                              name.text() == "__module__";
       return is_copied ? py.find_attribute(wrapped_function(py, args), name) : Value{};
     }},
    {"@property __func__(self)", wrapped_function},
    {"@property __wrapped__(self)", wrapped_function},
    {"@property __isabstractmethod__(self)",
     [](Interpreter& py, Args args) {
       return Value::boolean(is_abstract(py, wrapped_function(py, args)));
     }},
};

void add_wrapper_members(Interpreter& py, Type& type) { type.define(py, kMethodWrapperMembers); }

Value bind_class_method(Interpreter& py, Args args) {
  const Value owner = args[2].is_none() ? py.type_of(args[1]) : args[2];
  const Value function = wrapped_function(py, args);
  // In Python 3.12 `classmethod` hands the class to a descriptor that it wraps.
  if (function.as<NativeFunction>() == nullptr &&
      py.type_of(function).special(Special::Get).method != nullptr) {
    return begin_bind(py, function, owner, py.type_of(owner));
  }
  return py.make<BoundMethod>(function, owner);
}

constexpr NativeDef kClassMethodMembers[] = {
    {"__new__(cls, ...)", new_descriptor<ClassMethod>},
    {"__get__(self, instance, owner=None, /)", bind_class_method},
};

constexpr NativeDef kStaticMethodMembers[] = {
    {"__new__(cls, ...)", new_descriptor<StaticMethod>},
    {"__get__(self, instance, owner=None, /)", wrapped_function},
    {"__call__(self, ...)",
     [](Interpreter& py, Args args) {
       return py.tail_call(wrapped_function(py, args), args.drop(1));
     }},
};

// ---- __slots__

// Instances of native classes have no room for slots, so theirs go in their hidden attributes.
Value* find_slot(Interpreter& py, const SlotMember& member, const Value& instance) {
  if (!py.type_of(instance).is_subtype_of(*member.owner)) {
    fail(ErrorKind::Type, "descriptor '", member.name->text(), "' doesn't apply to a '",
         py.type_name(instance), "' object");
  }
  if (auto* plain = instance.as<Instance>()) return &plain->slots[member.index];
  if (instance.as<Type>() != nullptr) unsupported("`__slots__` in a metaclass");
  return py.attributes_of(*instance.object()).find(*member.name);
}

Value get_slot(Interpreter& py, Args args) {
  if (args[1].is_none()) return args[0];
  const auto& member = args.self<SlotMember>();
  const Value* value = find_slot(py, member, args[1]);
  if (value == nullptr || value->empty()) fail_no_attribute(py, args[1], *member.name);
  return *value;
}

Value set_slot(Interpreter& py, Args args) {
  const auto& member = args.self<SlotMember>();
  const bool deletes = args.size() == 2;
  if (deletes) get_slot(py, args);
  Value* value = find_slot(py, member, args[1]);
  if (args[1].as<Instance>() != nullptr) {
    *value = deletes ? Value{} : args[2];
  } else if (deletes) {
    args[1].object()->attributes()->remove(*member.name);
  } else {
    args[1].object()->attributes()->set(*member.name, args[2]);
  }
  return Value::none();
}

constexpr NativeDef kSlotMemberMembers[] = {
    {"__get__(self, instance, owner=None, /)", get_slot},
    {"__set__(self, instance, value, /)", set_slot},
    {"__delete__(self, instance, /)", set_slot},
};

// ---- Properties of native types

Value set_native_property(Interpreter& py, Args args) {
  const auto& property = args.self<NativeProperty>();
  if (property.setter == nullptr || args.size() == 2 ||
      !py.type_of(args[1]).is_subtype_of(*property.owner)) {
    fail(ErrorKind::Attribute, "attribute '", declared_name(*property.getter), "' of '",
         py.type_name(args[1]), "' objects is not writable");
  }
  return property.setter->call(py, {args.values.subspan(1), nullptr, property.setter->data});
}

constexpr NativeDef kNativePropertyMembers[] = {
    {"__get__(self, instance, owner=None, /)",
     [](Interpreter& py, Args args) {
       return args[1].is_none() ? args[0] : begin_bind(py, args[0], args[1], py.type_of(args[1]));
     }},
    {"__set__(self, instance, value, /)", set_native_property},
    {"__delete__(self, instance, /)", set_native_property},
};

}  // namespace

constinit const TypeSpec Property::kType{
    .name = "property", .flags = TypeFlags::Subclassable, .members = kPropertyMembers};

constinit const TypeSpec ClassMethod::kType{
    .name = "classmethod",
    .flags = TypeFlags::Subclassable | TypeFlags::HasDict,
    .members = kClassMethodMembers,
    .prepare = add_wrapper_members,
};

constinit const TypeSpec StaticMethod::kType{
    .name = "staticmethod",
    .flags = TypeFlags::Subclassable | TypeFlags::HasDict,
    .members = kStaticMethodMembers,
    .prepare = add_wrapper_members,
};

constinit const TypeSpec SlotMember::kType{
    .name = "member_descriptor",
    .members = kSlotMemberMembers,
    .repr = [](Interpreter& py, const Value& self) -> Value {
      const auto& member = self.cast<SlotMember>();
      return py.make_str(
          concat("<member '", member.name->text(), "' of '", member.owner->name, "' objects>"));
    },
};

constinit const TypeSpec NativeProperty::kType{.name = "getset_descriptor",
                                               .members = kNativePropertyMembers};

}  // namespace tracelab::python
