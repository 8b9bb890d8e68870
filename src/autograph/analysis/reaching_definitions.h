#pragma once

#include <vector>

#include "autograph/analysis/flow_graph.h"
#include "autograph/analysis/name_set.h"

namespace tracelab::autograph {

// For each step, the variables that some path has defined once the step is done.
std::vector<NameSet> defined_after(const FlowGraph& graph, const NameSet& none);

// For each step, the variables read by the nested functions that some path has defined before it.
// Any step may call these functions. `outer` is that set where this function is itself defined.
std::vector<NameSet> captured_before(const FlowGraph& graph, const NameSet& outer,
                                     const NameSet& none);

}  // namespace tracelab::autograph
