#include "python/vm/attributes.h"

#include "python/vm/calls.h"
#include "python/vm/machine.h"

namespace tracelab::python {
namespace {

bool is_data_descriptor(const Value& member) {
  if (!member.is_object()) return false;
  Type& type = member.object()->type();
  return type.special(Special::Set).method != nullptr ||
         type.special(Special::Delete).method != nullptr;
}

bool is_readable_data_descriptor(const Value& member) {
  return is_data_descriptor(member) && member.object()->type().special(Special::Get).method;
}

const Value* own_attribute(const Value& owner, const Str& name) {
  const Object* object = owner.object();
  if (object == nullptr || object->attributes() == nullptr) return nullptr;
  return object->attributes()->find(name);
}

Value begin_load_without_fallback(Interpreter& py, Type& type, const Value& owner, Str& name) {
  const Type::Resolved& load = type.special(Special::GetAttribute);
  if (load.slots != nullptr) return begin_plain_load(py, owner, name);
  const Value argument = name;
  return begin_call_hook(py, *load.method, owner, {{&argument, 1}});
}

void refuse_lacking(Interpreter& py, const Value& owner, const Str& name) {
  auto* as_type = owner.as<Type>();
  if (as_type != nullptr) refuse_lacking_member(*as_type, name);
  refuse_lacking_member(py.type_of(owner), name);
}

// What happens once the ordinary search has failed.
Value begin_fallback(Interpreter& py, const Value& owner, Str& name) {
  const Value* hook = py.type_of(owner).special(Special::GetAttr).method;
  const bool is_native = hook != nullptr && hook->as<NativeFunction>() != nullptr;
  if (!is_native) refuse_lacking(py, owner, name);
  if (hook == nullptr) return {};
  const Value argument = name;
  Value found = begin_call_hook(py, *hook, owner, {{&argument, 1}});
  if (found.empty()) refuse_lacking(py, owner, name);
  return found;
}

// `__getattr__` also has its turn when a property raises AttributeError.
Value begin_load_with_hook(Interpreter& py, Type& type, const Value& owner, Str& name) {
  Sequel sequel{py};
  Value found;
  try {
    found = begin_load_without_fallback(py, type, owner, name);
  } catch (...) {
    if (!py.caught()->type().is_subtype_of(*py.machine().attribute_error)) throw;
  }
  if (found.empty()) return begin_fallback(py, owner, name);
  if (!found.is_deferred()) return found;
  return sequel.then({}, py.machine().attribute_error,
                     [&py, owner, held = Ref{name}](const Ref<Exception>& /*missing*/) {
                       Value fallback = begin_fallback(py, owner, *held);
                       if (fallback.empty()) fail_no_attribute(py, owner, *held);
                       return fallback;
                     });
}

Value begin_descriptor_store(Interpreter& py, const Value& descriptor, const Value& owner,
                             const Value& value) {
  const Special special = value.empty() ? Special::Delete : Special::Set;
  if (py.type_of(descriptor).special(special).method == nullptr) {
    fail(ErrorKind::Attribute, special_name(special));
  }
  const Value arguments[] = {owner, value};
  return begin_call_special(py, special, descriptor, {arguments, value.empty() ? 1U : 2U});
}

void store_in_type(Interpreter& py, Type& type, Str& name, const Value& value) {
  const bool is_builtin = type.is_native && type.attributes()->find("__module__") == nullptr;
  if (is_builtin && py.machine().is_user_running()) {
    fail(ErrorKind::Type, "cannot set '", name.text(), "' attribute of immutable type '", type.name,
         "'");
  }
  if (value.empty() && type.attributes()->find(name) == nullptr) fail_no_attribute(py, type, name);
  type.define(name, value);
}

}  // namespace

Value begin_load_attribute(Interpreter& py, const Value& owner, Str& name) {
  Type& type = py.type_of(owner);
  if (type.special(Special::GetAttr).method != nullptr) {
    return begin_load_with_hook(py, type, owner, name);
  }
  Value found = begin_load_without_fallback(py, type, owner, name);
  return found.empty() ? begin_fallback(py, owner, name) : std::move(found);
}

Value begin_plain_load(Interpreter& py, const Value& owner, Str& name) {
  Type& type = py.type_of(owner);
  const Value* member = type.lookup(name);
  if (member == nullptr || !is_readable_data_descriptor(*member)) {
    if (auto* as_type = owner.as<Type>()) {
      const Value* own = as_type->lookup(name);
      if (own != nullptr) return begin_bind(py, Value{*own}, Value{}, *as_type);
    } else if (const Value* own = own_attribute(owner, name)) {
      return *own;
    }
  }
  return member == nullptr ? Value{} : begin_bind(py, Value{*member}, owner, type);
}

Value begin_bind(Interpreter& py, const Value& member, const Value& instance, Type& type) {
  if (!member.is_object()) return member;
  if (binds_instance(member)) {
    return instance.empty() ? member : py.make<BoundMethod>(member, instance);
  }
  if (const auto* property = member.as<NativeProperty>()) {
    if (instance.empty() || !type.is_subtype_of(*property->owner)) return member;
    return property->getter->call(py, {{&instance, 1}, nullptr, property->getter->data});
  }
  const Value* get = member.object()->type().special(Special::Get).method;
  if (get == nullptr) return member;
  // A descriptor may wrap another.
  const DepthGuard guard;
  const Value arguments[] = {instance.empty() ? Value::none() : instance, type};
  return begin_call_hook(py, *get, member, {arguments});
}

const Value* find_method(Interpreter& py, const Value& owner, Str& name) {
  Type& type = py.type_of(owner);
  const Value* member = type.lookup(name);
  if (member == nullptr || !binds_instance(*member)) return nullptr;
  const bool is_plain = type.special(Special::GetAttribute).slots != nullptr &&
                        owner.as<Type>() == nullptr && own_attribute(owner, name) == nullptr;
  return is_plain ? member : nullptr;
}

Value begin_store_attribute(Interpreter& py, const Value& owner, Str& name, const Value& value) {
  const Type::Resolved& store =
      py.type_of(owner).special(value.empty() ? Special::DelAttr : Special::SetAttr);
  if (store.slots != nullptr) return begin_plain_store(py, owner, name, value);
  const Value arguments[] = {name, value};
  return begin_call_member(py, *store.method, owner, {{arguments, value.empty() ? 1U : 2U}});
}

Value begin_plain_store(Interpreter& py, const Value& owner, Str& name, const Value& value) {
  Type& type = py.type_of(owner);
  const Value* member = type.lookup(name);
  if (member != nullptr && is_data_descriptor(*member)) {
    return begin_descriptor_store(py, Value{*member}, owner, value);
  }
  if (auto* as_type = owner.as<Type>()) {
    store_in_type(py, *as_type, name, value);
  } else if (!type.instances_have_dict) {
    refuse_lacking_member(type, name);
    if (member == nullptr) fail_no_attribute(py, owner, name);
    fail(ErrorKind::Attribute, "'", type.name, "' object attribute '", name.text(),
         "' is read-only");
  } else if (!value.empty()) {
    py.attributes_of(*owner.object()).set(name, value);
  } else if (py.attributes_of(*owner.object()).remove(name).empty()) {
    fail_no_attribute(py, owner, name);
  }
  return Value::none();
}

bool declares_lacking(Dict& members, const Str& name) {
  const Value* listed = members.find("__lacks__");
  const Str* names = listed == nullptr ? nullptr : listed->as<Str>();
  return names != nullptr && lists_word(names->text(), name.text());
}

void refuse_lacking_member(Type& type, const Str& name) {
  for (const Type* base : type.mro()) {
    if ((base->is_native && lists_word(base->spec().lacks, name.text())) ||
        declares_lacking(*base->attributes(), name)) {
      unsupported("`", base->name, ".", name.text(), "`");
    }
  }
}

void fail_no_attribute(Interpreter& py, const Value& owner, const Str& name) {
  std::string subject = concat("'", py.type_name(owner), "' object");
  if (const auto* type = owner.as<Type>()) subject = concat("type object '", type->name, "'");
  if (const auto* module = owner.as<Module>()) subject = concat("module '", module->name, "'");
  fail(ErrorKind::Attribute, subject, " has no attribute '", name.text(), "'");
}

Value Interpreter::get_attribute(const Value& owner, Str& name) {
  Value found = Reentry{*this}.finish(begin_load_attribute(*this, owner, name));
  if (found.empty()) fail_no_attribute(*this, owner, name);
  return found;
}

Value Interpreter::get_attribute(const Value& owner, std::string_view name) {
  return get_attribute(owner, intern(name));
}

Value Interpreter::find_attribute(const Value& owner, Str& name) {
  const Type& missing = *machine_->attribute_error;
  try {
    return Reentry{*this}.finish_unless(missing, begin_load_attribute(*this, owner, name));
  } catch (...) {
    if (!caught()->type().is_subtype_of(missing)) throw;
    return {};
  }
}

Value Interpreter::find_attribute(const Value& owner, std::string_view name) {
  return find_attribute(owner, intern(name));
}

void Interpreter::set_attribute(const Value& owner, Str& name, const Value& value) {
  Reentry{*this}.finish(begin_store_attribute(*this, owner, name, value));
}

void Interpreter::set_attribute(const Value& owner, std::string_view name, const Value& value) {
  set_attribute(owner, intern(name), value);
}

void Interpreter::delete_attribute(const Value& owner, Str& name) {
  set_attribute(owner, name, {});
}

Dict& Interpreter::attributes_of(Object& object) {
  if (object.attributes() == nullptr) Heap::set_attributes(object, *make_dict());
  return *object.attributes();
}

}  // namespace tracelab::python
