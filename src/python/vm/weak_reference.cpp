#include "python/vm/weak_reference.h"

#include <algorithm>
#include <optional>
#include <ranges>
#include <unordered_map>

#include "python/vm/machine.h"
#include "python/vm/object_type.h"

namespace tracelab::python {
namespace {

class WeakReference : public Object {
 public:
  static const TypeSpec kType;

  WeakReference(std::uint64_t watched, Value on_end)
      : target{watched}, callback{std::move(on_end)} {}
  void visit_references(Visitor& visit) override { visit(callback); }

  std::uint64_t target;
  Value callback;
  // Kept, as a key must stay where it is after its target has gone.
  std::optional<std::int64_t> hash;
};

// For each target, the references that have a callback. Both are held weakly.
struct WeakCallbacks {
  std::unordered_map<std::uint64_t, std::vector<std::uint64_t>> by_target;
};

Value referent(Interpreter& py, const Value& reference) {
  return py.find_watched(reference.cast<WeakReference>().target);
}

Value new_weak_reference(Interpreter& py, Args args) {
  if (!is_weakly_referable(py, args[1])) {
    fail(ErrorKind::Type, "cannot create weak reference to '", py.type_name(args[1]), "' object");
  }
  const Value callback = args.positional().size() > 2 ? args[2] : Value::none();
  const std::uint64_t target = py.watch(*args[1].object());
  auto reference = py.make_as<WeakReference>(args.self<Type>(), target, callback);
  if (!callback.is_none()) {
    py.state<WeakCallbacks>().by_target[target].push_back(py.watch(*reference));
  }
  return reference;
}

constexpr NativeDef kWeakReferenceMembers[] = {
    {"__new__(cls, object, ...)", new_weak_reference},
    {"__init__(self, object, callback=None, /)", [](Interpreter&, Args) { return Value::none(); }},
    {"__call__(self)",
     [](Interpreter& py, Args args) {
       Value target = referent(py, args[0]);
       return target.empty() ? Value::none() : target;
     }},
    {"@property __callback__(self)",
     [](Interpreter&, Args args) { return args.self<WeakReference>().callback; }},
};

Value weak_reference_repr(Interpreter& py, const Value& self) {
  const Value target = referent(py, self);
  std::string state = "dead";
  if (!target.empty()) {
    state = concat("to '", py.type_name(target), "' at ", address_of(*target.object()));
    Str& name = py.intern("__name__");
    if (py.type_of(target).lookup(name) != nullptr) {
      state += concat(" (", py.str(py.get_attribute(target, name)), ")");
    }
  }
  return py.make_str(concat("<weakref at ", address_of(*self.object()), "; ", state, ">"));
}

std::int64_t weak_reference_hash(Interpreter& py, const Value& self) {
  std::optional<std::int64_t>& hash = self.cast<WeakReference>().hash;
  if (!hash) {
    const Value target = referent(py, self);
    if (target.empty()) fail(ErrorKind::Type, "weak object has gone away");
    hash = py.hash(target);
  }
  return *hash;
}

Value compare_weak_references(Interpreter& py, Comparison op, const Value& self,
                              const Value& other) {
  if ((op != Comparison::Equal && op != Comparison::NotEqual) || !other.as<WeakReference>()) {
    return Value::not_implemented();
  }
  const Value left = referent(py, self);
  const Value right = referent(py, other);
  if (!left.empty() && !right.empty()) return py.compare(op, left, right);
  return Value::boolean(self.is(other) == (op == Comparison::Equal));
}

constinit const TypeSpec WeakReference::kType{
    .name = "weakref.ReferenceType",
    .flags = TypeFlags::Subclassable | TypeFlags::Generic,
    .members = kWeakReferenceMembers,
    .repr = weak_reference_repr,
    .hash = weak_reference_hash,
    .compare = compare_weak_references,
};

}  // namespace

constinit const ModuleSpec kWeakReferenceModule{
    .name = "_weakref",
    .prepare = [](Interpreter& py,
                  Module& module) { module.define(py, "ref", py.type(WeakReference::kType)); },
};

bool is_weakly_referable(Interpreter& py, const Value& value) {
  Type& type = py.type_of(value);
  if (!value.is_object() || value.as<Tuple>() || value.as<Bytes>() ||
      type.is_subtype_of(kIntType)) {
    return false;
  }
  if (type.is_native) {
    constexpr std::string_view kOthers =
        "NotImplementedType classmethod dict dict_items dict_keys dict_values ellipsis enumerate "
        "filter list map mappingproxy object property range reversed slice staticmethod str zip";
    return !type.name.ends_with("iterator") && !lists_word(kOthers, type.spec().name);
  }
  return type.instances_have_dict || type.lookup(py.intern("__weakref__")) != nullptr;
}

std::vector<WeakCallback> take_weak_callbacks(Interpreter& py, std::uint64_t serial) {
  auto entry = py.state<WeakCallbacks>().by_target.extract(serial);
  std::vector<WeakCallback> due;
  if (entry.empty()) return due;
  for (const std::uint64_t watcher : std::views::reverse(entry.mapped())) {
    const Value reference = py.find_watched(watcher);
    if (reference.empty()) continue;
    due.push_back(
        {std::exchange(reference.cast<WeakReference>().callback, Value::none()), reference});
  }
  return due;
}

}  // namespace tracelab::python
