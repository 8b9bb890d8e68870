#pragma once

#include <chrono>
#include <cstdint>

#include "python/vm/embedding.h"

namespace tracelab::python {

// Counts a run's steps against its fuel and budgets. The VM only counts down; all else is looked at
// when the count runs out, every few thousand steps.
class Meter {
 public:
  explicit Meter(const InterpreterOptions& options) : options_{options} {}

  void start_run();
  // The time between a stop and the next start is not charged.
  void start_slice(std::int64_t fuel);
  void stop_slice();

  void tick() { --countdown_; }
  [[nodiscard]] bool is_due() const { return countdown_ <= 0; }
  // Makes the meter due, so that the VM stops at its next safe point.
  void interrupt();
  // Books the steps taken and starts a new count. Throws a Halt for a budget, or for Stop.
  void settle();
  void spend(std::int64_t steps);
  void count_output(std::int64_t bytes);

  [[nodiscard]] std::int64_t fuel() const { return fuel_ - (granted_ - countdown_); }

  static constexpr std::int64_t kInterval = 4096;

 private:
  using Clock = std::chrono::steady_clock;

  void book();
  void check_time();

  const InterpreterOptions& options_;
  std::int64_t countdown_ = 0;
  std::int64_t granted_ = 0;
  std::int64_t fuel_ = 0;
  std::int64_t steps_ = 0;
  std::int64_t next_time_check_ = 0;
  std::int64_t output_bytes_ = 0;
  Clock::duration elapsed_{};
  Clock::time_point slice_start_ = Clock::now();
};

}  // namespace tracelab::python
