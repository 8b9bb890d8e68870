#pragma once

#include "graph/graph.h"

namespace tracelab::codegen {

// Whether generated code can stand for the node, as far as the graph shows. The shapes of a run may
// still be declined.
bool can_compile(const Graph& graph, const Node& node);
// The same for all that a While does.
bool can_compile_loop(const Node& loop);

// The types of the ops that the node stands for, in order: its own, unless it is fused or a loop.
std::vector<std::string> op_types_in(const Node& node);

}  // namespace tracelab::codegen
