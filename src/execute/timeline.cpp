#include "execute/timeline.h"

#include <utility>

#include "base/thread_pool.h"
#include "optimize/fused_ops.h"

namespace tracelab {

void Timeline::record(const Node& node, Clock::time_point start, Clock::time_point end,
                      const Shortcut* shortcut) {
  using Microseconds = std::chrono::duration<double, std::micro>;
  const std::lock_guard lock{mutex_};
  events_.push_back({.node = node.name,
                     .op = std::string{node.op->name},
                     .thread = ThreadPool::current_thread(),
                     .start = Microseconds{start - origin_}.count(),
                     .end = Microseconds{end - origin_}.count()});
  const auto* fused = shortcut != nullptr ? &shortcut->op_types : ops::fused_op_types(node.attrs);
  if (fused != nullptr) events_.back().fused = *fused;
  // As in TensorFlow, this op's attribute lists only what follows the product.
  if (fused != nullptr && node.is(ops::kFusedMatMul)) {
    events_.back().fused->emplace(events_.back().fused->begin(), "MatMul");
  }
  if (shortcut != nullptr) events_.back().compiled = true;
}

void Timeline::flush() {
  for (report::TimelineEvent& event : events_) sink_.add_timeline_event(std::move(event));
  events_.clear();
}

}  // namespace tracelab
