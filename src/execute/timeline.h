#pragma once

#include <mutex>
#include <vector>

#include "base/clock.h"
#include "execute/shortcut.h"
#include "graph/graph.h"
#include "report/sink.h"

namespace tracelab {

// Gathers the runs of ops from every thread, for a sink that only the calling thread may use.
class Timeline {
 public:
  Timeline(report::Sink& sink, Clock::time_point origin) : sink_{sink}, origin_{origin} {}

  void record(const Node& node, Clock::time_point start, Clock::time_point end,
              const Shortcut* shortcut = nullptr);
  // On the calling thread, while no helper records.
  void flush();

 private:
  report::Sink& sink_;
  Clock::time_point origin_;
  std::mutex mutex_;
  std::vector<report::TimelineEvent> events_;
};

}  // namespace tracelab
