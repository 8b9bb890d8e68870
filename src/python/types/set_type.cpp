// `set` and `frozenset`.
#include <algorithm>

#include "python/types/cursor.h"
#include "python/types/repr_guard.h"
#include "python/types/sequence.h"
#include "python/types/set.h"
#include "python/vm/interpreter.h"

namespace tracelab::python {
namespace {

Ref<Set> empty_set_like(Interpreter& py, const Value& model) {
  return py.make_as<Set>(py.type(model.object()->has_layout(kSetType) ? kSetType : kFrozenSetType));
}

Value combined_sets(Interpreter& py, Binary op, const Value& left, const Value& right) {
  Ref<Set> result = empty_set_like(py, left);
  result->assign(py, op, left, right);
  return result;
}

Value copied_set(Interpreter& py, const Value& source) {
  Ref<Set> copy = empty_set_like(py, source);
  copy->update(py, source);
  return copy;
}

// A set cannot be hashed, but may stand for the equal frozenset in a search.
Value searchable_key(Interpreter& py, const Value& key) {
  const bool is_mutable_set = key.is_object() && key.object()->has_layout(kSetType);
  return is_mutable_set ? py.call(py.type(kFrozenSetType), {key}) : key;
}

Value set_repr(Interpreter& py, const Value& self) {
  const ReprGuard guard{py, self};
  const std::string& name = py.type_name(self);
  if (guard.is_repeat()) return py.make_str(name + "(...)");
  if (self.cast<Set>().size() == 0) return py.make_str(name + "()");
  const std::string items = concat("{", items_repr(py, py.collect(self)), "}");
  return py.make_str(py.is_exactly(self, kSetType) ? items : concat(name, "(", items, ")"));
}

// CPython's, on which the order of a set of frozensets depends.
std::int64_t frozen_set_hash(Interpreter& /*py*/, const Value& self) {
  const auto& set = self.cast<Set>();
  std::uint64_t hash = (static_cast<std::uint64_t>(set.size()) + 1) * 1927868237U;
  for (std::size_t at = 0; const auto* slot = set.next(at);) {
    const auto bits = static_cast<std::uint64_t>(slot->hash);
    hash ^= (bits ^ 89869747U ^ bits << 16U) * 3644798167U;
  }
  hash = (hash ^ hash >> 11U ^ hash >> 25U) * 69069U + 907133923U;
  return hash == UINT64_MAX ? 590923713 : static_cast<std::int64_t>(hash);
}

Value next_in_set(Interpreter& /*py*/, const Value& self) {
  auto& cursor = self.cast<Cursor>();
  if (cursor.source.empty()) return {};
  const auto& set = cursor.source.cast<Set>();
  if (set.size() != cursor.extent) fail(ErrorKind::Runtime, "Set changed size during iteration");
  auto position = static_cast<std::size_t>(cursor.position);
  const Set::Slot* slot = set.next(position);
  cursor.position = static_cast<std::int64_t>(position);
  return slot != nullptr ? slot->key : cursor.finish();
}

constinit const TypeSpec kSetIterator{.name = "set_iterator", .next = next_in_set};

std::int64_t set_length(Interpreter& /*py*/, const Value& self) { return self.cast<Set>().size(); }

bool set_contains(Interpreter& py, const Value& self, const Value& key) {
  return self.cast<Set>().contains(py, searchable_key(py, key));
}

Value set_iterate(Interpreter& py, const Value& self) {
  return make_cursor(py, kSetIterator, self, 0, self.cast<Set>().size());
}

Value set_binary(Interpreter& py, Binary op, const Value& left, const Value& right) {
  if (!is_set_operator(op) || as_set(left) == nullptr || as_set(right) == nullptr) {
    return Value::not_implemented();
  }
  return combined_sets(py, op, left, right);
}

Value set_in_place(Interpreter& py, Binary op, const Value& self, const Value& other) {
  if (!is_set_operator(op) || as_set(other) == nullptr) return Value::not_implemented();
  self.cast<Set>().apply(py, op, other);
  return self;
}

Value set_compare(Interpreter& py, Comparison op, const Value& self, const Value& other) {
  return as_set(other) != nullptr ? compare_as_sets(py, op, self, other) : Value::not_implemented();
}

// `data` is the Binary.
Value set_combine(Interpreter& py, Args args) {
  const auto op = static_cast<Binary>(args.data);
  Value result;
  for (const Value& other : args[1].cast<Tuple>().items) {
    if (result.empty()) {
      result = combined_sets(py, op, args[0], other);
    } else {
      result.cast<Set>().apply(py, op, other);
    }
  }
  return result.empty() ? copied_set(py, args[0]) : result;
}

Value set_apply(Interpreter& py, Args args) {
  for (const Value& other : args[1].cast<Tuple>().items) {
    args.self<Set>().apply(py, static_cast<Binary>(args.data), other);
  }
  return Value::none();
}

// `data` is the Comparison.
Value set_includes(Interpreter& py, Args args) {
  const Value other = py.call(py.type(kSetType), {args[1]});
  return compare_as_sets(py, static_cast<Comparison>(args.data), args[0], other);
}

// `data` says whether the key must be there.
Value set_remove(Interpreter& py, Args args) {
  if (!args.self<Set>().discard(py, searchable_key(py, args[1])) && args.data != 0) {
    py.raise("KeyError", {args[1]});
  }
  return Value::none();
}

Value set_pop(Interpreter& py, Args args) {
  if (args.self<Set>().size() == 0) py.raise("KeyError", {py.make_str("pop from an empty set")});
  return args.self<Set>().pop();
}

Value set_init(Interpreter& py, Args args) {
  args.self<Set>().clear();
  if (args.size() > 1) args.self<Set>().update(py, args[1]);
  return Value::none();
}

Value frozen_set_new(Interpreter& py, Args args) {
  Ref<Set> set = py.make_as<Set>(args.self<Type>());
  set->update(py, args[1]);
  return set;
}

constexpr NativeDef kSharedSetMembers[] = {
    {"copy(self)", [](Interpreter& py, Args args) { return copied_set(py, args[0]); }},
    {"union(self, *others)", set_combine, static_cast<int>(Binary::Or)},
    {"intersection(self, *others)", set_combine, static_cast<int>(Binary::And)},
    {"difference(self, *others)", set_combine, static_cast<int>(Binary::Subtract)},
    {"symmetric_difference(self, other, /)",
     [](Interpreter& py, Args args) { return combined_sets(py, Binary::Xor, args[0], args[1]); }},
    {"issubset(self, other, /)", set_includes, static_cast<int>(Comparison::LessEqual)},
    {"issuperset(self, other, /)", set_includes, static_cast<int>(Comparison::GreaterEqual)},
    {"isdisjoint(self, other, /)", set_is_disjoint},
};

constexpr NativeDef kSetMembers[] = {
    {"__new__(cls, ...)",
     [](Interpreter& py, Args args) -> Value { return py.make_as<Set>(args.self<Type>()); }},
    {"__init__(self, iterable=(), /)", set_init},
    {"clear(self)", set_init},
    {"add(self, element, /)",
     [](Interpreter& py, Args args) {
       args.self<Set>().add(py, args[1]);
       return Value::none();
     }},
    {"discard(self, element, /)", set_remove, 0},
    {"remove(self, element, /)", set_remove, 1},
    {"pop(self)", set_pop},
    {"update(self, *others)", set_apply, static_cast<int>(Binary::Or)},
    {"intersection_update(self, *others)", set_apply, static_cast<int>(Binary::And)},
    {"difference_update(self, *others)", set_apply, static_cast<int>(Binary::Subtract)},
    {"symmetric_difference_update(self, other, /)",
     [](Interpreter& py, Args args) {
       args.self<Set>().apply(py, Binary::Xor, args[1]);
       return Value::none();
     }},
};

constexpr NativeDef kFrozenSetMembers[] = {{"__new__(cls, iterable=(), /)", frozen_set_new}};

void define_shared_set_members(Interpreter& py, Type& type) { type.define(py, kSharedSetMembers); }

bool is_included_in(Interpreter& py, const Value& part, const Value& whole) {
  return std::ranges::all_of(py.collect(part),
                             [&](const Value& item) { return py.contains(whole, item); });
}

}  // namespace

bool is_set_operator(Binary op) {
  return op == Binary::Or || op == Binary::And || op == Binary::Subtract || op == Binary::Xor;
}

Value compare_as_sets(Interpreter& py, Comparison op, const Value& left, const Value& right) {
  const DepthGuard depth;
  const bool negated = op == Comparison::NotEqual;
  const bool swapped = op == Comparison::Greater || op == Comparison::GreaterEqual;
  const bool result = holds(negated ? Comparison::Equal : op, py.length(left), py.length(right)) &&
                      is_included_in(py, swapped ? right : left, swapped ? left : right);
  return Value::boolean(result != negated);
}

Value set_is_disjoint(Interpreter& py, Args args) {
  return Value::boolean(std::ranges::none_of(
      py.collect(args[1]), [&](const Value& item) { return py.contains(args[0], item); }));
}

constinit const TypeSpec kSetType{
    .name = "set",
    .flags = TypeFlags::Subclassable | TypeFlags::Unhashable | TypeFlags::Generic,
    .members = kSetMembers,
    .prepare = define_shared_set_members,
    .repr = set_repr,
    .length = set_length,
    .contains = set_contains,
    .iter = set_iterate,
    .binary = set_binary,
    .in_place = set_in_place,
    .compare = set_compare,
    .operators = "sub and or xor rsub rand ror rxor isub iand ior ixor",
};

constinit const TypeSpec kFrozenSetType{
    .name = "frozenset",
    .flags = TypeFlags::Subclassable | TypeFlags::Generic,
    .members = kFrozenSetMembers,
    .prepare = define_shared_set_members,
    .repr = set_repr,
    .hash = frozen_set_hash,
    .length = set_length,
    .contains = set_contains,
    .iter = set_iterate,
    .binary = set_binary,
    .compare = set_compare,
    .operators = "sub and or xor rsub rand ror rxor",
};

}  // namespace tracelab::python
