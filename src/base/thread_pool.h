#pragma once

#include <cstdint>
#include <memory>

#include "base/function_ref.h"

namespace tracelab {

// Helper threads that the caller never depends on. A browser starts a thread only after its parent
// has returned to the event loop, so the caller claims tasks like any helper, and waits only for
// those that a running helper has already claimed.
class ThreadPool {
 public:
  enum class Start : std::uint8_t {
    OnFirstNeed,
    // The pool only notes that it wants helpers; the embedder calls start_helpers() when it can.
    ByEmbedder,
  };

  // About as many arithmetic operations as it takes to repay waking a helper.
  static constexpr std::int64_t kWorthSharing = 100'000;

  // `threads` counts the caller, so a pool of one never starts any.
  explicit ThreadPool(int threads, Start start = Start::OnFirstNeed);
  ~ThreadPool();
  ThreadPool(const ThreadPool&) = delete;
  ThreadPool& operator=(const ThreadPool&) = delete;

  // As given to the constructor; fewer once the system has refused to start one.
  [[nodiscard]] int threads() const;
  // How many more helpers it would like: none until it has had work to share.
  [[nodiscard]] int helpers_wanted() const;
  // Starts helpers until there are `count`, or all that `threads` allows. It does not wait for
  // them.
  void start_helpers(int count);
  // From 1 on a helper, and 0 on any other thread.
  static int current_thread();

  // Calls `task` once for each index below `count`, under the caller's budgets. Tasks may use the
  // pool too. Once one throws, those not yet claimed are skipped, and the caller gets the exception
  // of the lowest index: the one that it would have met alone.
  void run(int count, FunctionRef<void(int)> task);

 private:
  class Crew;
  std::unique_ptr<Crew> crew_;
};

// Calls `work(begin, end)` on ranges that cover [0, count), where an item costs about `cost_each`
// arithmetic operations. The ranges depend on the thread count, so results must not depend on them.
void parallel_for(ThreadPool* pool, std::int64_t count, std::int64_t cost_each,
                  FunctionRef<void(std::int64_t, std::int64_t)> work);

}  // namespace tracelab
