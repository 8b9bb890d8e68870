#pragma once

#include <cstddef>
#include <vector>

#include "graph/graph.h"

// What the rules for branches and loops ask of the functions that these run.
namespace tracelab::optimizer {

// One flag for each input, output or node.
using Mask = std::vector<bool>;

template <class T>
std::vector<T> selected(const std::vector<T>& items, const Mask& mask) {
  std::vector<T> chosen;
  for (std::size_t index = 0; index < items.size(); ++index) {
    if (mask[index]) chosen.push_back(items[index]);
  }
  return chosen;
}

// Marks the inputs that the function's effects and its `wanted` outputs depend on. In a loop's
// body, a marked input makes its output wanted, too.
void mark_needed_inputs(const Graph& function, const Mask& wanted, bool is_loop_body, Mask& needed);

// A copy with only some inputs and outputs. What that leaves unused is for pruning to remove.
GraphRef narrowed(Graph function, const Mask& inputs, const Mask& outputs);

// Turns each input for which there is a tensor into a Const, which must then be narrowed away.
Graph with_constant_inputs(Graph function, const Tensors& constants);

// The same node, now standing for a tensor that its function is given.
void turn_into_placeholder(Node& node);

}  // namespace tracelab::optimizer
