#include "python/vm/registry.h"

#include <string>

#include "python/object/callables.h"
#include "python/vm/descriptors.h"
#include "python/vm/interpreter.h"
#include "python/vm/slots.h"
#include "python/vm/type_hints.h"

namespace tracelab::python {
namespace {

std::string last_part(std::string_view dotted) {
  return std::string{dotted.substr(dotted.rfind('.') + 1)};
}

Value make_member(Interpreter& py, const NativeDef& definition, const TypeSpec& owner) {
  const std::string_view signature = definition.signature;
  if (signature.starts_with("@property")) return py.make<NativeProperty>(definition, owner);
  const bool is_method = !signature.starts_with('@') && !signature.starts_with("__new__");
  Value function = py.make<NativeFunction>(definition, &owner, is_method);
  if (signature.starts_with("@classmethod")) return py.make<ClassMethod>(std::move(function));
  return function;
}

}  // namespace

void Registry::bootstrap(Heap& heap) {
  const auto make = [&](const TypeSpec& spec, std::vector<Ref<Type>> bases) -> Type& {
    Type& made = *new Type{spec.name, spec, std::move(bases)};
    heap.adopt(made, Type::kType, nullptr);
    types_.emplace(&spec, made);
    return made;
  };
  Type& object = make(Instance::kType, {});
  Type& metatype = make(Type::kType, {object});
  Heap::set_type(object, metatype);
  Heap::set_type(metatype, metatype);
  fill(object, Instance::kType);
  fill(metatype, Type::kType);
}

void Registry::clear() {
  recent_ = {};
  types_.clear();
  names_.clear();
}

Str& Registry::intern(std::string_view text) {
  if (const auto found = names_.find(text); found != names_.end()) return *found->second;
  const Ref<Str> name = py_.make_str(std::string{text});
  return *names_.emplace(name->text(), name).first->second;
}

// A type is registered before it is filled, since its members may be instances of it.
Type& Registry::find_or_make(const TypeSpec& spec) {
  if (const auto found = types_.find(&spec); found != types_.end()) return *found->second;
  Type& base = type(spec.base == nullptr ? Instance::kType : *spec.base);
  if (const auto found = types_.find(&spec); found != types_.end()) return *found->second;
  const Ref<Type> made = py_.make<Type>(last_part(spec.name), spec, std::vector<Ref<Type>>{base});
  made->instances_have_dict = base.instances_have_dict;
  types_.emplace(&spec, made);
  fill(*made, spec);
  return *made;
}

void Registry::fill(Type& type, const TypeSpec& spec) {
  type.is_native = true;
  type.instances_have_dict |= has_flag(spec.flags, TypeFlags::HasDict);
  Dict& members = py_.attributes_of(type);
  const std::string_view name = spec.name;
  if (const std::size_t dot = name.rfind('.'); dot != std::string_view::npos) {
    members.set(intern("__module__"), intern(name.substr(0, dot)));
  }
  for (std::size_t index = 0; index < kSpecialCount; ++index) {
    const auto special = static_cast<Special>(index);
    if (!has_slot(spec, special)) continue;
    members.set(intern(special_name(special)), py_.make<SlotMethod>(spec, special));
  }
  if (has_flag(spec.flags, TypeFlags::Unhashable)) members.set(intern("__hash__"), Value::none());
  if (has_flag(spec.flags, TypeFlags::Generic)) type.define(py_, generic_members());
  type.define(py_, spec.members);
  if (spec.prepare != nullptr) spec.prepare(py_, type);
}

bool lists_word(std::string_view words, std::string_view word) {
  const auto is_edge = [&](std::size_t at) { return at >= words.size() || words[at] <= ' '; };
  if (word.empty()) return false;
  for (std::size_t at = words.find(word); at != std::string_view::npos;
       at = words.find(word, at + 1)) {
    if ((at == 0 || is_edge(at - 1)) && is_edge(at + word.size())) return true;
  }
  return false;
}

void Type::define(Interpreter& py, std::string_view member, Value value) {
  define(py.intern(member), std::move(value));
}

void Type::define(Interpreter& py, std::span<const NativeDef> members) {
  for (const NativeDef& definition : members) {
    Str& member = py.intern(declared_name(definition));
    if (std::string_view{definition.signature}.starts_with("@setter")) {
      attributes()->find(member)->cast<NativeProperty>().setter = &definition;
    } else {
      attributes()->set(member, make_member(py, definition, spec()));
    }
  }
  forget_lookups();
}

void Module::define(Interpreter& py, std::string_view member, Value value) {
  py.attributes_of(*this).set(py.intern(member), std::move(value));
}

void Module::define(Interpreter& py, std::span<const NativeDef> functions) {
  Str& module_name = py.intern(name);
  for (const NativeDef& definition : functions) {
    const Value function = py.make_function(definition);
    function.cast<NativeFunction>().module = &module_name;
    define(py, declared_name(definition), function);
  }
}

}  // namespace tracelab::python
