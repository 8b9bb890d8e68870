#pragma once

#include <vector>

#include "graph/graph.h"

namespace tracelab {

// The output shapes of a call node in `caller`. As in TensorFlow, they are inferred anew through
// the callee, from what the caller knows of the arguments: their shapes, and small constants.
std::vector<PartialShape> shapes_of_call(const Graph& caller, const Node& call);

}  // namespace tracelab
