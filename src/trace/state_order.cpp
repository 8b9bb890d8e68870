#include "trace/state_order.h"

#include <algorithm>
#include <map>
#include <set>

#include "ops/data/families.h"

namespace tracelab {
namespace {

bool only_reads(const Node& node, std::size_t input) {
  const auto* listed =
      std::get_if<std::vector<std::int64_t>>(node.attrs.find("_read_only_resource_inputs"));
  if (listed != nullptr) return std::ranges::contains(*listed, static_cast<std::int64_t>(input));
  return node.op->has(Trait::ReadOnly);
}

// Each resource that a node uses, and whether it may write to it.
using Resources = std::map<Output, bool>;

void add_own_resources(const Graph& graph, const Node& node, Resources& resources) {
  for (std::size_t i = 0; i < node.inputs.size(); ++i) {
    if (graph.spec(node.inputs[i]).dtype == DType::Resource) {
      resources[node.inputs[i]] |= !only_reads(node, i);
    }
  }
}

// What a dataset's functions captured is used by the node that reads its elements.
void add_pipeline_resources(const Graph& graph, const Node& reader, Resources& resources) {
  std::vector<const Node*> pending{&reader};
  for (const Node& node : graph.nodes) {
    if (node.is(ops::data::kMakeIterator) && node.inputs[1] == reader.inputs[0])
      pending.push_back(&node);
  }
  std::vector<bool> seen(graph.nodes.size());
  while (!pending.empty()) {
    const Node& node = *pending.back();
    pending.pop_back();
    add_own_resources(graph, node, resources);
    for (const Output input : node.inputs) {
      if (graph.spec(input).dtype != DType::Variant || seen[input.node]) continue;
      seen[input.node] = true;
      pending.push_back(&graph.nodes[input.node]);
    }
  }
}

Resources resources_of(const Graph& graph, const Node& node) {
  Resources resources;
  (ops::data::reads_elements(*node.op) ? add_pipeline_resources : add_own_resources)(graph, node,
                                                                                     resources);
  return resources;
}

class ResourceHistory {
 public:
  void add(NodeId id, bool writes, std::vector<NodeId>& waits_for) {
    if (last_write_ >= 0) waits_for.push_back(last_write_);
    if (!writes) {
      reads_.push_back(id);
      return;
    }
    waits_for.insert(waits_for.end(), reads_.begin(), reads_.end());
    reads_.clear();
    last_write_ = id;
  }

 private:
  NodeId last_write_ = -1;
  std::vector<NodeId> reads_;
};

}  // namespace

void order_stateful_ops(Graph& graph) {
  std::vector<bool> consumed(graph.nodes.size());
  for (const Node& node : graph.nodes) {
    for (const Output input : node.inputs) consumed[input.node] = true;
  }

  std::map<Output, ResourceHistory> histories;
  ResourceHistory outside_world;
  for (NodeId id = 0; id < std::ssize(graph.nodes); ++id) {
    Node& node = graph.nodes[id];
    const bool ordered = node.op->has(Trait::Stateful) && !node.op->has(Trait::Unordered);
    if (ordered && (consumed[id] || !node.op->has(Trait::ReadOnly))) {
      graph.control_outputs.push_back(id);
    }
    std::vector<NodeId>& waits_for = node.control_inputs;
    const auto resources = resources_of(graph, node);
    for (const auto& [resource, writes] : resources) histories[resource].add(id, writes, waits_for);
    if (ordered && resources.empty()) outside_world.add(id, true, waits_for);
    std::ranges::sort(waits_for);
    waits_for.erase(std::ranges::unique(waits_for).begin(), waits_for.end());
  }
}

std::vector<std::int64_t> read_only_resource_inputs(std::span<const GraphRef> graphs,
                                                    int first_input) {
  std::set<std::int64_t> read_only;
  for (std::size_t i = 0; i < graphs[0]->inputs.size(); ++i) {
    if (graphs[0]->spec({graphs[0]->inputs[i]}).dtype == DType::Resource) read_only.insert(i);
  }
  for (const GraphRef& graph : graphs) {
    if (read_only.empty()) break;
    for (const Node& node : graph->nodes) {
      for (const auto& [resource, writes] : resources_of(*graph, node)) {
        if (!writes) continue;
        read_only.erase(std::ranges::find(graph->inputs, resource.node) - graph->inputs.begin());
      }
    }
  }
  std::vector<std::int64_t> inputs;
  inputs.reserve(read_only.size());
  for (const std::int64_t index : read_only) inputs.push_back(index + first_input);
  return inputs;
}

}  // namespace tracelab
