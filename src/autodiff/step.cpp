#include "autodiff/step.h"

#include <memory>
#include <utility>

#include "autodiff/graph_editing.h"
#include "base/text.h"
#include "graph/core_ops.h"

namespace tracelab::autodiff {
namespace {

Operands outputs_of_node(Context& context, const GraphRef& graph, NodeId id) {
  Operands outputs;
  for (int i = 0; i < std::ssize(graph->nodes[id].outputs); ++i) {
    outputs.emplace_back(context, graph, Output{id, i});
  }
  return outputs;
}

}  // namespace

bool Step::runs_graphs() const {
  return ops::is_call(*op) || ops::is_if(*op) || ops::is_case(*op) || ops::is_while(*op);
}

void Step::refresh() {
  const Operand first = outputs[0];
  op = first.node().op;
  attrs = first.node().attrs;
  outputs = outputs_of_node(first.context(), first.graph(), first.output().node);
}

void Step::extend(const OpDef& new_op, Attrs new_attrs) {
  const AttrValue* original_count = attrs.find(kOriginalOutputsAttr);
  new_attrs.set(kOriginalOutputsAttr,
                original_count ? *original_count : static_cast<std::int64_t>(outputs.size()));
  // Only a graph that is still being built, or a private copy, is differentiated.
  const auto graph = std::const_pointer_cast<Graph>(outputs[0].graph());
  redefine_node(*graph, outputs[0].output().node, new_op, std::move(new_attrs));
  refresh();
}

std::vector<Step> steps_of(Context& context, const GraphRef& graph, std::string_view scope) {
  std::vector<Step> steps;
  for (NodeId id = 0; id < std::ssize(graph->nodes); ++id) {
    const Node& node = graph->nodes[id];
    if (node.inputs.empty() || node.outputs.empty()) continue;
    Operands inputs;
    for (const Output input : node.inputs) inputs.emplace_back(context, graph, input);
    steps.push_back({node.op, node.attrs, std::move(inputs), outputs_of_node(context, graph, id),
                     concat(scope, node.name, "_grad/")});
  }
  return steps;
}

}  // namespace tracelab::autodiff
