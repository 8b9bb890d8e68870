#pragma once

#include <cstdint>
#include <string_view>

namespace tracelab {

class Halt;
class Usage;

// What one run may use. Each is far above real use, and a caller can raise it.
struct Budgets {
  // Interpreter instructions and executed ops, together.
  std::int64_t steps = 2'000'000'000;
  std::int64_t seconds = 60;
  // The size of any one tensor, array, string, list or integer.
  std::int64_t allocation_bytes = std::int64_t{512} << 20;
  std::int64_t graph_nodes = 1'000'000;
  std::int64_t output_bytes = std::int64_t{16} << 20;
  // How much more of the heap a run may hold than when it began.
  std::int64_t memory_bytes = std::int64_t{1536} << 20;
  std::int64_t source_bytes = std::int64_t{16} << 20;
  // What is held against `seconds` and `memory_bytes`; without it, neither is a limit.
  Usage* usage = nullptr;
};

// Names the budget as callers spell it ("steps"), and says how to raise it.
Halt over_budget(std::string_view name, std::int64_t limit);
[[noreturn]] void exceed_budget(std::string_view name, std::int64_t limit);

// Makes `budgets` those of this thread, for allocations too deep in a call to be handed them.
class BudgetScope {
 public:
  explicit BudgetScope(const Budgets& budgets);
  ~BudgetScope();
  BudgetScope(const BudgetScope&) = delete;
  BudgetScope& operator=(const BudgetScope&) = delete;

 private:
  const Budgets* outer_;
};

// The innermost BudgetScope's, or the defaults.
const Budgets& current_budgets();

// Call before allocating `count` items. It works in 64 bits, as size_t has 32 in Wasm.
void check_allocation(std::int64_t count, std::int64_t bytes_each = 1);

// Counts one level of C++ recursion. A stack overflow in Wasm cannot be caught, so everything that
// recurses on a program's data shares this one limit, and raises RecursionError past it.
class DepthGuard {
 public:
  static constexpr int kLimit = 200;

  DepthGuard();
  ~DepthGuard();
  DepthGuard(const DepthGuard&) = delete;
  DepthGuard& operator=(const DepthGuard&) = delete;
};

}  // namespace tracelab
