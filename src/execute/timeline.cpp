#include "execute/timeline.h"

#include <utility>

#include "base/thread_pool.h"

namespace tracelab {

void Timeline::record(const Node& node, Clock::time_point start, Clock::time_point end) {
  using Microseconds = std::chrono::duration<double, std::micro>;
  const std::lock_guard lock{mutex_};
  events_.push_back({.node = node.name,
                     .op = std::string{node.op->name},
                     .thread = ThreadPool::current_thread(),
                     .start = Microseconds{start - origin_}.count(),
                     .end = Microseconds{end - origin_}.count()});
}

void Timeline::flush() {
  for (report::TimelineEvent& event : events_) sink_.add_timeline_event(std::move(event));
  events_.clear();
}

}  // namespace tracelab
