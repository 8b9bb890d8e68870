#include "serving/handle_contents.h"

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

#include "base/budget.h"
#include "graph/shape_context.h"
#include "serving/foreign_ops.h"
#include "serving/node_functions.h"

namespace tracelab::serving {
namespace {

bool lacks_contents(const TensorSpec& spec) {
  return is_handle(spec.dtype) && spec.contents == nullptr;
}

void take_contents(TensorSpec& spec, const TensorSpec& known) {
  if (lacks_contents(spec) && spec.dtype == known.dtype) spec.contents = known.contents;
}

}  // namespace

GraphRef HandleContents::known_in(const GraphRef& graph, std::span<const TensorSpec> last_inputs) {
  if (const auto known = copies_.find(graph); known != copies_.end()) return known->second;
  const DepthGuard guard;
  Graph copy = *graph;
  for (std::size_t back = std::min(last_inputs.size(), copy.inputs.size()); back > 0; --back) {
    take_contents(copy.nodes[copy.inputs[copy.inputs.size() - back]].outputs[0],
                  last_inputs[last_inputs.size() - back]);
  }
  for (Node& node : copy.nodes) learn(copy, node);
  return copies_[graph] = std::make_shared<Graph>(std::move(copy));
}

void HandleContents::learn(const Graph& graph, Node& node) {
  if (node.inputs.empty() || is_foreign(node)) return;
  std::vector<TensorSpec> inputs;
  inputs.reserve(node.inputs.size());
  for (const Output input : node.inputs) inputs.push_back(graph.spec(input));
  replace_functions_of(node, [&](const GraphRef& function) { return known_in(function, inputs); });
  if (std::ranges::none_of(node.outputs, lacks_contents)) return;
  const std::vector<TensorSpec> inferred = ShapeContext::infer(graph, node);
  for (std::size_t index = 0; index < inferred.size(); ++index) {
    take_contents(node.outputs[index], inferred[index]);
  }
}

}  // namespace tracelab::serving
