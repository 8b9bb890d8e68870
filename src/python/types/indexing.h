#pragma once

// What all sequences do with subscripts and repeat counts.

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "python/object/containers.h"

namespace tracelab::python {

// A slice applied to a sequence of some length.
struct SliceRange {
  std::int64_t start = 0;
  std::int64_t stop = 0;
  std::int64_t step = 1;
  std::int64_t count = 0;

  [[nodiscard]] std::size_t at(std::int64_t index) const {
    return static_cast<std::size_t>(start + index * step);
  }
};

// A slice's members as integers. Reading them may run Python, so take a list's length afterwards.
class SliceBounds {
 public:
  SliceBounds(Interpreter& py, const Value& start, const Value& stop,
              const Value& step = Value::none());
  SliceBounds(Interpreter& py, const Slice& slice)
      : SliceBounds{py, slice.start, slice.stop, slice.step} {}

  [[nodiscard]] SliceRange within(std::int64_t length) const;

 private:
  std::int64_t step_;
  std::int64_t start_;
  std::int64_t stop_;
};

// A subscript that is no slice. `what` names the sequence in errors: "list".
std::int64_t subscript_index(Interpreter& py, const Value& key, std::string_view what);
// The position that an index stands for, counting a negative one from the end.
std::size_t checked_position(std::int64_t index, std::int64_t length, std::string_view what);

// Numbers come before sequences in Python, so `[1] * tensor` is the tensor's to answer. Gives what
// the method `reflected` of `other` does, or empty if that leaves the operation to the sequence.
Value reflected_result(Interpreter& py, std::string_view reflected, const Value& other,
                       const Value& sequence);

// `sequence * count`. A negative count reaches `repeat` as zero.
using Repeat = Value (*)(Interpreter& py, const Value& sequence, std::int64_t count);
Value repeat_sequence(Interpreter& py, const Value& sequence, const Value& count, Repeat repeat);

}  // namespace tracelab::python
