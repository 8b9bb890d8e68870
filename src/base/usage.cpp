#include "base/usage.h"

#include <utility>

#include "base/thread_pool.h"

namespace tracelab {
namespace {

constexpr std::int64_t kMebibyte = std::int64_t{1} << 20;
// A Wasm memory ends at 2 GiB. The rest is for ending a run and reporting on it.
constexpr std::int64_t kUsableHeapBytes = 1984 * kMebibyte;
// So little that a run may have it even in a full heap, which that run may be about to empty.
constexpr std::int64_t kTrifleBytes = kMebibyte;
constexpr std::int64_t kWorkBetweenChecks = 16 * kMebibyte;
// A thread keeps smaller changes to itself, so that most allocations touch nothing shared.
constexpr std::int64_t kLeastBookedBytes = 64 << 10;

std::atomic<std::int64_t> booked_heap_bytes = 0;
thread_local std::int64_t unbooked_heap_bytes = 0;
thread_local std::int64_t unchecked_work = 0;

void book_heap_bytes() {
  booked_heap_bytes.fetch_add(std::exchange(unbooked_heap_bytes, 0), std::memory_order_relaxed);
}

// Returns whether the budgets are due for a look.
bool add_work(std::int64_t amount) {
  if (amount < kWorkBetweenChecks - unchecked_work) {
    unchecked_work += amount;
    return false;
  }
  unchecked_work = 0;
  const Usage* usage = current_budgets().usage;
  if (usage != nullptr && usage->on_long_work && ThreadPool::current_thread() == 0) {
    usage->on_long_work();
  }
  return true;
}

Halt full_heap() {
  return {HaltReason::Budget, "The engine has no room left in its 2 GiB of memory",
          "This limit is fixed, and all the programs of one engine share it."};
}

}  // namespace

Usage::Turn::Turn(const Budgets& budgets) : scope_{budgets}, usage_{*budgets.usage} {
  usage_.time_ -= Clock::now().time_since_epoch();
  usage_.bytes_ -= heap_in_use();
}

Usage::Turn::~Turn() {
  usage_.time_ += Clock::now().time_since_epoch();
  usage_.bytes_ += heap_in_use();
}

void Usage::start_run() {
  time_ = {};
  bytes_ = 0;
  refusal_ = Refusal::None;
  was_too_deep = false;
}

std::int64_t Usage::seconds() const {
  return std::chrono::floor<std::chrono::seconds>(time_ + Clock::now().time_since_epoch()).count();
}

std::int64_t Usage::bytes() const { return bytes_ + heap_in_use(); }

void check_usage() {
  const Budgets& budgets = current_budgets();
  if (budgets.usage == nullptr) return;
  if (budgets.usage->seconds() >= budgets.seconds) exceed_budget("seconds", budgets.seconds);
  check_memory(0);
}

void check_memory(std::int64_t more_bytes) {
  const Budgets& budgets = current_budgets();
  if (budgets.usage == nullptr || heap_in_use() == 0) return;
  const std::int64_t wanted = budgets.usage->bytes() + more_bytes;
  if (wanted > budgets.memory_bytes) exceed_budget("memoryBytes", budgets.memory_bytes);
  if (wanted > kTrifleBytes && heap_in_use() + more_bytes > kUsableHeapBytes) throw full_heap();
}

void count_work(std::int64_t amount) {
  if (add_work(amount)) check_usage();
}

// The checks above stop nearly every run, at a place of their choosing. This stops a native loop
// that has none, a little later, and only once, since ending the run takes memory too.
bool count_allocated(std::int64_t bytes) noexcept {
  constexpr std::int64_t kGraceBytes = 16 * kMebibyte;
  unbooked_heap_bytes += bytes;
  if (unbooked_heap_bytes < kLeastBookedBytes) return true;
  // So that there is a safe point, and cycles can be collected, after every mebibyte.
  add_work(unbooked_heap_bytes * (kWorkBetweenChecks / kMebibyte));
  book_heap_bytes();

  const Budgets& budgets = current_budgets();
  Usage* usage = budgets.usage;
  if (usage == nullptr || usage->refusal_ != Usage::Refusal::None) return true;
  if (usage->bytes() - kGraceBytes > budgets.memory_bytes) {
    usage->refusal_ = Usage::Refusal::OverBudget;
  } else if (usage->bytes() > kGraceBytes && heap_in_use() - kGraceBytes > kUsableHeapBytes) {
    usage->refusal_ = Usage::Refusal::HeapFull;
  }
  return usage->refusal_ == Usage::Refusal::None;
}

void count_freed(std::int64_t bytes) noexcept {
  unbooked_heap_bytes -= bytes;
  if (unbooked_heap_bytes < -kLeastBookedBytes) book_heap_bytes();
}

std::int64_t heap_in_use() {
  return booked_heap_bytes.load(std::memory_order_relaxed) + unbooked_heap_bytes;
}

Halt out_of_memory() {
  const Budgets& budgets = current_budgets();
  const bool is_over_budget =
      budgets.usage != nullptr && budgets.usage->refusal_ == Usage::Refusal::OverBudget;
  return is_over_budget ? over_budget("memoryBytes", budgets.memory_bytes) : full_heap();
}

}  // namespace tracelab
