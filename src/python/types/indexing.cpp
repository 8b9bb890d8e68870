#include "python/types/indexing.h"

#include <algorithm>

#include "python/types/numbers.h"
#include "python/vm/interpreter.h"

namespace tracelab::python {
namespace {

std::int64_t slice_member(Interpreter& py, const Value& member, std::int64_t if_none) {
  if (member.is_none()) return if_none;
  if (!is_index(py, member)) {
    fail(ErrorKind::Type, "slice indices must be integers or None or have an __index__ method");
  }
  return to_clamped_index(py, member);
}

Value slice_members(Interpreter& py, const Value& self) {
  const auto& slice = self.cast<Slice>();
  return py.make_tuple({slice.start, slice.stop, slice.step});
}

Value slice_new(Interpreter& py, Args args) {
  if (args[2].empty()) return py.make<Slice>(Value::none(), args[1], Value::none());
  return py.make<Slice>(args[1], args[2], args[3]);
}

Value slice_indices(Interpreter& py, Args args) {
  const std::int64_t length = to_index(py, args[1]);
  if (length < 0) fail(ErrorKind::Value, "length should not be negative");
  const SliceRange range = SliceBounds{py, args.self<Slice>()}.within(length);
  return py.make_tuple(
      {Value::integer(range.start), Value::integer(range.stop), Value::integer(range.step)});
}

constexpr NativeDef kSliceMembers[] = {
    {"__new__(cls, start, stop=?, step=None, /)", slice_new},
    {"@property start(self)", [](Interpreter&, Args args) { return args.self<Slice>().start; }},
    {"@property stop(self)", [](Interpreter&, Args args) { return args.self<Slice>().stop; }},
    {"@property step(self)", [](Interpreter&, Args args) { return args.self<Slice>().step; }},
    {"indices(self, length, /)", slice_indices},
};

}  // namespace

SliceBounds::SliceBounds(Interpreter& py, const Value& start, const Value& stop, const Value& step)
    : step_{slice_member(py, step, 1)},
      start_{slice_member(py, start, step_ < 0 ? INT64_MAX : 0)},
      stop_{slice_member(py, stop, step_ < 0 ? INT64_MIN : INT64_MAX)} {
  if (step_ == 0) fail(ErrorKind::Value, "slice step cannot be zero");
}

SliceRange SliceBounds::within(std::int64_t length) const {
  const std::int64_t shift = step_ < 0 ? -1 : 0;
  const auto place = [&](std::int64_t index) {
    return std::clamp(index < 0 ? index + length : index, shift, length + shift);
  };
  const std::int64_t start = place(start_);
  const std::int64_t stop = place(stop_);
  const std::int64_t distance = step_ < 0 ? start - stop : stop - start;
  return {start, stop, step_, distance > 0 ? (distance - 1) / std::abs(step_) + 1 : 0};
}

std::int64_t subscript_index(Interpreter& py, const Value& key, std::string_view what) {
  if (!is_index(py, key)) {
    fail(ErrorKind::Type, what, " indices must be integers or slices, not ", py.type_name(key));
  }
  return to_clamped_index(py, key);
}

std::size_t checked_position(std::int64_t index, std::int64_t length, std::string_view what) {
  if (index < -length || index >= length) fail(ErrorKind::Index, what, " index out of range");
  return static_cast<std::size_t>(index < 0 ? index + length : index);
}

Value reflected_result(Interpreter& py, std::string_view reflected, const Value& other,
                       const Value& sequence) {
  const bool is_sequence =
      as_sequence(other) != nullptr || other.as<Str>() != nullptr || other.as<Bytes>() != nullptr;
  if (!other.is_object() || is_sequence) return {};
  Value result = py.call_special(other, reflected, {sequence});
  return result.is_not_implemented() ? Value{} : result;
}

Value repeat_sequence(Interpreter& py, const Value& sequence, const Value& count, Repeat repeat) {
  if (Value result = reflected_result(py, "__rmul__", count, sequence); !result.empty()) {
    return result;
  }
  if (!is_index(py, count)) {
    fail(ErrorKind::Type, "can't multiply sequence by non-int of type '", py.type_name(count), "'");
  }
  return repeat(py, sequence, std::max<std::int64_t>(to_index(py, count), 0));
}

constinit const TypeSpec Slice::kType{
    .name = "slice",
    .members = kSliceMembers,
    .repr = [](Interpreter& py, const Value& self) -> Value {
      return py.make_str("slice" + py.repr(slice_members(py, self)));
    },
    .hash = [](Interpreter& py, const Value& self) { return py.hash(slice_members(py, self)); },
    .compare =
        [](Interpreter& py, Comparison op, const Value& self, const Value& other) {
          if (other.as<Slice>() == nullptr) return Value::not_implemented();
          return py.compare(op, slice_members(py, self), slice_members(py, other));
        },
};

}  // namespace tracelab::python
