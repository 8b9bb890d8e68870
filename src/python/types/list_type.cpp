// Freeing an item can run Python, so whatever leaves a list is kept until the list is whole again.
#include <algorithm>

#include "python/types/consumer.h"
#include "python/types/cursor.h"
#include "python/types/indexing.h"
#include "python/types/numbers.h"
#include "python/types/sequence.h"
#include "python/vm/interpreter.h"

namespace tracelab::python {
namespace {

Value take_list_item(Interpreter& py, List& list, std::size_t position) {
  Value item = std::move(list.items[position]);
  list.items.erase(list.items.begin() + static_cast<std::ptrdiff_t>(position));
  py.spend(static_cast<std::int64_t>(list.items.size() - position) / 8);
  return item;
}

void replace_stretch(Interpreter& py, List& list, const SliceRange& range,
                     std::vector<Value> with) {
  const auto start = list.items.begin() + static_cast<std::ptrdiff_t>(range.start);
  std::vector<Value> items(list.items.begin(), start);
  append_items(py, items, std::move(with));
  append_items(py, items, {start + static_cast<std::ptrdiff_t>(range.count), list.items.end()});
  list.items.swap(items);
}

void list_set_item(Interpreter& py, const Value& self, const Value& key, const Value& item) {
  auto& list = self.cast<List>();
  const auto* slice = key.as<Slice>();
  if (slice == nullptr) {
    const std::int64_t index = subscript_index(py, key, "list");
    list.items[checked_position(index, std::ssize(list.items), "list assignment")] = item;
    return;
  }
  const SliceBounds bounds{py, *slice};
  std::vector<Value> items = py.collect(item);
  const SliceRange range = bounds.within(std::ssize(list.items));
  if (range.count == std::ssize(items)) {
    std::int64_t i = 0;
    for (Value& replacement : items) std::swap(list.items[range.at(i++)], replacement);
  } else if (range.step == 1) {
    replace_stretch(py, list, range, std::move(items));
  } else {
    fail(ErrorKind::Value, "attempt to assign sequence of size ", items.size(),
         " to extended slice of size ", range.count);
  }
}

void list_delete_item(Interpreter& py, const Value& self, const Value& key) {
  auto& list = self.cast<List>();
  const auto* slice = key.as<Slice>();
  if (slice == nullptr) {
    const std::int64_t index = subscript_index(py, key, "list");
    take_list_item(py, list, checked_position(index, std::ssize(list.items), "list assignment"));
    return;
  }
  const SliceBounds bounds{py, *slice};
  const SliceRange range = bounds.within(std::ssize(list.items));
  py.spend(std::ssize(list.items) / 8);
  std::vector<Value> removed;
  removed.reserve(range.count);
  for (std::int64_t i = 0; i < range.count; ++i)
    removed.push_back(std::move(list.items[range.at(i)]));
  std::erase_if(list.items, [](const Value& item) { return item.empty(); });
}

void extend_list(Interpreter& py, List& list, const Value& iterable) {
  if (iterable.object() == &list || py.is_exactly(iterable, List::kType) ||
      py.is_exactly(iterable, Tuple::kType)) {
    append_items(py, list.items, iterable.cast<Sequence>().items);
    return;
  }
  // One at a time, since a generator may look at the list.
  const Value iterator = py.iterate(iterable);
  for (Value item = py.next(iterator); !item.empty(); item = py.next(iterator)) {
    check_allocation(std::ssize(list.items), sizeof(Value));
    list.items.push_back(std::move(item));
  }
}

Value list_in_place(Interpreter& py, Binary op, const Value& self, const Value& other) {
  if (op == Binary::Multiply) {
    return repeat_sequence(py, self, other,
                           [](Interpreter& in, const Value& list, std::int64_t count) {
                             repeated_items(in, list, count).swap(list.cast<List>().items);
                             return list;
                           });
  }
  if (op != Binary::Add) return Value::not_implemented();
  if (Value sum = reflected_result(py, "__radd__", other, self); !sum.empty()) return sum;
  extend_list(py, self.cast<List>(), other);
  return self;
}

Value list_clear(Interpreter& /*py*/, Args args) {
  std::vector<Value>{}.swap(args.self<List>().items);
  return Value::none();
}

Value list_initialize(Interpreter& py, Args args) {
  list_clear(py, args);
  return begin_collect(py, args[1], args[0],
                       [](Interpreter&, const Value& list, std::vector<Value> items) {
                         list.cast<List>().items.swap(items);
                         return Value::none();
                       });
}

Value list_extend(Interpreter& py, Args args) {
  extend_list(py, args.self<List>(), args[1]);
  return Value::none();
}

Value list_append(Interpreter& /*py*/, Args args) {
  std::vector<Value>& items = args.self<List>().items;
  if (items.size() == items.capacity()) check_allocation(std::ssize(items) + 1, sizeof(Value));
  items.push_back(args[1]);
  return Value::none();
}

Value list_insert(Interpreter& py, Args args) {
  const SliceBounds bounds{py, Value::integer(to_index(py, args[1])), Value::none()};
  std::vector<Value>& items = args.self<List>().items;
  const SliceRange after = bounds.within(std::ssize(items));
  items.insert(items.begin() + static_cast<std::ptrdiff_t>(after.start), args[2]);
  py.spend(after.count / 8);
  return Value::none();
}

Value list_pop(Interpreter& py, Args args) {
  auto& list = args.self<List>();
  const std::int64_t index = to_index(py, args[1]);
  if (list.items.empty()) fail(ErrorKind::Index, "pop from empty list");
  return take_list_item(py, list, checked_position(index, std::ssize(list.items), "pop"));
}

Value list_remove(Interpreter& py, Args args) {
  const std::int64_t found = find_item(py, args.self<List>(), args[1]);
  if (found < 0) fail(ErrorKind::Value, "list.remove(x): x not in list");
  list_delete_item(py, args[0], Value::integer(found));
  return Value::none();
}

Value list_sort(Interpreter& py, Args args) {
  std::vector<Value>& items = args.self<List>().items;
  std::vector<Value> sorted = sorted_items(py, items, args[1], py.truth(args[2]));
  if (sorted.size() != items.size()) fail(ErrorKind::Value, "list modified during sort");
  items.swap(sorted);
  return Value::none();
}

Value previous_in_list(Interpreter& /*py*/, const Value& self) {
  auto& cursor = self.cast<Cursor>();
  if (cursor.source.empty()) return {};
  const std::vector<Value>& items = cursor.source.cast<List>().items;
  if (cursor.position == 0 || cursor.position > std::ssize(items)) return cursor.finish();
  return items[static_cast<std::size_t>(--cursor.position)];
}

constinit const TypeSpec kListReverseIterator{.name = "list_reverseiterator",
                                              .next = previous_in_list};

constexpr NativeDef kListMembers[] = {
    {"__new__(cls, ...)",
     [](Interpreter& py, Args args) -> Value { return py.make_as<List>(args.self<Type>()); }},
    {"__init__(self, iterable=(), /)", list_initialize},
    {"__reversed__(self)",
     [](Interpreter& py, Args args) {
       return make_cursor(py, kListReverseIterator, args[0], sequence_length(py, args[0]));
     }},
    {"append(self, object, /)", list_append},
    {"clear(self)", list_clear},
    {"copy(self)",
     [](Interpreter& py, Args args) -> Value { return py.make_list(args.self<List>().items); }},
    {"count(self, value, /)", sequence_count},
    {"extend(self, iterable, /)", list_extend},
    {"index(self, value, start=None, stop=None, /)", sequence_index},
    {"insert(self, index, object, /)", list_insert},
    {"pop(self, index=-1, /)", list_pop},
    {"remove(self, value, /)", list_remove},
    {"reverse(self)",
     [](Interpreter& py, Args args) {
       py.spend(sequence_length(py, args[0]) / 8);
       std::ranges::reverse(args.self<List>().items);
       return Value::none();
     }},
    {"sort(self, *, key=None, reverse=False)", list_sort},
};

}  // namespace

constinit const TypeSpec List::kType{
    .name = "list",
    .flags = TypeFlags::Subclassable | TypeFlags::Unhashable | TypeFlags::Generic,
    .members = kListMembers,
    .repr = sequence_repr,
    .length = sequence_length,
    .get_item = sequence_item,
    .set_item = list_set_item,
    .delete_item = list_delete_item,
    .contains = sequence_contains,
    .iter = sequence_iterate,
    .binary = sequence_binary,
    .in_place = list_in_place,
    .compare = sequence_compare,
    .operators = "add mul rmul iadd imul",
};

}  // namespace tracelab::python
