#include "python/types/sequence.h"

#include <iterator>

#include "python/types/cursor.h"
#include "python/types/indexing.h"
#include "python/types/repr_guard.h"
#include "python/vm/interpreter.h"

namespace tracelab::python {
namespace {

bool is_list_value(const Value& value) { return value.as<List>() != nullptr; }

Value sequence_like(Interpreter& py, const Value& model, std::vector<Value> items) {
  if (is_list_value(model)) return py.make_list(std::move(items));
  return py.make_tuple(std::move(items));
}

bool are_same_kind(const Value& left, const Value& right) {
  return as_sequence(left) != nullptr && as_sequence(right) != nullptr &&
         is_list_value(left) == is_list_value(right);
}

Value next_in_sequence(Interpreter& /*py*/, const Value& self) {
  auto& cursor = self.cast<Cursor>();
  if (cursor.source.empty()) return {};
  const std::vector<Value>& items = cursor.source.cast<Sequence>().items;
  if (cursor.position >= std::ssize(items)) return cursor.finish();
  return items[static_cast<std::size_t>(cursor.position++)];
}

constinit const TypeSpec kListIterator{.name = "list_iterator", .next = next_in_sequence};
constinit const TypeSpec kTupleIterator{.name = "tuple_iterator", .next = next_in_sequence};

}  // namespace

std::string items_repr(Interpreter& py, const std::vector<Value>& items) {
  std::string text;
  for (std::size_t i = 0; i < items.size(); ++i) {
    py.spend(1);
    if (i > 0) text += ", ";
    text += py.repr(Value{items[i]});
    check_allocation(std::ssize(text));
  }
  return text;
}

Value sequence_repr(Interpreter& py, const Value& self) {
  const ReprGuard guard{py, self};
  const std::vector<Value>& items = self.cast<Sequence>().items;
  const std::string text = guard.is_repeat() ? "..." : items_repr(py, items);
  if (is_list_value(self)) return py.make_str(concat("[", text, "]"));
  return py.make_str(concat("(", text, items.size() == 1 && !guard.is_repeat() ? ",)" : ")"));
}

std::int64_t sequence_length(Interpreter& /*py*/, const Value& self) {
  return std::ssize(self.cast<Sequence>().items);
}

Value sequence_item(Interpreter& py, const Value& self, const Value& key) {
  const std::vector<Value>& items = self.cast<Sequence>().items;
  const auto* slice = key.as<Slice>();
  if (slice == nullptr) {
    const char* what = is_list_value(self) ? "list" : "tuple";
    const std::int64_t index = subscript_index(py, key, what);
    return items[checked_position(index, std::ssize(items), what)];
  }
  const SliceBounds bounds{py, *slice};
  const SliceRange range = bounds.within(std::ssize(items));
  std::vector<Value> chosen;
  chosen.reserve(static_cast<std::size_t>(range.count));
  for (std::int64_t i = 0; i < range.count; ++i) chosen.push_back(items[range.at(i)]);
  py.spend(range.count);
  return sequence_like(py, self, std::move(chosen));
}

std::int64_t find_item(Interpreter& py, const Sequence& sequence, const Value& item,
                       std::int64_t start, std::int64_t stop) {
  for (std::int64_t i = start; i < stop && i < std::ssize(sequence.items); ++i) {
    if (py.equal(Value{sequence.items[static_cast<std::size_t>(i)]}, item)) return i;
    py.spend(1);
  }
  return -1;
}

bool sequence_contains(Interpreter& py, const Value& self, const Value& item) {
  return find_item(py, self.cast<Sequence>(), item) >= 0;
}

Value sequence_index(Interpreter& py, Args args) {
  const SliceRange range = SliceBounds{py, args[2], args[3]}.within(sequence_length(py, args[0]));
  const std::int64_t found = find_item(py, args.self<Sequence>(), args[1], range.start, range.stop);
  if (found >= 0) return Value::integer(found);
  if (is_list_value(args[0])) fail(ErrorKind::Value, py.repr(args[1]), " is not in list");
  fail(ErrorKind::Value, "tuple.index(x): x not in tuple");
}

Value sequence_count(Interpreter& py, Args args) {
  std::int64_t count = 0;
  for (std::int64_t at = find_item(py, args.self<Sequence>(), args[1]); at >= 0; ++count) {
    at = find_item(py, args.self<Sequence>(), args[1], at + 1);
  }
  return Value::integer(count);
}

Value sequence_iterate(Interpreter& py, const Value& self) {
  return make_cursor(py, is_list_value(self) ? kListIterator : kTupleIterator, self);
}

void append_items(Interpreter& py, std::vector<Value>& items, std::vector<Value> more) {
  check_allocation(std::ssize(items) + std::ssize(more), sizeof(Value));
  py.spend(std::ssize(more));
  for (Value& item : more) items.push_back(std::move(item));
}

std::vector<Value> repeated_items(Interpreter& py, const Value& sequence, std::int64_t count) {
  const std::vector<Value>& items = sequence.cast<Sequence>().items;
  if (items.empty()) return {};
  check_allocation(count, std::ssize(items) * std::int64_t{sizeof(Value)});
  std::vector<Value> repeated;
  repeated.reserve(items.size() * static_cast<std::size_t>(count));
  for (; count > 0; --count) {
    for (const Value& item : items) repeated.push_back(item);
  }
  py.spend(std::ssize(repeated));
  return repeated;
}

Value sequence_binary(Interpreter& py, Binary op, const Value& left, const Value& right) {
  if (op == Binary::Multiply) {
    const bool on_left = as_sequence(left) != nullptr;
    return repeat_sequence(py, on_left ? left : right, on_left ? right : left,
                           [](Interpreter& in, const Value& sequence, std::int64_t count) {
                             return sequence_like(in, sequence,
                                                  repeated_items(in, sequence, count));
                           });
  }
  if (op != Binary::Add || !are_same_kind(left, right)) return Value::not_implemented();
  std::vector<Value> items = left.cast<Sequence>().items;
  py.spend(std::ssize(items));
  append_items(py, items, right.cast<Sequence>().items);
  return sequence_like(py, left, std::move(items));
}

Value sequence_compare(Interpreter& py, Comparison op, const Value& self, const Value& other) {
  if (!are_same_kind(self, other)) return Value::not_implemented();
  const DepthGuard depth;
  const std::vector<Value>& left = self.cast<Sequence>().items;
  const std::vector<Value>& right = other.cast<Sequence>().items;
  const bool is_equality = op == Comparison::Equal || op == Comparison::NotEqual;
  // Tuples of different lengths still compare their items, which shows when that raises.
  const bool decided = is_equality && is_list_value(self) && left.size() != right.size();
  for (std::size_t i = 0; !decided && i < left.size() && i < right.size(); ++i) {
    const Value a = left[i];
    const Value b = right[i];
    py.spend(1);
    if (py.equal(a, b)) continue;
    return is_equality ? Value::boolean(op == Comparison::NotEqual) : py.compare(op, a, b);
  }
  return Value::boolean(holds(op, left.size(), right.size()));
}

}  // namespace tracelab::python
