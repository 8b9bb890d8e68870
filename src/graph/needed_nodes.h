#pragma once

#include <vector>

#include "graph/graph.h"

namespace tracelab {

// Those that the graph's outputs and control outputs need, other than its inputs, in order.
std::vector<NodeId> needed_nodes(const Graph& graph);

}  // namespace tracelab
