#include "autodiff/graph_editing.h"

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "graph/core_ops.h"
#include "graph/op_schema.h"
#include "graph/shape_context.h"

namespace tracelab::autodiff {
namespace {

GraphRef as_traced(const GraphRef& graph) {
  const GraphRef original = graph->original.lock();
  return original ? original : graph;
}

// Completes the node's attributes, and tells what its outputs are.
std::vector<TensorSpec> complete_node(const Graph& graph, Node& node) {
  std::vector<DType> dtypes;
  dtypes.reserve(node.inputs.size());
  for (const Output input : node.inputs) dtypes.push_back(graph.spec(input).dtype);
  node.op->schema().complete(node.attrs, dtypes);
  return ShapeContext::infer(graph, node);
}

}  // namespace

std::shared_ptr<Graph> extensible_copy(const GraphRef& graph, std::string name) {
  auto copy = std::make_shared<Graph>(*graph);
  copy->name = std::move(name);
  copy->original = as_traced(graph);
  return copy;
}

bool shares_nodes(const Graph& copy, const GraphRef& graph) {
  return graph.get() == &copy || (graph != nullptr && graph == copy.original.lock());
}

Output append_node(Graph& graph, const OpDef& op, std::vector<Output> inputs, Attrs attrs) {
  const auto id = static_cast<NodeId>(graph.nodes.size());
  Node node{.op = &op,
            .name = concat("kept_for_gradient/", op.name, "_", id),
            .inputs = std::move(inputs),
            .attrs = std::move(attrs)};
  node.outputs = complete_node(graph, node);
  graph.nodes.push_back(std::move(node));
  return {id};
}

Output append_input(Graph& graph, const TensorSpec& spec) {
  const Output input =
      append_node(graph, ops::kPlaceholder, {}, {{"dtype", spec.dtype}, {"shape", spec.shape}});
  graph.nodes.back().outputs[0] = spec;
  graph.inputs.push_back(input.node);
  return input;
}

void redefine_node(Graph& graph, NodeId id, const OpDef& op, Attrs attrs) {
  Node& node = graph.nodes[id];
  node.op = &op;
  node.attrs = std::move(attrs);
  std::vector<TensorSpec> outputs = complete_node(graph, node);
  // The program may have told more of these, with set_shape.
  std::ranges::copy(node.outputs, outputs.begin());
  node.outputs = std::move(outputs);
}

std::optional<std::size_t> input_index(const Graph& graph, Output value) {
  const auto found = std::ranges::find(graph.inputs, value.node);
  if (found == graph.inputs.end()) return {};
  return found - graph.inputs.begin();
}

std::optional<std::size_t> output_index(const Graph& graph, Output value) {
  const auto found = std::ranges::find_if(graph.outputs, [&](Output output) {
    const Node& node = graph.nodes[output.node];
    return output == value || (node.is(ops::kIdentity) && node.inputs[0] == value);
  });
  if (found == graph.outputs.end()) return {};
  return found - graph.outputs.begin();
}

}  // namespace tracelab::autodiff
