#pragma once

#include <atomic>
#include <cstdint>
#include <functional>

#include "base/budget.h"
#include "base/clock.h"
#include "base/error.h"

namespace tracelab {

// The time and the memory that a run has used. Programs take turns on one heap, so a run is charged
// with what the clock and the heap gain during its own turns.
class Usage {
 public:
  // Until it ends, `budgets` are those of this thread, and their `usage` is charged.
  class Turn {
   public:
    explicit Turn(const Budgets& budgets);
    ~Turn();
    Turn(const Turn&) = delete;
    Turn& operator=(const Turn&) = delete;

   private:
    BudgetScope scope_;
    Usage& usage_;
  };

  void start_run();

  // During a turn, on any thread.
  [[nodiscard]] std::int64_t seconds() const;
  [[nodiscard]] std::int64_t bytes() const;

  // Called on the turn's own thread after some milliseconds of native work, so that the run can
  // pause soon. It must neither throw nor allocate.
  std::function<void()> on_long_work;
  // Whether the run has met DepthGuard's limit, which is lower than Python's.
  std::atomic<bool> was_too_deep = false;

 private:
  enum class Refusal : std::uint8_t { None, OverBudget, HeapFull };

  friend bool count_allocated(std::int64_t bytes) noexcept;
  friend Halt out_of_memory();

  // The sums over past turns; during a turn, less the clock's and the heap's reading at its start.
  Clock::duration time_{};
  std::int64_t bytes_ = 0;
  std::atomic<Refusal> refusal_ = Refusal::None;
};

// Each of these throws a Halt if this thread's run is past its `seconds` or `memoryBytes` budget.
void check_usage();
void check_memory(std::int64_t more_bytes);
// For native loops, at least every 10^8 operations: `amount` is about how many operations or bytes
// have gone by since the last call. Mostly it is one addition.
void count_work(std::int64_t amount);

// The heap is measured only where `operator new` and `delete` report to these, as they do in the
// Wasm builds. False means that the block must be given back and std::bad_alloc thrown.
[[nodiscard]] bool count_allocated(std::int64_t bytes) noexcept;
void count_freed(std::int64_t bytes) noexcept;
std::int64_t heap_in_use();

// What a std::bad_alloc means for this thread's run.
Halt out_of_memory();

}  // namespace tracelab
