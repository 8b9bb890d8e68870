#pragma once

#include <vector>

#include "autograph/analysis/flow_graph.h"
#include "autograph/analysis/name_set.h"

namespace tracelab::autograph {

// For each step, the variables whose value at its start some path may still read. `captured` is
// the result of captured_before().
std::vector<NameSet> live_before(const FlowGraph& graph, const std::vector<NameSet>& captured,
                                 const NameSet& none);

}  // namespace tracelab::autograph
