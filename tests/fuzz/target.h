#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>

#include "base/budget.h"
#include "base/error.h"

// libFuzzer's entry point, which each target defines.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

namespace tracelab::fuzz {

// Whether `attempt` ran to its end. Bad input may only end in a Problem, which users see as a
// message; any other exception is a finding.
template <class Attempt>
bool accepts(Attempt&& attempt) {
  try {
    attempt();
    return true;
  } catch (const Problem&) {
    return false;
  }
}

inline void require(bool holds, const char* property) {
  if (holds) return;
  std::fprintf(stderr, "It is not true that %s.\n", property);
  std::abort();
}

// Hands libFuzzer's input to `check`. The budget is far below libFuzzer's own limit on memory, so
// an allocation that reaches that limit is one that no budget guards.
inline int run(const std::uint8_t* data, std::size_t size, void (*check)(std::string_view)) {
  static constexpr Budgets kBudgets{.allocation_bytes = 1 << 20};
  const BudgetScope scope{kBudgets};
  accepts([&] { check({reinterpret_cast<const char*>(data), size}); });
  return 0;
}

}  // namespace tracelab::fuzz
