#include "graph/graph.h"

#include <algorithm>
#include <set>
#include <utility>

#include "base/text.h"
#include "graph/core_ops.h"

namespace tracelab {
namespace {

// Set while a graph is being destroyed: the graphs that die with it leave their nodes here, so
// that a long chain of calls is freed by a loop.
thread_local std::vector<std::vector<Node>>* nodes_to_free = nullptr;

}  // namespace

std::vector<GraphRef> Node::functions() const {
  std::vector<GraphRef> graphs;
  for (const Attr& attr : attrs) {
    if (const auto* graph = std::get_if<GraphRef>(&attr.value)) graphs.push_back(*graph);
    if (const auto* list = std::get_if<std::vector<GraphRef>>(&attr.value)) {
      graphs.insert(graphs.end(), list->begin(), list->end());
    }
  }
  return graphs;
}

Graph::Graph() = default;
Graph::Graph(const Graph&) = default;
Graph::Graph(Graph&&) noexcept = default;
Graph& Graph::operator=(const Graph&) = default;
Graph& Graph::operator=(Graph&&) noexcept = default;

Graph::~Graph() {
  if (nodes_to_free != nullptr) {
    nodes_to_free->push_back(std::move(nodes));
    return;
  }
  std::vector<std::vector<Node>> pending;
  nodes_to_free = &pending;
  nodes.clear();
  while (!pending.empty()) {
    const std::vector<Node> freed = std::move(pending.back());
    pending.pop_back();
  }
  nodes_to_free = nullptr;
}

std::string Graph::tensor_name(Output output) const {
  return concat(nodes[output.node].name, ":", output.index);
}

std::vector<NodeId> Graph::listed_control_inputs(NodeId id) const {
  std::vector<NodeId> listed = nodes[id].control_inputs;
  if (completion >= 0 && nodes[id].is(ops::kIdentity) &&
      std::ranges::contains(outputs, Output{.node = id})) {
    listed.push_back(completion);
  }
  return listed;
}

std::vector<GraphRef> library_of(const Graph& graph) {
  struct Visit {
    GraphRef graph;
    bool callees_listed;
  };
  std::vector<Visit> pending;
  const auto push_callees = [&pending](const Graph& caller) {
    const std::size_t first = pending.size();
    for (const Node& node : caller.nodes) {
      for (GraphRef& callee : node.functions()) pending.push_back({std::move(callee), false});
    }
    std::reverse(pending.begin() + static_cast<std::ptrdiff_t>(first), pending.end());
  };

  std::vector<GraphRef> library;
  std::set<const Graph*> seen;
  for (push_callees(graph); !pending.empty();) {
    const Visit visit = std::move(pending.back());
    pending.pop_back();
    if (visit.callees_listed) {
      library.push_back(visit.graph);
    } else if (seen.insert(visit.graph.get()).second) {
      pending.push_back({visit.graph, true});
      push_callees(*visit.graph);
    }
  }
  return library;
}

bool is_stateful(const Graph& graph) {
  return std::ranges::any_of(graph.nodes,
                             [](const Node& node) { return node.op->has(Trait::Stateful); });
}

}  // namespace tracelab
