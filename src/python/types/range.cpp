#include "python/types/range.h"

#include "python/types/cursor.h"
#include "python/types/indexing.h"
#include "python/types/numbers.h"
#include "python/vm/interpreter.h"

namespace tracelab::python {
namespace {

std::int64_t range_bound(const BigInt& bound) {
  if (const auto small = bound.to_int64()) return *small;
  unsupported("a range() beyond 64 bits");
}

std::uint64_t distance_between(std::int64_t a, std::int64_t b) {
  const std::uint64_t difference = static_cast<std::uint64_t>(a) - static_cast<std::uint64_t>(b);
  return a < b ? 0 - difference : difference;
}

Value range_new(Interpreter& py, Args args) {
  const auto bound = [&](const Value& value) {
    return value.is_int() ? value.as_int() : range_bound(to_big_index(py, value));
  };
  const std::int64_t first = bound(args[1]);
  if (args[2].empty()) return py.make<Range>(0, first, 1);
  const std::int64_t stop = bound(args[2]);
  return py.make<Range>(first, stop, bound(args[3]));
}

Value range_item(Interpreter& py, const Value& self, const Value& key) {
  const auto& range = self.cast<Range>();
  if (const auto* slice = key.as<Slice>()) {
    const SliceRange part = SliceBounds{py, *slice}.within(range.count);
    const BigInt step = range.step;
    return py.make<Range>(range_bound(step * part.start + range.start),
                          range_bound(step * part.stop + range.start),
                          range_bound(step * part.step));
  }
  const std::int64_t index = subscript_index(py, key, "range");
  checked_position(index, range.count, "range object");
  return Value::integer(range.at(index < 0 ? index + range.count : index));
}

// The position of `item`, or -1.
std::int64_t find_in_range(Interpreter& py, const Range& range, const Value& item) {
  if (item.is_int()) {
    const std::uint64_t steps =
        distance_between(item.as_int(), range.start) / distance_between(range.step, 0);
    const auto index = static_cast<std::int64_t>(steps);
    return std::cmp_less(steps, range.count) && range.at(index) == item.as_int() ? index : -1;
  }
  for (std::int64_t i = 0; i < range.count; ++i) {
    if (py.equal(Value::integer(range.at(i)), item)) return i;
    py.spend(1);
  }
  return -1;
}

Value range_index(Interpreter& py, Args args) {
  const std::int64_t found = find_in_range(py, args.self<Range>(), args[1]);
  if (found < 0) fail(ErrorKind::Value, py.repr(args[1]), " is not in range");
  return Value::integer(found);
}

// What decides whether two ranges give the same numbers.
Value range_identity(Interpreter& py, const Value& self) {
  const auto& range = self.cast<Range>();
  return py.make_tuple({Value::integer(range.count),
                        range.count > 0 ? Value::integer(range.start) : Value::none(),
                        range.count > 1 ? Value::integer(range.step) : Value::none()});
}

Value range_compare(Interpreter& py, Comparison op, const Value& self, const Value& other) {
  if (other.as<Range>() == nullptr || (op != Comparison::Equal && op != Comparison::NotEqual)) {
    return Value::not_implemented();
  }
  return py.compare(op, range_identity(py, self), range_identity(py, other));
}

// The cursor moves towards its extent, from either side.
Value next_in_range(Interpreter& /*py*/, const Value& self) {
  auto& cursor = self.cast<Cursor>();
  if (cursor.position == cursor.extent) return {};
  const std::int64_t index =
      cursor.position < cursor.extent ? cursor.position++ : --cursor.position;
  return Value::integer(cursor.source.cast<Range>().at(index));
}

constinit const TypeSpec kRangeIterator{.name = "range_iterator", .next = next_in_range};

constexpr NativeDef kRangeMembers[] = {
    {"__new__(cls, start, stop=?, step=1, /)", range_new},
    {"@property start(self)",
     [](Interpreter&, Args args) { return Value::integer(args.self<Range>().start); }},
    {"@property stop(self)",
     [](Interpreter&, Args args) { return Value::integer(args.self<Range>().stop); }},
    {"@property step(self)",
     [](Interpreter&, Args args) { return Value::integer(args.self<Range>().step); }},
    {"__reversed__(self)",
     [](Interpreter& py, Args args) {
       return make_cursor(py, kRangeIterator, args[0], args.self<Range>().count, 0);
     }},
    {"index(self, value, /)", range_index},
    {"count(self, value, /)",
     [](Interpreter& py, Args args) {
       return Value::integer(py.contains(args[0], args[1]) ? 1 : 0);
     }},
};

}  // namespace

Range::Range(std::int64_t from, std::int64_t to, std::int64_t by)
    : start{from}, stop{to}, step{by} {
  if (step == 0) fail(ErrorKind::Value, "range() arg 3 must not be zero");
  if (step > 0 ? start >= stop : start <= stop) return;
  const std::uint64_t steps = (distance_between(start, stop) - 1) / distance_between(step, 0);
  if (steps >= INT64_MAX) unsupported("a range() beyond 64 bits");
  count = static_cast<std::int64_t>(steps) + 1;
}

constinit const TypeSpec Range::kType{
    .name = "range",
    .members = kRangeMembers,
    .repr = [](Interpreter& py, const Value& self) -> Value {
      const auto& range = self.cast<Range>();
      const std::string step = range.step == 1 ? "" : concat(", ", range.step);
      return py.make_str(concat("range(", range.start, ", ", range.stop, step, ")"));
    },
    .hash = [](Interpreter& py, const Value& self) { return py.hash(range_identity(py, self)); },
    .length = [](Interpreter&, const Value& self) { return self.cast<Range>().count; },
    .get_item = range_item,
    .contains = [](Interpreter& py, const Value& self,
                   const Value& item) { return find_in_range(py, self.cast<Range>(), item) >= 0; },
    .iter =
        [](Interpreter& py, const Value& self) {
          return make_cursor(py, kRangeIterator, self, 0, self.cast<Range>().count);
        },
    .compare = range_compare,
};

}  // namespace tracelab::python
