#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "optimize/optimizer.h"
#include "optimize/rule.h"
#include "optimize/survey.h"

namespace tracelab::optimizer {

// The rewrites so far. Once it is full no more are made, which shows the graph as it was then.
struct Log {
  [[nodiscard]] bool is_full() const { return rewrites.size() >= limit; }

  std::vector<Rewrite> rewrites;
  std::size_t limit = 0;
};

// Rebuilds the graph from its first node to its last, offering each to the pass's rules, and says
// whether any matched. A replacement takes its node's place in the order, so stateful ops keep
// theirs, and a chain of rewrites along the data's flow takes a single sweep.
// `survey` is the graph's or empty, before and after.
bool sweep(Graph& graph, std::optional<Survey>& survey, const Pass& pass, Notes& notes, Log& log);

}  // namespace tracelab::optimizer
