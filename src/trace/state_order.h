#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "graph/graph.h"

namespace tracelab {

// Gives a traced graph TensorFlow's automatic control edges and its control outputs. An op on a
// resource waits for the last write to it, and a write for the reads since; stateful ops without a
// resource form one chain.
void order_stateful_ops(Graph& graph);

// The `_read_only_resource_inputs` of a node that runs `graphs`, which all take the node's inputs
// from `first_input` on.
std::vector<std::int64_t> read_only_resource_inputs(std::span<const GraphRef> graphs,
                                                    int first_input);

}  // namespace tracelab
