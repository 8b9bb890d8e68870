#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "graph/graph.h"
#include "serving/node_attrs.h"
#include "serving/outline.h"

namespace tracelab::serving {

// Adds nodes to a graph: completes and checks their attributes, and infers their shapes.
class NodeMaker {
 public:
  NodeMaker(Graph& graph, Referents& referents) : graph_{graph}, referents_{referents} {}

  // These take a node that has its name and its edges.
  NodeId add(Node node, const OpDef& op, Attrs attrs = {});
  // As the item's NodeDef says, or as a foreign node if Tracelab cannot run that.
  NodeId add_defined(Node node, const Item& item);

  NodeId add_input(std::string name, TensorSpec spec);
  // A foreign node's dtypes are guesses, until something that reads one of them tells.
  void learn_dtype(Output output, DType dtype);

 private:
  NodeId add_known(Node& node, const Item& item, const OpDef& op);
  NodeId add_direct_call(Node node, const Item& item);
  NodeId add_foreign(Node node, const Item& item, std::string lack);
  void adapt_control_flow(Node& node);
  void complete(Node& node) const;
  NodeId append(Node node);

  Graph& graph_;
  Referents& referents_;
  // What the graph's first foreign node lacks, or empty.
  std::string first_lack_;
};

}  // namespace tracelab::serving
