#pragma once

#include <cstdint>

#include "python/vm/embedding.h"

namespace tracelab::python {

// Counts a run's steps against its fuel and budgets. The VM only counts down; all else is looked at
// when the count runs out, every few thousand steps.
class Meter {
 public:
  explicit Meter(const InterpreterOptions& options);

  void start_run();
  void start_slice(std::int64_t fuel);
  // Takes away the fuel that is left, so that the VM pauses as soon as it can.
  void end_slice();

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
  void book();
  void check_time();

  const InterpreterOptions& options_;
  std::int64_t countdown_ = 0;
  std::int64_t granted_ = 0;
  std::int64_t fuel_ = 0;
  std::int64_t steps_ = 0;
  std::int64_t next_time_check_ = 0;
  std::int64_t output_bytes_ = 0;
};

}  // namespace tracelab::python
