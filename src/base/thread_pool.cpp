#include "base/thread_pool.h"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

#include "base/budget.h"
#include "base/inbox.h"
#include "base/usage.h"

namespace tracelab {
namespace {

// One call of run(). It lives on its caller's stack.
struct PoolJob {
  FunctionRef<void(int)> task;
  int count;
  const Budgets& budgets;
  // The job from one of whose tasks this one was started.
  const PoolJob* parent;
  std::atomic<int> next = 0;
  // The pool's mutex guards the rest.
  int visitors = 0;
  int failed_index = 0;
  std::exception_ptr failure = nullptr;

  [[nodiscard]] bool is_within(const PoolJob* ancestor) const {
    const PoolJob* job = parent;
    while (job != nullptr && job != ancestor) job = job->parent;
    return job == ancestor;
  }
};

thread_local int pool_thread_number = 0;
thread_local const PoolJob* running_job = nullptr;

}  // namespace

class ThreadPool::Crew final : Inbox::Bell {
 public:
  Crew(int threads, Start start) : threads_{std::max(threads, 1)}, start_{start} {}
  Crew(const Crew&) = delete;
  Crew& operator=(const Crew&) = delete;

  ~Crew() {
    {
      const std::lock_guard lock{mutex_};
      closing_ = true;
      announce_change();
    }
    for (std::thread& helper : helpers_) helper.join();
  }

  [[nodiscard]] int threads() const { return threads_.load(std::memory_order_relaxed); }

  int helpers_wanted() {
    const std::lock_guard lock{mutex_};
    return has_had_work_ ? threads() - 1 - started() : 0;
  }

  void start_helpers(int count) {
    const std::lock_guard lock{mutex_};
    grow_to(count);
  }

  void run(PoolJob& job) {
    std::unique_lock lock{mutex_};
    has_had_work_ = true;
    if (start_ == Start::OnFirstNeed) grow_to(job.count - 1);
    open_jobs_.push_back(&job);
    announce_change();
    lock.unlock();

    claim_tasks(job);

    lock_soon(lock);
    std::erase(open_jobs_, &job);
    // Only work that this job is waiting for anyway can be taken on without delaying it.
    while (job.visitors > 0) visit_or_sleep(lock, &job);
    if (job.failure) std::rethrow_exception(job.failure);
  }

 private:
  [[nodiscard]] int started() const { return static_cast<int>(helpers_.size()); }

  void grow_to(int count) {
    try {
      while (started() < std::min(count, threads() - 1)) {
        helpers_.emplace_back([this, number = started() + 1] { serve(number); });
      }
    } catch (const std::system_error&) {
      threads_ = started() + 1;
    }
  }

  void serve(int number) {
    pool_thread_number = number;
    Inbox& inbox = *Inbox::of_this_thread();
    inbox.set_bell(this);
    std::unique_lock lock{mutex_};
    while (!closing_) {
      if (inbox.is_empty()) {
        visit_or_sleep(lock, nullptr);
      } else {
        lock.unlock();
        inbox.run_errands();
        lock.lock();
      }
    }
    lock.unlock();
    inbox.set_bell(nullptr);
  }

  void ring() override {
    const std::lock_guard lock{mutex_};
    announce_change();
  }

  void visit_or_sleep(std::unique_lock<std::mutex>& lock, const PoolJob* within) {
    const auto found = std::ranges::find_if(open_jobs_, [&](const PoolJob* job) {
      return job->next.load(std::memory_order_relaxed) < job->count && job->is_within(within);
    });
    if (found == open_jobs_.end()) {
      wait_for_change(lock);
      return;
    }
    PoolJob& job = **found;
    ++job.visitors;
    lock.unlock();
    claim_tasks(job);
    lock_soon(lock);
    if (--job.visitors == 0) announce_change();
  }

  // With the mutex held.
  void announce_change() {
    ++changes_;
    if (sleepers_ > 0) changed_.notify_all();
  }

  // A graph's next op often comes sooner than a thread could fall asleep and wake, so it looks out
  // for some tens of microseconds first.
  void wait_for_change(std::unique_lock<std::mutex>& lock) {
    constexpr int kLooks = 100'000;
    const unsigned seen = changes_;
    lock.unlock();
    for (int look = 0; look < kLooks && changes_.load(std::memory_order_relaxed) == seen; ++look) {
    }
    lock_soon(lock);
    if (changes_ != seen) return;
    ++sleepers_;
    changed_.wait(lock);
    --sleepers_;
  }

  // The mutex is only ever held for a moment, which is not worth sleeping through.
  static void lock_soon(std::unique_lock<std::mutex>& lock) {
    constexpr int kTries = 200;
    for (int tries = 0; tries < kTries; ++tries) {
      if (lock.try_lock()) return;
    }
    lock.lock();
  }

  void claim_tasks(PoolJob& job) {
    const BudgetScope budgets{job.budgets};
    const PoolJob* outer = std::exchange(running_job, &job);
    for (int index = job.next++; index < job.count; index = job.next++) {
      try {
        job.task(index);
      } catch (...) {
        job.next = job.count;
        const std::lock_guard lock{mutex_};
        if (job.failure && job.failed_index < index) continue;
        job.failure = std::current_exception();
        job.failed_index = index;
      }
    }
    running_job = outer;
  }

  std::atomic<int> threads_;
  Start start_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<std::thread> helpers_;
  std::vector<PoolJob*> open_jobs_;
  std::atomic<unsigned> changes_ = 0;
  int sleepers_ = 0;
  bool has_had_work_ = false;
  bool closing_ = false;
};

ThreadPool::ThreadPool(int threads, Start start) : crew_{std::make_unique<Crew>(threads, start)} {}

ThreadPool::~ThreadPool() = default;

int ThreadPool::threads() const { return crew_->threads(); }

int ThreadPool::helpers_wanted() const { return crew_->helpers_wanted(); }

void ThreadPool::start_helpers(int count) { crew_->start_helpers(count); }

int ThreadPool::current_thread() { return pool_thread_number; }

void ThreadPool::run(int count, FunctionRef<void(int)> task) {
  if (count < 2 || threads() < 2) {
    for (int index = 0; index < count; ++index) task(index);
    return;
  }
  PoolJob job{.task = task, .count = count, .budgets = current_budgets(), .parent = running_job};
  crew_->run(job);
}

void parallel_for(ThreadPool* pool, std::int64_t count, std::int64_t cost_each,
                  FunctionRef<void(std::int64_t, std::int64_t)> work) {
  if (count <= 0) return;
  const std::int64_t cost = std::clamp<std::int64_t>(cost_each, 1, ThreadPool::kWorthSharing);
  const std::int64_t worthwhile = count / (ThreadPool::kWorthSharing / cost);
  // A stretch at a time, between which the run's budgets are checked.
  constexpr std::int64_t kWorkOfStretch = 10'000'000;
  const auto work_through = [&](std::int64_t begin, std::int64_t end) {
    for (const std::int64_t most = kWorkOfStretch / cost; begin < end; begin += most) {
      const std::int64_t length = std::min(most, end - begin);
      work(begin, begin + length);
      count_work(length * cost);
    }
  };
  if (pool == nullptr || worthwhile < 2 || pool->threads() < 2) {
    work_through(0, count);
    return;
  }
  // Several ranges for each thread, so that one that starts late or runs slowly holds up little.
  constexpr std::int64_t kRangesPerThread = 4;
  const std::int64_t ranges = std::min(worthwhile, kRangesPerThread * pool->threads());
  pool->run(static_cast<int>(ranges),
            [&](int range) { work_through(count * range / ranges, count * (range + 1) / ranges); });
}

}  // namespace tracelab
