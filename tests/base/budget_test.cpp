#include "base/budget.h"

#include <catch2/catch_test_macros.hpp>

#include "base/error.h"

namespace tracelab {
namespace {

int descend(int levels) {
  const DepthGuard guard;
  return levels == 1 ? 1 : 1 + descend(levels - 1);
}

TEST_CASE("an allocation is held to the innermost budget, without overflow", "[budget]") {
  CHECK_THROWS_AS(check_allocation(std::int64_t{1} << 62, 8), Halt);
  {
    const Budgets small{.allocation_bytes = 16};
    const BudgetScope scope{small};
    CHECK_NOTHROW(check_allocation(4, 4));
    CHECK_THROWS_AS(check_allocation(5, 4), Halt);
  }
  CHECK_NOTHROW(check_allocation(5, 4));
}

TEST_CASE("recursion past the limit fails, and leaves the full depth available", "[budget]") {
  CHECK_THROWS_AS(descend(DepthGuard::kLimit + 1), Error);
  CHECK(descend(DepthGuard::kLimit) == DepthGuard::kLimit);
}

}  // namespace
}  // namespace tracelab
