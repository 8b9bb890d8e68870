#include "graph/needed_nodes.h"

#include <utility>

namespace tracelab {

std::vector<NodeId> needed_nodes(const Graph& graph) {
  std::vector<char> needed(graph.nodes.size());
  for (const Output output : graph.outputs) needed[output.node] = 1;
  for (const NodeId id : graph.control_outputs) needed[id] = 1;
  for (auto id = static_cast<NodeId>(graph.nodes.size()); id-- > 0;) {
    if (needed[id] == 0) continue;
    for (const Output input : graph.nodes[id].inputs) needed[input.node] = 1;
    for (const NodeId input : graph.nodes[id].control_inputs) needed[input] = 1;
  }
  for (const NodeId id : graph.inputs) needed[id] = 0;
  std::vector<NodeId> nodes;
  for (NodeId id = 0; std::cmp_less(id, needed.size()); ++id) {
    if (needed[id] != 0) nodes.push_back(id);
  }
  return nodes;
}

}  // namespace tracelab
