#include "python/vm/meter.h"

#include <algorithm>

#include "base/usage.h"

namespace tracelab::python {

Meter::Meter(const InterpreterOptions& options) : options_{options} {
  if (Usage* usage = options.budgets.usage) usage->on_long_work = [this] { end_slice(); };
}

void Meter::start_run() { countdown_ = granted_ = steps_ = next_time_check_ = output_bytes_ = 0; }

void Meter::start_slice(std::int64_t fuel) {
  book();
  fuel_ = std::max<std::int64_t>(fuel, 1);
  next_time_check_ = steps_;
}

void Meter::end_slice() {
  interrupt();
  fuel_ = next_time_check_ = 0;
}

void Meter::interrupt() {
  granted_ -= countdown_;
  countdown_ = 0;
}

void Meter::book() {
  const std::int64_t taken = granted_ - countdown_;
  steps_ += taken;
  fuel_ -= taken;
  countdown_ = granted_ = 0;
}

void Meter::settle() {
  book();
  if (steps_ > options_.budgets.steps) exceed_budget("steps", options_.budgets.steps);
  if (steps_ >= next_time_check_) check_time();
  countdown_ = granted_ = fuel_ > 0 ? std::min(fuel_, kInterval) : kInterval;
}

void Meter::check_time() {
  next_time_check_ = steps_ + kInterval;
  if (options_.should_stop && options_.should_stop()) {
    throw Halt{HaltReason::Stopped, "The run was stopped"};
  }
  check_usage();
}

void Meter::spend(std::int64_t steps) {
  countdown_ -= steps;
  if (countdown_ > -kInterval) return;
  settle();
  interrupt();
}

void Meter::count_output(std::int64_t bytes) {
  output_bytes_ += bytes;
  if (output_bytes_ > options_.budgets.output_bytes) {
    exceed_budget("outputBytes", options_.budgets.output_bytes);
  }
}

}  // namespace tracelab::python
