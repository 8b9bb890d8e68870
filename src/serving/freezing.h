#pragma once

#include <span>
#include <string>

#include "graph/graph.h"

namespace tracelab::serving {

// The graph with its calls inlined, and constants in place of its last inputs: a variable's handle
// becomes its present value. A graph that changes a variable is a ValueError. Each function that
// is changed gets `suffix` after its name.
GraphRef freeze(const GraphRef& graph, std::span<const Tensor> captures, const std::string& suffix);

}  // namespace tracelab::serving
