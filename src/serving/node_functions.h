#pragma once

#include <utility>

#include "optimize/optimizer.h"

namespace tracelab::serving {

// replace_functions, for one node.
inline void replace_functions_of(Node& node, FunctionRef<GraphRef(const GraphRef&)> replacement) {
  Graph holder;
  holder.nodes.push_back(std::move(node));
  replace_functions(holder, replacement);
  node = std::move(holder.nodes[0]);
}

}  // namespace tracelab::serving
