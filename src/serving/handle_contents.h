#pragma once

#include <map>
#include <span>

#include "graph/graph.h"

namespace tracelab::serving {

// A file does not always say what a function's handles hold: a list's elements, a variable's value.
// Running needs no such knowledge, but a gradient does, so this carries it from callers to callees.
class HandleContents {
 public:
  // A copy of `graph` and its functions, where its last inputs are these. Each is copied once.
  GraphRef known_in(const GraphRef& graph, std::span<const TensorSpec> last_inputs);

 private:
  void learn(const Graph& graph, Node& node);

  std::map<GraphRef, GraphRef> copies_;
};

}  // namespace tracelab::serving
