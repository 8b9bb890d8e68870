#pragma once

#include <cstdint>
#include <vector>

#include "graph/graph.h"

namespace tracelab::optimizer {

// The graph that a sweep is building, node by node, with what rules ask about each.
class Draft {
 public:
  struct Facts {
    // Edges of any kind, including those from nodes that the sweep has yet to reach.
    int uses = 0;
    // The op of all that use it, if they agree.
    const OpDef* user_op = nullptr;
    // The earliest tensor that is sure to have the shape of its first output.
    Output shape_source;
    // What the pass's analysis said of it.
    std::int32_t label = -1;
    bool is_input = false;
    bool is_removed = false;
  };

  // Its edges are among the uses already.
  NodeId carry_over(Node node, Facts known);
  NodeId add(Node node);
  void add_control_input(NodeId id, NodeId input);
  // Takes back the nodes from `first` on, which nothing older uses.
  void roll_back(NodeId first);
  // Removes a node, and all that only it needed, and lists them in `removed`. Their control inputs
  // go to `controls`, each still with its use.
  void remove(NodeId id, std::vector<NodeId>& removed, std::vector<NodeId>& controls);
  // Gives up one use of each node.
  void release(std::vector<NodeId> nodes, std::vector<NodeId>& removed);
  // The graph without its removed nodes.
  Graph finish() &&;

  [[nodiscard]] NodeId size() const { return static_cast<NodeId>(graph.nodes.size()); }
  // Both are about every run, however much of the shapes is unknown now.
  [[nodiscard]] bool have_same_shape(Output a, Output b) const;
  [[nodiscard]] bool broadcasts_into(Output small, Output large) const;

  Graph graph;
  std::vector<Facts> facts;

 private:
  [[nodiscard]] Output shape_source(Output output) const;
  [[nodiscard]] Output find_shape_source(NodeId id) const;
};

// Whether the node's op succeeds on any values that fit its inputs' specs.
bool cannot_fail(const Graph& graph, const Node& node);

// For a walk that is about to reach `next`. A large graph's edges are in no cache, and Wasm has no
// prefetch: reading many at once has them on their way from memory together.
void fetch_ahead(const Graph& graph, const Node& next);

}  // namespace tracelab::optimizer
