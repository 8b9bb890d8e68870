#pragma once

#include "graph/graph.h"

namespace tracelab::serving {

// Tracing makes only sound nodes, so shape rules, kernels and the executor take much for granted.
// This refuses, as InvalidArgument, a node from a file that would let them down. Its attributes
// must be complete.
void check_node(const Node& node);

}  // namespace tracelab::serving
