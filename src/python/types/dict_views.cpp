#include "python/types/dict_views.h"

#include <array>

#include "python/types/repr_guard.h"
#include "python/types/sequence.h"
#include "python/types/set.h"
#include "python/vm/interpreter.h"

namespace tracelab::python {
namespace {

class DictView : public Object {
 public:
  DictView(Value viewed, DictPart shown) : dict{std::move(viewed)}, part{shown} {}
  void visit_references(Visitor& visit) override { visit(dict); }

  Value dict;
  DictPart part;
};

class DictIterator : public DictView {
 public:
  DictIterator(const Value& viewed, DictPart shown, bool backwards)
      : DictView{viewed, shown},
        backwards_{backwards},
        size_{viewed.cast<Dict>().size()},
        position_{backwards ? viewed.cast<Dict>().end_position() : 0} {}

  Value next(Interpreter& py) {
    if (dict.empty()) return {};
    const auto& table = dict.cast<Dict>();
    if (table.size() != size_) fail(ErrorKind::Runtime, "dictionary changed size during iteration");
    const Dict::Entry* entry = backwards_ ? table.previous(position_) : table.next(position_);
    if (entry == nullptr) return dict = {};
    if (++given_ > size_) fail(ErrorKind::Runtime, "dictionary keys changed during iteration");
    if (part == DictPart::Items) return py.make_tuple({entry->key, entry->value});
    return part == DictPart::Keys ? entry->key : entry->value;
  }

 private:
  bool backwards_;
  std::size_t size_;
  std::size_t position_;
  std::size_t given_ = 0;
};

constexpr TypeSpec dict_iterator_type(const char* name) {
  return {.name = name, .next = [](Interpreter& py, const Value& self) {
            return self.cast<DictIterator>().next(py);
          }};
}

constexpr std::array kDictIterators{dict_iterator_type("dict_keyiterator"),
                                    dict_iterator_type("dict_valueiterator"),
                                    dict_iterator_type("dict_itemiterator")};

Value iterate_view(Interpreter& py, const Value& self, bool backwards) {
  return iterate_dict(py, self.cast<DictView>().dict, self.cast<DictView>().part, backwards);
}

Value view_repr(Interpreter& py, const Value& self) {
  const ReprGuard guard{py, self};
  if (guard.is_repeat()) return py.make_str("...");
  return py.make_str(concat(py.type_name(self), "([", items_repr(py, py.collect(self)), "])"));
}

bool view_contains(Interpreter& py, const Value& self, const Value& item) {
  auto& dict = self.cast<DictView>().dict.cast<Dict>();
  if (self.cast<DictView>().part == DictPart::Keys) return dict.find(py, item) != nullptr;
  const auto* pair = item.as<Tuple>();
  if (pair == nullptr || pair->items.size() != 2) return false;
  const Value* value = dict.find(py, pair->items[0]);
  return value != nullptr && py.equal(Value{*value}, pair->items[1]);
}

bool is_set_like(const Value& value) {
  const auto* view = dynamic_cast<const DictView*>(value.object());
  if (view == nullptr) return as_set(value) != nullptr;
  return view->part != DictPart::Values && dynamic_cast<const DictIterator*>(view) == nullptr;
}

Value view_binary(Interpreter& py, Binary op, const Value& left, const Value& right) {
  if (!is_set_operator(op)) return Value::not_implemented();
  Ref<Set> result = py.make_as<Set>(py.type(kSetType));
  if (op == Binary::And) {
    // By membership, so that items whose values cannot be hashed may be left out.
    const bool left_is_view = as_set(left) == nullptr && is_set_like(left);
    for (const Value& item : py.collect(left_is_view ? right : left)) {
      if (py.contains(left_is_view ? left : right, item)) result->add(py, item);
    }
  } else {
    result->update(py, left);
    result->apply(py, op, right);
  }
  return result;
}

Value view_compare(Interpreter& py, Comparison op, const Value& self, const Value& other) {
  return is_set_like(other) ? compare_as_sets(py, op, self, other) : Value::not_implemented();
}

constexpr NativeDef kDictViewMembers[] = {
    {"__reversed__(self)",
     [](Interpreter& py, Args args) { return iterate_view(py, args[0], true); }},
    {"isdisjoint(self, other, /)", set_is_disjoint},
};

constexpr TypeSpec dict_view_type(const char* name, bool like_a_set) {
  return {
      .name = name,
      .flags = like_a_set ? TypeFlags::Unhashable : TypeFlags::None,
      .members = std::span{kDictViewMembers}.first(like_a_set ? 2 : 1),
      .lacks = "mapping",
      .repr = view_repr,
      .length =
          [](Interpreter&, const Value& self) {
            return static_cast<std::int64_t>(self.cast<DictView>().dict.cast<Dict>().size());
          },
      .contains = like_a_set ? view_contains : nullptr,
      .iter = [](Interpreter& py, const Value& self) { return iterate_view(py, self, false); },
      .binary = like_a_set ? view_binary : nullptr,
      .compare = like_a_set ? view_compare : nullptr,
      .operators = "sub and or xor rsub rand ror rxor",
  };
}

constexpr std::array kDictViews{dict_view_type("dict_keys", true),
                                dict_view_type("dict_values", false),
                                dict_view_type("dict_items", true)};

}  // namespace

Value make_dict_view(Interpreter& py, const Value& dict, DictPart part) {
  return py.make_as<DictView>(py.type(kDictViews[static_cast<std::size_t>(part)]), dict, part);
}

Value iterate_dict(Interpreter& py, const Value& dict, DictPart part, bool backwards) {
  Type& type = py.type(kDictIterators[static_cast<std::size_t>(part)]);
  return py.make_as<DictIterator>(type, dict, part, backwards);
}

}  // namespace tracelab::python
