#include "optimize/function_edits.h"

#include <memory>
#include <utility>

#include "graph/core_ops.h"

namespace tracelab::optimizer {

void mark_needed_inputs(const Graph& function, const Mask& wanted, bool is_loop_body,
                        Mask& needed) {
  std::vector<int> positions(function.nodes.size(), -1);
  for (int index = 0; index < std::ssize(function.inputs); ++index) {
    positions[function.inputs[index]] = index;
  }
  std::vector<NodeId> pending = function.control_outputs;
  for (const Output output : selected(function.outputs, wanted)) pending.push_back(output.node);
  Mask is_reached(function.nodes.size());
  while (!pending.empty()) {
    const NodeId id = pending.back();
    pending.pop_back();
    if (is_reached[id]) continue;
    is_reached[id] = true;
    for (const Output input : function.nodes[id].inputs) pending.push_back(input.node);
    for (const NodeId input : function.nodes[id].control_inputs) pending.push_back(input);
    if (positions[id] < 0) continue;
    needed[positions[id]] = true;
    if (is_loop_body) pending.push_back(function.outputs[positions[id]].node);
  }
}

GraphRef narrowed(Graph function, const Mask& inputs, const Mask& outputs) {
  function.inputs = selected(function.inputs, inputs);
  function.outputs = selected(function.outputs, outputs);
  return std::make_shared<const Graph>(std::move(function));
}

Graph with_constant_inputs(Graph function, const Tensors& constants) {
  for (std::size_t index = 0; index < constants.size(); ++index) {
    const Tensor& value = constants[index];
    if (!value) continue;
    Node& node = function.nodes[function.inputs[index]];
    node.op = &ops::kConst;
    node.attrs = {{"dtype", value.dtype()}, {"value", value}};
    node.outputs = {value.spec()};
  }
  return function;
}

void turn_into_placeholder(Node& node) {
  node.op = &ops::kPlaceholder;
  node.inputs.clear();
  node.attrs = {{"dtype", node.outputs[0].dtype}, {"shape", node.outputs[0].shape}};
}

}  // namespace tracelab::optimizer
