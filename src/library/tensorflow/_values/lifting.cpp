#include "library/tensorflow/_values/lifting.h"

#include "base/budget.h"
#include "graph/core_ops.h"

namespace tracelab::library {
namespace {

std::vector<bool> ancestors_of(const Graph& graph, NodeId last) {
  std::vector<bool> needed(last + 1);
  needed[last] = true;
  for (NodeId id = last; id >= 0; --id) {
    if (!needed[id]) continue;
    for (const Output input : graph.nodes[id].inputs) needed[input.node] = true;
  }
  return needed;
}

}  // namespace

Tensor lift_value(Runtime& runtime, const Operand& operand) {
  const DepthGuard guard;
  const Operand source = runtime.origin_of(operand);
  if (!source.is_symbolic()) return source.value();
  if (source.node().is(ops::kPlaceholder)) return {};
  if (source.node().is(ops::kConst)) return source.static_value();

  const Graph& graph = *source.graph();
  const std::vector<bool> needed = ancestors_of(graph, source.output().node);
  std::vector<NodeId> new_ids(needed.size());
  auto lifted = std::make_shared<Graph>();
  Tensors inputs;
  for (NodeId id = 0; id < std::ssize(needed); ++id) {
    if (!needed[id]) continue;
    new_ids[id] = static_cast<NodeId>(lifted->nodes.size());
    Node& node = lifted->nodes.emplace_back(graph.nodes[id]);
    node.control_inputs.clear();
    for (Output& input : node.inputs) input.node = new_ids[input.node];
    if (!node.is(ops::kPlaceholder)) continue;
    inputs.push_back(lift_value(runtime, {runtime, source.graph(), {id}}));
    if (!inputs.back()) return {};
    lifted->inputs.push_back(new_ids[id]);
  }
  lifted->outputs = {{new_ids.back(), source.output().index}};
  return runtime.run(lifted, std::move(inputs))[0];
}

}  // namespace tracelab::library
