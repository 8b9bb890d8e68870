#include "base/thread_pool.h"

#include <atomic>
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers.hpp>
#include <latch>
#include <thread>
#include <vector>

#include "base/budget.h"
#include "base/error.h"

namespace tracelab {
namespace {

constexpr int kThreads = 3;

// Returns only if all the pool's threads are at work at once, so none of them is stuck.
void gather_all(ThreadPool& pool, FunctionRef<void(int)> then) {
  std::latch everyone{kThreads};
  pool.run(kThreads, [&](int index) {
    everyone.arrive_and_wait();
    then(index);
  });
}

TEST_CASE("each task runs once, and the caller sees what it wrote", "[pool]") {
  ThreadPool pool{kThreads};
  std::vector<int> runs(64);
  for (int round = 0; round < 200; ++round) {
    pool.run(8, [&](int outer) { pool.run(8, [&](int inner) { ++runs[outer * 8 + inner]; }); });
  }
  CHECK(runs == std::vector(64, 200));
}

TEST_CASE("several callers can share a pool", "[pool]") {
  ThreadPool pool{kThreads};
  std::vector<int> runs(32);
  std::vector<std::thread> callers;
  for (int caller = 0; caller < 4; ++caller) {
    callers.emplace_back([&, caller] {
      for (int round = 0; round < 100; ++round) {
        pool.run(8, [&](int index) { ++runs[caller * 8 + index]; });
      }
    });
  }
  for (std::thread& caller : callers) caller.join();
  CHECK(runs == std::vector(32, 100));
}

TEST_CASE("errors in mid-run give the first task's, and leave no thread stuck", "[pool]") {
  ThreadPool pool{kThreads};
  for (int round = 0; round < 50; ++round) {
    CHECK_THROWS_WITH(gather_all(pool, [](int index) { fail(ErrorKind::Value, "task ", index); }),
                      "task 0");
  }
}

TEST_CASE("a halt reaches the caller only after the running tasks have ended", "[pool]") {
  ThreadPool pool{kThreads};
  std::atomic<bool> has_halted = false;
  std::vector<int> ended(kThreads);
  const auto halt_in_first = [&](int index) {
    if (index == 0) {
      has_halted = true;
      throw Halt{HaltReason::Stopped, "stopped"};
    }
    while (!has_halted) std::this_thread::yield();
    ended[index] = 1;
  };
  CHECK_THROWS_AS(gather_all(pool, halt_in_first), Halt);
  CHECK(ended == std::vector{0, 1, 1});
}

TEST_CASE("helpers work under the caller's budgets", "[pool]") {
  ThreadPool pool{kThreads};
  const Budgets budgets{.allocation_bytes = 100};
  const BudgetScope scope{budgets};
  const auto allocate_on_helpers = [](int /*index*/) {
    if (ThreadPool::current_thread() > 0) check_allocation(101);
  };
  CHECK_THROWS_AS(gather_all(pool, allocate_on_helpers), Halt);
}

TEST_CASE("a pool can end while its helpers are still starting", "[pool]") {
  for (int round = 0; round < 50; ++round) {
    ThreadPool pool{kThreads};
    std::atomic<int> sum = 0;
    pool.run(4, [&](int index) { sum += index; });
    CHECK(sum == 6);
  }
}

}  // namespace
}  // namespace tracelab
