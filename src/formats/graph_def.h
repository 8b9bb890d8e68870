#pragma once

#include <string>

#include "formats/message.h"
#include "graph/graph.h"

namespace tracelab::formats {

// What `graph.as_graph_def()` gives: the nodes, the library of the functions that they reach, and
// the versions. to_text() prints it, or any part of it.
Message graph_def(const Graph& graph);
// An operation's `node_def`.
Message node_def(const Graph& graph, NodeId id);
// A concrete function's `function_def`.
Message function_def(const Graph& graph);
// The same for a SavedModel, with the shapes that a loader could not infer.
Message saved_function_def(const Graph& graph);

std::string graph_def_text(const Graph& graph);

}  // namespace tracelab::formats
