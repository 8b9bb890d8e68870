#include "trace/call_shapes.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "base/budget.h"
#include "graph/core_ops.h"
#include "graph/shape_context.h"
#include "graph/static_value.h"

namespace tracelab {
namespace {

std::vector<PartialShape> result_shapes(const Graph& graph) {
  std::vector<PartialShape> shapes;
  shapes.reserve(graph.outputs.size());
  for (const Output output : graph.outputs) shapes.push_back(graph.spec(output).shape);
  return shapes;
}

void add_to_shape(TensorSpec& spec, const PartialShape& shape) {
  if (auto merged = spec.shape.merged_with(shape)) spec.shape = std::move(*merged);
}

// A copy of the callee whose inputs tell what the caller knows, unless that is nothing new.
std::optional<Graph> with_known_arguments(const Graph& caller, const Node& call,
                                          const Graph& callee) {
  const bool values_matter =
      !std::ranges::all_of(result_shapes(callee), &PartialShape::is_fully_defined);
  std::optional<Graph> copy;
  for (std::size_t i = 0; i < call.inputs.size(); ++i) {
    const TensorSpec& given = caller.spec(call.inputs[i]);
    const Tensor value = values_matter && is_integer(given.dtype)
                             ? inferred_value(caller, call.inputs[i])
                             : Tensor{};
    if (!value && callee.spec({callee.inputs[i]}).shape.is_subtype_of(given.shape)) continue;
    if (!copy) copy = callee;
    Node& input = copy->nodes[callee.inputs[i]];
    add_to_shape(input.outputs[0], given.shape);
    if (!value) continue;
    input.op = &ops::kConst;
    input.attrs.set("value", value);
  }
  return copy;
}

}  // namespace

std::vector<PartialShape> shapes_of_call(const Graph& caller, const Node& call) {
  const Graph& callee = *call.attrs.get<GraphRef>("f");
  std::optional<Graph> graph = with_known_arguments(caller, call, callee);
  if (!graph) return result_shapes(callee);

  const DepthGuard guard;
  for (Node& node : graph->nodes) {
    if (node.inputs.empty()) continue;
    std::vector<PartialShape> shapes;
    if (ops::is_call(*node.op)) {
      shapes = shapes_of_call(*graph, node);
    } else {
      for (TensorSpec& spec : ShapeContext::infer(*graph, node)) shapes.push_back(spec.shape);
    }
    for (std::size_t i = 0; i < shapes.size(); ++i) add_to_shape(node.outputs[i], shapes[i]);
  }
  return result_shapes(*graph);
}

}  // namespace tracelab
