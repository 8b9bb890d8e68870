#include "python/vm/object_type.h"

#include <algorithm>
#include <array>
#include <charconv>

#include "python/vm/calls.h"
#include "python/vm/machine.h"

namespace tracelab::python {
namespace {

bool inherits_from_object(Interpreter& py, Type& type, Special special) {
  return type.special(special).method == py.type(Instance::kType).special(special).method;
}

void refuse_abstract(Interpreter& py, Type& type) {
  const Value* abstract = type.attributes()->find("__abstractmethods__");
  if (abstract == nullptr || !py.truth(*abstract)) return;
  std::vector<std::string> names;
  for (const Value& name : py.collect(Value{*abstract})) names.push_back(py.repr(name));
  std::ranges::sort(names);
  fail(ErrorKind::Type, "Can't instantiate abstract class ", type.name,
       " without an implementation for abstract method", names.size() > 1 ? "s " : " ",
       join(names, ", "));
}

Value new_object(Interpreter& py, Args args) {
  auto& type = args.self<Type>();
  if (&type.spec() != &Instance::kType) {
    fail(ErrorKind::Type, "cannot create '", type.name, "' instances this way");
  }
  if (args.size() > 1 && !inherits_from_object(py, type, Special::New)) {
    fail(ErrorKind::Type, "object.__new__() takes exactly one argument (the type to instantiate)");
  }
  if (args.size() > 1 && inherits_from_object(py, type, Special::Init)) {
    fail(ErrorKind::Type, type.name, "() takes no arguments");
  }
  if (!type.type().is_native) refuse_abstract(py, type);
  Ref<Instance> instance = py.make_as<Instance>(type);
  instance->slots.resize(type.slot_count);
  return instance;
}

Value initialize_object(Interpreter& py, Args args) {
  Type& type = py.type_of(args[0]);
  if (args.size() > 1 && (!inherits_from_object(py, type, Special::Init) ||
                          inherits_from_object(py, type, Special::New))) {
    fail(ErrorKind::Type,
         "object.__init__() takes exactly one argument (the instance to initialize)");
  }
  return Value::none();
}

Value format_object(Interpreter& py, Args args) {
  if (!py.expect<Str>(args[1], "a format specification").text().empty()) {
    fail(ErrorKind::Type, "unsupported format string passed to ", py.type_name(args[0]),
         ".__format__");
  }
  return py.make_str(py.str(args[0]));
}

Value list_object(Interpreter& py, Args args) {
  const Ref<Dict> names = py.make_dict();
  const Object* object = args[0].object();
  if (object != nullptr && object->attributes() != nullptr)
    names->update(py, *object->attributes());
  add_member_names(py, py.type_of(args[0]), *names);
  return py.make_list(py.collect(names));
}

Value set_class(Interpreter& py, Args args) {
  const Type& old = py.type_of(args[0]);
  auto& type = py.expect<Type>(args[1], "__class__");
  const bool are_mutable = (!old.is_native && !type.is_native) || args[0].as<Module>() != nullptr;
  if (!are_mutable || &type.spec() != &old.spec() || type.slot_count != old.slot_count) {
    fail(ErrorKind::Type, "__class__ assignment: '", type.name, "' object layout differs from '",
         old.name, "'");
  }
  Heap::set_type(*args[0].object(), type);
  return Value::none();
}

Value get_instance_dict(Interpreter& py, Args args) {
  if (!py.type_of(args[0]).instances_have_dict) return {};
  return py.attributes_of(*args[0].object());
}

Value set_instance_dict(Interpreter& py, Args args) {
  if (!py.type_of(args[0]).instances_have_dict || args[0].as<Type>() != nullptr) {
    fail(ErrorKind::Attribute, "'", py.type_name(args[0]), "' object has no attribute '__dict__'");
  }
  Heap::set_attributes(*args[0].object(), py.expect<Dict>(args[1], "__dict__"));
  return Value::none();
}

Value initialize_subclass(Interpreter& /*py*/, Args args) {
  if (args.size() == 1) return Value::none();
  fail(ErrorKind::Type, args.self<Type>().name, ".__init_subclass__() takes no keyword arguments");
}

constexpr NativeDef kObjectMembers[] = {
    {"__new__(cls, ...)", new_object},
    {"__init__(self, ...)", initialize_object},
    {"__format__(self, format_spec, /)", format_object},
    {"__dir__(self)", list_object},
    {"@classmethod __init_subclass__(cls, ...)", initialize_subclass},
    {"@classmethod __subclasshook__(cls, subclass, /)",
     [](Interpreter&, Args) { return Value::not_implemented(); }},
    {"@property __class__(self)",
     [](Interpreter& py, Args args) -> Value { return py.type_of(args[0]); }},
    {"@setter __class__(self, value)", set_class},
    {"@property __dict__(self)", get_instance_dict},
    {"@setter __dict__(self, value)", set_instance_dict},
};

Value object_repr(Interpreter& py, const Value& self) {
  const std::string where = self.is_object() ? concat(" at ", address_of(*self.object())) : "";
  return py.make_str(concat("<", full_name(py.type_of(self)), " object", where, ">"));
}

std::int64_t object_hash(Interpreter& /*py*/, const Value& self) {
  return self.is_object() ? static_cast<std::int64_t>(self.object()->serial())
                          : static_cast<std::int64_t>(self.tag());
}

// `!=` is the opposite of whatever `==` the class has.
Value compare_objects(Interpreter& py, Comparison op, const Value& self, const Value& other) {
  if (op == Comparison::Equal && self.is(other)) return Value::boolean(true);
  if (op != Comparison::NotEqual) return Value::not_implemented();
  const auto invert = [&py](const Value& equal) {
    return equal.is_not_implemented() ? equal : Value::boolean(!py.truth(equal));
  };
  Sequel sequel{py};
  const Value equal = begin_call_special(py, Special::Eq, self, {&other, 1});
  return equal.is_deferred() ? sequel.then(invert) : invert(equal);
}

Value singleton_repr(Interpreter& py, const Value& self) {
  return py.intern(self.is_none() ? "None" : self.is_ellipsis() ? "Ellipsis" : "NotImplemented");
}

constexpr NativeDef kNoneMembers[] = {
    {"__new__(cls)", [](Interpreter&, Args) { return Value::none(); }},
};

}  // namespace

constinit const TypeSpec Instance::kType{
    .name = "object",
    .flags = TypeFlags::Subclassable,
    .members = kObjectMembers,
    .lacks = "__sizeof__",
    .prepare = [](Interpreter& py, Type& type) { type.define(py, "__doc__", Value::none()); },
    .repr = object_repr,
    .str = [](Interpreter& py,
              const Value& self) { return begin_call_special(py, Special::Repr, self); },
    .hash = object_hash,
    .compare = compare_objects,
};

constinit const TypeSpec kNoneType{
    .name = "NoneType",
    .members = kNoneMembers,
    .repr = singleton_repr,
    .truth = [](Interpreter&, const Value&) { return false; },
};
constinit const TypeSpec kNotImplementedType{.name = "NotImplementedType", .repr = singleton_repr};
constinit const TypeSpec kEllipsisType{.name = "ellipsis", .repr = singleton_repr};

std::string address_of(const Object& object) {
  constexpr std::uint64_t kLookOfAnAddress = 0x7F0000000000;
  std::array<char, 16> digits{};
  char* end = std::to_chars(digits.data(), digits.data() + digits.size(),
                            kLookOfAnAddress + (16 * object.serial()), 16)
                  .ptr;
  return concat("0x", std::string_view{digits.data(), end});
}

std::string module_name(const Type& type) {
  const Value* module = type.attributes()->find("__module__");
  return module != nullptr && module->as<Str>() ? module->cast<Str>().text() : "builtins";
}

std::string full_name(const Type& type) {
  const std::string module = module_name(type);
  return module == "builtins" ? type.qualified_name : concat(module, ".", type.qualified_name);
}

void add_member_names(Interpreter& py, const Type& type, Dict& names) {
  for (const Type* base : type.mro()) names.update(py, *base->attributes());
  names.remove(py.intern("__lacks__"));
}

}  // namespace tracelab::python
