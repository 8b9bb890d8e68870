#include "optimize/inlining.h"

#include <utility>

#include "graph/core_ops.h"

namespace tracelab::optimizer {
namespace {

// Functions that each call the next twice would double the graph at every level.
constexpr std::size_t kMaxInlinedNodes = 100'000;

// An argument may be any output of its node, where the placeholder had just one.
Output copied_output(Output output, std::span<const Value> copies) {
  const Output first = copies[output.node].output();
  return {first.node, first.index + output.index};
}

Replacement inline_call(Site& site) {
  const GraphRef callee = site.node().attrs.get<GraphRef>("f");
  if (site.graph().nodes.size() + callee->nodes.size() > kMaxInlinedNodes) return {};
  return inlined(site, *callee, site.root().inputs());
}

constexpr Rule kInliningRules[] = {
    {.name = "inline-call",
     .explanation = "The callee's ops take the call's place, where other rules can reach them.",
     .roots = {&ops::kPartitionedCall, &ops::kStatefulPartitionedCall},
     .rewrite = inline_call},
};

}  // namespace

Value copy_node(Site& site, Node node, std::span<const Value> copies) {
  for (Output& input : node.inputs) input = copied_output(input, copies);
  for (NodeId& input : node.control_inputs) input = copies[input].output().node;
  return site.add_node(std::move(node));
}

Replacement inlined(Site& site, const Graph& function, std::span<const Value> arguments) {
  Values copies(function.nodes.size());
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    copies[function.inputs[index]] = arguments[index];
  }
  for (std::size_t id = 0; id < copies.size(); ++id) {
    if (!copies[id]) copies[id] = copy_node(site, function.nodes[id], copies);
  }
  Values results;
  for (const Output output : function.outputs) {
    results.push_back(site.value(copied_output(output, copies)));
  }
  if (function.control_outputs.empty() && site.usage().control_uses == 0) return results;
  Node done;
  done.op = &ops::kNoOp;
  done.control_inputs = function.control_outputs;
  return {std::move(results), copy_node(site, std::move(done), copies)};
}

// Each sweep opens one more level of calls.
constinit const Pass kInlining{
    .name = "function_optimization", .rules = kInliningRules, .max_sweeps = 32};

}  // namespace tracelab::optimizer
