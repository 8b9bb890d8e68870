#include "base/budget.h"

#include "base/error.h"

namespace tracelab {
namespace {

constexpr Budgets kDefaultBudgets;
thread_local const Budgets* thread_budgets = &kDefaultBudgets;
thread_local int thread_depth = 0;

}  // namespace

void exceed_budget(std::string_view name, std::int64_t limit) {
  throw Halt{HaltReason::Budget, concat("The run went over its `", name, "` budget of ", limit),
             concat("If the program is meant to need more, raise the `", name, "` budget.")};
}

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
}

DepthGuard::DepthGuard() {
  if (thread_depth == kLimit) fail(ErrorKind::Recursion, "maximum recursion depth exceeded");
  ++thread_depth;
}

DepthGuard::~DepthGuard() { --thread_depth; }

}  // namespace tracelab
