#pragma once

#include <cstddef>
#include <vector>

#include "autograph/analysis/activity.h"
#include "autograph/conversion.h"

namespace tracelab::autograph {

// A simple statement, or the header of a compound one.
struct FlowStep {
  NodePtr node;
  Activity activity;
  std::vector<std::size_t> predecessors;
  std::vector<std::size_t> successors;
};

// The steps of one `if` or loop. The first is its test, or the fetch of its next item.
struct FlowRegion {
  NodePtr statement;
  std::size_t begin = 0;
  std::size_t end = 0;

  [[nodiscard]] bool holds(std::size_t step) const { return begin <= step && step < end; }
};

// The paths through a function's body, without those of the functions in it. Step 0 binds the
// parameters. As in TensorFlow, an exception comes only from `raise`, or at the end of a `try`
// block.
struct FlowGraph {
  std::vector<FlowStep> steps;
  std::vector<FlowRegion> regions;
};

// For a `def` whose `break`, `continue` and `return` statements have become flags.
FlowGraph build_flow_graph(const NodePtr& function, Conversion& conversion);

}  // namespace tracelab::autograph
