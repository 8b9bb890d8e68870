#pragma once

#include <cstddef>
#include <span>

#include "engine/engine.h"
#include "graph/graph.h"
#include "optimize/optimizer.h"
#include "report/graph_view.h"

namespace tracelab {

OptimizerOptions without_disabled_passes(OptimizerOptions options, const GraphRequest& request);

// The graph after as many of the optimizer's steps as the request asks for, which may be none.
Optimized optimized_as_asked(const GraphRef& graph, const OptimizerOptions& options,
                             const GraphRequest& request);

// The graph, whose last `capture_count` inputs are captures, and its library, as plain data.
report::GraphView view_of(const Graph& graph, std::size_t capture_count,
                          std::span<const Rewrite> rewrites, const OptimizerOptions& options);

}  // namespace tracelab
