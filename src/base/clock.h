#pragma once

#include <chrono>

namespace tracelab {

// The steady clock, which the executor reads around every large op.
struct Clock {
  using duration = std::chrono::nanoseconds;
  using time_point = std::chrono::time_point<std::chrono::steady_clock, duration>;

  static time_point now();
};

}  // namespace tracelab
