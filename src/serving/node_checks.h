#pragma once

#include <span>
#include <vector>

#include "graph/graph.h"

namespace tracelab::serving {

std::vector<DType> dtypes_at(const Graph& graph, std::span<const Output> outputs);

// Tracing makes only sound nodes, so shape rules, kernels and the executor take much for granted.
// This refuses, as InvalidArgument, a node from a file that would let them down. Its attributes
// must be complete.
void check_node(const Node& node);

}  // namespace tracelab::serving
