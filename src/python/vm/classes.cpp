#include "python/vm/classes.h"

#include <algorithm>

#include "python/compiler/scope.h"
#include "python/vm/calls.h"
#include "python/vm/descriptors.h"
#include "python/vm/machine.h"

namespace tracelab::python {
namespace {

Type& most_derived_metaclass(Interpreter& py, Type& given, const Tuple& bases) {
  Type* winner = &given;
  for (const Value& base : bases.items) {
    Type& candidate = py.type_of(base);
    if (winner->is_subtype_of(candidate)) continue;
    if (!candidate.is_subtype_of(*winner)) {
      fail(ErrorKind::Type,
           "metaclass conflict: the metaclass of a derived class must be a (non-strict) subclass "
           "of the metaclasses of all its bases");
    }
    winner = &candidate;
  }
  return *winner;
}

std::vector<Ref<Type>> checked_bases(Interpreter& py, const Tuple& given) {
  std::vector<Ref<Type>> bases;
  for (const Value& item : given.items) {
    auto& base = py.expect<Type>(item, "a base");
    const bool is_final = base.is_native && !has_flag(base.spec().flags, TypeFlags::Subclassable);
    if (is_final && py.machine().is_user_running()) {
      fail(ErrorKind::Type, "type '", base.name, "' is not an acceptable base type");
    }
    if (std::ranges::any_of(bases, [&](const Value& earlier) { return earlier.is(item); })) {
      fail(ErrorKind::Type, "duplicate base class ", base.name);
    }
    bases.emplace_back(base);
  }
  if (bases.empty()) bases.emplace_back(py.type(Instance::kType));
  return bases;
}

// The class that last added to what an instance holds.
const Type& solid_base(const Type& type) {
  const Type* solid = &type;
  for (const Type* base : type.mro()) {
    if (&base->spec() == &type.spec() && base->slot_count == type.slot_count) solid = base;
  }
  return *solid;
}

// The base whose instances have room for those of all the others.
const Type& widest_base(std::span<const Ref<Type>> bases) {
  const Type* widest = &solid_base(*bases[0]);
  for (const Ref<Type>& base : bases.subspan(1)) {
    const Type& solid = solid_base(*base);
    if (widest->is_subtype_of(solid)) continue;
    if (!solid.is_subtype_of(*widest)) {
      fail(ErrorKind::Type, "multiple bases have instance lay-out conflict");
    }
    widest = &solid;
  }
  return *widest;
}

void reserve_slots(Interpreter& py, Type& type, const Value& declared) {
  Dict& members = *type.attributes();
  for (const Value& item : declared.as<Str>() ? std::vector{declared} : py.collect(declared)) {
    const std::string& text = py.expect<Str>(item, "an item of __slots__").text();
    Str& name = mangle(py, text, &py.intern(type.name));
    if (text == "__dict__") {
      type.instances_have_dict = true;
    } else if (members.find(name) != nullptr) {
      fail(ErrorKind::Value, "'", text, "' in __slots__ conflicts with class variable");
    } else if (text == "__weakref__") {
      members.set(name, Value::none());
    } else {
      members.set(name, py.make<SlotMember>(type, name, type.slot_count++));
    }
  }
}

// Takes out what was only a message to `type`, and adds what Python implies.
void complete_members(Interpreter& py, Type& type) {
  Dict& members = *type.attributes();
  if (const Value name = members.remove(py.intern("__qualname__")); !name.empty()) {
    type.qualified_name = py.expect<Str>(name, "__qualname__").text();
  }
  const Value class_cell = members.remove(py.intern("__classcell__"));
  if (auto* cell = class_cell.as<Cell>()) cell->value = type;

  const auto imply = [&](std::string_view name, const Value& value) {
    if (members.find(name) == nullptr) members.set(py.intern(name), value);
  };
  if (const Value* module = py.globals()->find("__name__")) imply("__module__", *module);
  imply("__doc__", Value::none());
  if (members.find("__eq__") != nullptr) imply("__hash__", Value::none());
  for (const std::string_view name : {"__new__", "__init_subclass__", "__class_getitem__"}) {
    Value* member = members.find(name);
    if (member == nullptr || member->as<Function>() == nullptr) continue;
    *member = name == "__new__" ? Value{py.make<StaticMethod>(*member)}
                                : Value{py.make<ClassMethod>(*member)};
  }
  if (const Value* slots = members.find("__slots__")) {
    reserve_slots(py, type, Value{*slots});
  } else {
    type.instances_have_dict = true;
  }
}

void announce_class(Interpreter& py, Type& type, const Dict& keywords) {
  const Ref<Dict> members = py.make_dict();
  members->update(py, *type.attributes());
  for (std::size_t at = 0; const Dict::Entry* member = members->next(at);) {
    if (!py.type_of(member->value).is_native || member->value.as<Property>() != nullptr) {
      py.call_special(member->value, "__set_name__", {type, member->key});
    }
  }
  const Value hook = py.get_attribute(py.make<Super>(type, type, type), "__init_subclass__");
  Reentry{py}.finish(begin_call_unpacked(py, hook, {}, keywords));
}

// `Generic[T]` and its like stand for other bases. Null if there is none of them.
Ref<Tuple> substitute_bases(Interpreter& py, const Value& written) {
  std::vector<Value> bases;
  bool changed = false;
  for (const Value& base : written.cast<Tuple>().items) {
    const Value hook = base.as<Type>() ? Value{} : py.find_attribute(base, "__mro_entries__");
    changed |= !hook.empty();
    const auto entries = hook.empty() ? std::vector{base} : py.collect(py.call(hook, {written}));
    bases.insert(bases.end(), entries.begin(), entries.end());
  }
  return changed ? py.make_tuple(std::move(bases)) : Ref<Tuple>{};
}

Value build_class(Interpreter& py, Args args) {
  const Value& name = args[1];
  const Ref<Tuple> substituted = substitute_bases(py, args[2]);
  const Ref<Tuple> bases = substituted ? *substituted : args[2].cast<Tuple>();
  const Ref<Dict> keywords = args[3].cast<Dict>();
  Value metaclass = keywords->remove(py.intern("metaclass"));
  if (metaclass.empty()) {
    metaclass = bases->items.empty() ? py.type(Type::kType) : py.type_of(bases->items[0]);
  }
  if (auto* type = metaclass.as<Type>()) metaclass = most_derived_metaclass(py, *type, *bases);

  const Value prepare = py.find_attribute(metaclass, "__prepare__");
  const Value members =
      prepare.empty()
          ? py.make_dict()
          : Reentry{py}.finish(begin_call_unpacked(py, prepare, {name, bases}, *keywords));
  const Value written = substituted ? args[2] : Value{};
  const auto create = [&py, metaclass, name, bases, members, keywords, written](const Value&) {
    if (!written.empty()) py.set_item(members, py.intern("__orig_bases__"), written);
    return begin_call_unpacked(py, metaclass, {name, bases, members}, *keywords);
  };
  Sequel sequel{py};
  const Value body = py.tail_call(args[0], {members});
  return body.is_deferred() ? sequel.then(create) : create(body);
}

}  // namespace

constinit const NativeDef kBuildClass{"__build_class__(body, name, /, *bases, **keywords)",
                                      build_class};

Value create_class(Interpreter& py, Type& metaclass, const Str& name, const Tuple& bases,
                   const Dict& members, const Dict& keywords) {
  std::vector<Ref<Type>> base_types = checked_bases(py, bases);
  const Type& widest = widest_base(base_types);
  Ref<Type> type = py.make_as<Type>(most_derived_metaclass(py, metaclass, bases), name.text(),
                                    widest.spec(), std::move(base_types));
  type->slot_count = widest.slot_count;
  for (const Ref<Type>& base : type->bases())
    type->instances_have_dict |= base->instances_have_dict;
  py.attributes_of(*type).update(py, members);
  complete_members(py, *type);
  announce_class(py, *type, keywords);
  return type;
}

}  // namespace tracelab::python
