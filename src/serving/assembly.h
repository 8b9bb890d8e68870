#pragma once

#include "graph/graph.h"
#include "serving/node_attrs.h"
#include "serving/outline.h"

namespace tracelab::serving {

// The graph of a whole outline. The functions that its nodes name must be imported already.
GraphRef assemble(const Outline& outline, Referents& referents);

}  // namespace tracelab::serving
