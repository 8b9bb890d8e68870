#pragma once

#include "graph/graph.h"
#include "report/sink.h"

namespace tracelab {

// Reports the pitfalls that show in a traced graph, its branches and its loops: large constants,
// and writes to a TensorArray that lead nowhere.
void report_graph_findings(const Graph& graph, report::Sink& sink);

}  // namespace tracelab
