#pragma once

#include <span>

#include "optimize/rule.h"

namespace tracelab::optimizer {

// Adds a copy of a function's node, whose edges come from what `copies` has for their nodes.
Value copy_node(Site& site, Node node, std::span<const Value> copies);

// The body of `function` on these arguments, in the place of the node that runs it.
Replacement inlined(Site& site, const Graph& function, std::span<const Value> arguments);

}  // namespace tracelab::optimizer
