#include "base/budget.h"

#include "base/error.h"
#include "base/usage.h"

namespace tracelab {
namespace {

constexpr Budgets kDefaultBudgets;
thread_local const Budgets* thread_budgets = &kDefaultBudgets;
thread_local int thread_depth = 0;

}  // namespace

Halt over_budget(std::string_view name, std::int64_t limit) {
  return {HaltReason::Budget, concat("The run went over its `", name, "` budget of ", limit),
          concat("If the program is meant to need more, raise it: `--budget ", name,
                 "=N` on the command line, `budgets: { ", name, ": N }` in the API, or `budgets=\"",
                 name, "=N\"` on an element.")};
}

void exceed_budget(std::string_view name, std::int64_t limit) { throw over_budget(name, limit); }

BudgetScope::BudgetScope(const Budgets& budgets) : outer_{thread_budgets} {
  thread_budgets = &budgets;
}

BudgetScope::~BudgetScope() { thread_budgets = outer_; }

const Budgets& current_budgets() { return *thread_budgets; }

void check_allocation(std::int64_t count, std::int64_t bytes_each) {
  const std::int64_t limit = thread_budgets->allocation_bytes;
  std::int64_t bytes = 0;
  if (__builtin_mul_overflow(count, bytes_each, &bytes) || bytes > limit) {
    exceed_budget("allocationBytes", limit);
  }
  // Smaller ones can wait for the run's next look at its memory.
  constexpr std::int64_t kLeastCheckedBytes = 1 << 20;
  if (bytes >= kLeastCheckedBytes) check_memory(bytes);
}

DepthGuard::DepthGuard() {
  // Whatever recurses can also branch, and meet shared parts again and again.
  constexpr std::int64_t kWorkOfLevel = 256;
  count_work(kWorkOfLevel);
  if (thread_depth == kLimit) {
    if (thread_budgets->usage != nullptr) thread_budgets->usage->was_too_deep = true;
    throw Error{ErrorKind::Recursion, "maximum recursion depth exceeded",
                concat("Check for data, source or calls from built-ins that nest without end. "
                       "Tracelab follows them for ",
                       kLimit, " levels, and this limit is fixed.")};
  }
  ++thread_depth;
}

DepthGuard::~DepthGuard() { --thread_depth; }

}  // namespace tracelab
