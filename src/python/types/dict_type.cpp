#include "python/types/dict_views.h"
#include "python/types/repr_guard.h"
#include "python/vm/interpreter.h"

namespace tracelab::python {
namespace {

Value dict_repr(Interpreter& py, const Value& self) {
  const ReprGuard guard{py, self};
  if (guard.is_repeat()) return py.make_str("{...}");
  std::string text;
  for (std::size_t at = 0; const auto* found = self.cast<Dict>().next(at);) {
    const Dict::Entry entry = *found;
    py.spend(1);
    text += concat(text.empty() ? "" : ", ", py.repr(entry.key), ": ");
    text += py.repr(entry.value);
    check_allocation(std::ssize(text));
  }
  return py.make_str(concat("{", text, "}"));
}

Value dict_item(Interpreter& py, const Value& self, const Value& key) {
  if (const Value* value = self.cast<Dict>().find(py, key)) return *value;
  if (Value value = py.call_special(self, "__missing__", {key}); !value.empty()) return value;
  py.raise("KeyError", {key});
}

void dict_delete_item(Interpreter& py, const Value& self, const Value& key) {
  if (self.cast<Dict>().remove(py, key).empty()) py.raise("KeyError", {key});
}

// From a dict, anything with keys(), or pairs.
void merge_into_dict(Interpreter& py, Dict& dict, const Value& source) {
  const auto* other = source.as<Dict>();
  if (other != nullptr && py.type_of(source).special(Special::Iter).slots != nullptr) {
    if (other != &dict) dict.update(py, *other);
  } else if (const Value keys = py.find_attribute(source, "keys"); !keys.empty()) {
    for (const Value& key : py.collect(py.call(keys))) dict.set(py, key, py.get_item(source, key));
  } else {
    const Value iterator = py.iterate(source);
    for (Value item = py.next(iterator); !item.empty(); item = py.next(iterator)) {
      const std::vector<Value> pair = py.collect(item);
      if (pair.size() != 2) {
        fail(ErrorKind::Value, "dictionary update sequence element has length ", pair.size(),
             "; 2 is required");
      }
      dict.set(py, pair[0], pair[1]);
    }
  }
}

Value dict_update(Interpreter& py, Args args) {
  if (!args[1].empty()) merge_into_dict(py, args.self<Dict>(), args[1]);
  args.self<Dict>().update(py, args[2].cast<Dict>());
  return Value::none();
}

Value copied_dict(Interpreter& py, const Value& source) {
  Ref<Dict> copy = py.make_dict();
  merge_into_dict(py, *copy, source);
  return copy;
}

Value dict_in_place(Interpreter& py, Binary op, const Value& self, const Value& other) {
  if (op != Binary::Or) return Value::not_implemented();
  merge_into_dict(py, self.cast<Dict>(), other);
  return self;
}

Value dict_binary(Interpreter& py, Binary op, const Value& left, const Value& right) {
  if (left.as<Dict>() == nullptr || right.as<Dict>() == nullptr) return Value::not_implemented();
  return dict_in_place(py, op, copied_dict(py, left), right);
}

bool are_equal_dicts(Interpreter& py, const Dict& left, Dict& right) {
  if (left.size() != right.size()) return false;
  const DepthGuard depth;
  for (std::size_t at = 0; const auto* found = left.next(at);) {
    const Dict::Entry entry = *found;
    py.spend(1);
    const Value* value = right.find(py, entry.key);
    if (value == nullptr || !py.equal(entry.value, Value{*value})) return false;
  }
  return true;
}

Value dict_compare(Interpreter& py, Comparison op, const Value& self, const Value& other) {
  if (other.as<Dict>() == nullptr || (op != Comparison::Equal && op != Comparison::NotEqual)) {
    return Value::not_implemented();
  }
  return Value::boolean(are_equal_dicts(py, self.cast<Dict>(), other.cast<Dict>()) ==
                        (op == Comparison::Equal));
}

Value dict_get(Interpreter& py, Args args) {
  const Value* value = args.self<Dict>().find(py, args[1]);
  return value != nullptr ? *value : args[2];
}

Value dict_set_default(Interpreter& py, Args args) {
  if (const Value* value = args.self<Dict>().find(py, args[1])) return *value;
  args.self<Dict>().set(py, args[1], args[2]);
  return args[2];
}

Value dict_pop(Interpreter& py, Args args) {
  if (Value value = args.self<Dict>().remove(py, args[1]); !value.empty()) return value;
  if (args[2].empty()) py.raise("KeyError", {args[1]});
  return args[2];
}

Value dict_pop_item(Interpreter& py, Args args) {
  if (args.self<Dict>().size() == 0) {
    py.raise("KeyError", {py.make_str("popitem(): dictionary is empty")});
  }
  const Dict::Entry entry = args.self<Dict>().pop_last();
  return py.make_tuple({entry.key, entry.value});
}

Value dict_from_keys(Interpreter& py, Args args) {
  Value dict = py.call(args[0]);
  for (const Value& key : py.collect(args[1])) py.set_item(dict, key, args[2]);
  return dict;
}

Value dict_view(Interpreter& py, Args args) {
  return make_dict_view(py, args[0], static_cast<DictPart>(args.data));
}

constexpr NativeDef kDictMembers[] = {
    {"__new__(cls, ...)",
     [](Interpreter& py, Args args) -> Value { return py.make_as<Dict>(args.self<Type>()); }},
    {"__init__(self, other=?, /, **items)", dict_update},
    {"__reversed__(self)",
     [](Interpreter& py, Args args) { return iterate_dict(py, args[0], DictPart::Keys, true); }},
    {"clear(self)",
     [](Interpreter&, Args args) {
       args.self<Dict>().clear();
       return Value::none();
     }},
    {"copy(self)", [](Interpreter& py, Args args) { return copied_dict(py, args[0]); }},
    {"@classmethod fromkeys(cls, iterable, value=None, /)", dict_from_keys},
    {"get(self, key, default=None, /)", dict_get},
    {"keys(self)", dict_view, static_cast<int>(DictPart::Keys)},
    {"values(self)", dict_view, static_cast<int>(DictPart::Values)},
    {"items(self)", dict_view, static_cast<int>(DictPart::Items)},
    {"pop(self, key, default=?, /)", dict_pop},
    {"popitem(self)", dict_pop_item},
    {"setdefault(self, key, default=None, /)", dict_set_default},
    {"update(self, other=?, /, **items)", dict_update},
};

}  // namespace

constinit const TypeSpec Dict::kType{
    .name = "dict",
    .flags = TypeFlags::Subclassable | TypeFlags::Unhashable | TypeFlags::Generic,
    .members = kDictMembers,
    .repr = dict_repr,
    .length = [](Interpreter&,
                 const Value& self) { return static_cast<std::int64_t>(self.cast<Dict>().size()); },
    .get_item = dict_item,
    .set_item = [](Interpreter& py, const Value& self, const Value& key,
                   const Value& item) { self.cast<Dict>().set(py, key, item); },
    .delete_item = dict_delete_item,
    .contains = [](Interpreter& py, const Value& self,
                   const Value& key) { return self.cast<Dict>().find(py, key) != nullptr; },
    .iter = [](Interpreter& py,
               const Value& self) { return iterate_dict(py, self, DictPart::Keys); },
    .binary = dict_binary,
    .in_place = dict_in_place,
    .compare = dict_compare,
    .operators = "or ror ior",
};

}  // namespace tracelab::python
