#pragma once

#include <cstdint>

#include "python/object/native.h"

namespace tracelab::python {

class Range : public Object {
 public:
  static const TypeSpec kType;

  Range(std::int64_t from, std::int64_t to, std::int64_t by);

  // Wraps around as it goes, which is harmless for any index below `count`.
  [[nodiscard]] std::int64_t at(std::int64_t index) const {
    return static_cast<std::int64_t>(static_cast<std::uint64_t>(start) +
                                     static_cast<std::uint64_t>(index) *
                                         static_cast<std::uint64_t>(step));
  }

  std::int64_t start;
  std::int64_t stop;
  std::int64_t step;
  std::int64_t count = 0;
};

}  // namespace tracelab::python
