#pragma once

#include <cstddef>
#include <span>

#include "graph/graph.h"
#include "optimize/optimizer.h"
#include "report/graph_view.h"

namespace tracelab {

// The graph, whose last `capture_count` inputs are captures, and its library, as plain data.
report::GraphView view_of(const Graph& graph, std::size_t capture_count,
                          std::span<const Rewrite> rewrites, const OptimizerOptions& options);

}  // namespace tracelab
