#pragma once

#include <vector>

#include "optimize/optimizer.h"
#include "optimize/rule.h"

namespace tracelab::optimizer {

// Rebuilds the graph from its first node to its last, offering each to the pass's rules, and says
// whether any matched. A replacement takes its node's place in the order, so stateful ops keep
// theirs, and a chain of rewrites along the data's flow takes a single sweep.
bool sweep(Graph& graph, const Pass& pass, Notes& notes, std::vector<Rewrite>& log);

}  // namespace tracelab::optimizer
