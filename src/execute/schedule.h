#pragma once

#include <cstdint>
#include <vector>

#include "graph/graph.h"

namespace tracelab {

// An op whose tensors have this many elements in all takes long enough to be worth timing, and
// perhaps worth a thread.
inline constexpr std::int64_t kManyElements = 8192;

// Nodes that run one after another.
using Lane = std::vector<NodeId>;

// First `serial`, on the thread that got here; then the lanes, which need nothing of each other.
struct Stage {
  Lane serial;
  // None, or at least two.
  std::vector<Lane> lanes;
  // Whether the shapes alone show that two of the lanes are worth a thread each.
  bool is_large = false;
};

// The nodes that the graph's outputs and control outputs need, other than its inputs. Stateful ones
// keep their order and are never in a lane. Where there is nothing to share, all keep their order.
std::vector<Stage> schedule(const Graph& graph);

}  // namespace tracelab
