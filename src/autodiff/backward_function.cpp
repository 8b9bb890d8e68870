#include "autodiff/backward_function.h"

#include <utility>

#include "autodiff/backpropagation.h"
#include "autodiff/differentiator.h"
#include "autodiff/gradient.h"
#include "autodiff/graph_editing.h"
#include "base/scope_exit.h"
#include "graph/core_ops.h"
#include "trace/runtime.h"

namespace tracelab::autodiff {

BackwardFunction::BackwardFunction(Differentiator& differentiator,
                                   const std::shared_ptr<Graph>& forward,
                                   std::vector<std::size_t> seeded_outputs,
                                   std::span<const std::size_t> zeroed)
    : seeded_outputs_{std::move(seeded_outputs)} {
  Runtime& runtime = differentiator.runtime();
  const ScopeExit unwind{[&runtime, depth = runtime.depth()] { runtime.unwind_to(depth); }};
  GraphBuilder& builder = runtime.begin_graph(differentiator.name_after("backward", *forward));

  Query query{.order = Order::BreadthFirst};
  for (const std::size_t i : seeded_outputs_) {
    query.targets.emplace_back(runtime, forward, forward->outputs[i]);
    const Operand seed = builder.add_placeholder(query.targets.back().spec(), "upstream");
    builder.add_argument(seed);
    query.seeds.emplace_back(seed);
  }
  for (const NodeId input : forward->inputs) {
    query.sources.emplace_back(runtime, forward, Output{input});
  }
  std::vector<Step> steps = steps_of(runtime, forward, "gradients/");
  Gradients gradients = backpropagate(differentiator, steps, query);
  for (const std::size_t i : zeroed) gradients[i] = dense_or_zeros(gradients[i], query.sources[i]);
  add_results(builder, gradients);

  const std::unique_ptr<GraphBuilder> ended = runtime.end_graph();
  ended->finish();
  sort_captures(runtime, *ended, *forward);
}

void BackwardFunction::add_results(GraphBuilder& builder, const Gradients& gradients) {
  for (const Gradient& gradient : gradients) {
    forms_.push_back(!gradient ? Form::None : gradient.is_sparse() ? Form::Sparse : Form::Dense);
    for (const Operand& part : {gradient.values, gradient.indices, gradient.dense_shape}) {
      if (part) builder.add_result(part);
    }
  }
}

// Gradient functions used the forward graph's tensors freely, and so captured them. Constants among
// these are copied, and the others become arguments. What a custom gradient took from elsewhere
// stays a capture.
void BackwardFunction::sort_captures(Runtime& runtime, const GraphBuilder& builder,
                                     const Graph& forward) {
  auto graph = std::make_shared<Graph>(*builder.graph());
  const std::vector<NodeId> captured(
      graph->inputs.begin() + static_cast<std::ptrdiff_t>(seeded_outputs_.size()),
      graph->inputs.end());
  graph->inputs.resize(seeded_outputs_.size());
  std::vector<NodeId> foreign_inputs;
  Operands foreign;
  for (std::size_t i = 0; i < captured.size(); ++i) {
    const Operand& capture = builder.captures()[i];
    if (!shares_nodes(forward, capture.graph())) {
      foreign.push_back(capture);
      foreign_inputs.push_back(captured[i]);
    } else if (capture.node().is(ops::kConst) && !input_index(forward, capture.output())) {
      redefine_node(*graph, captured[i], ops::kConst, capture.node().attrs);
    } else {
      reads_.push_back(capture.output());
      graph->inputs.push_back(captured[i]);
    }
  }
  graph->inputs.insert(graph->inputs.end(), foreign_inputs.begin(), foreign_inputs.end());
  function_ = std::make_shared<ConcreteFunction>(runtime, std::move(graph), std::move(foreign));
}

Gradients BackwardFunction::operator()(Operands seeds, std::span<const Operand> values) const {
  seeds.insert(seeds.end(), values.begin(), values.end());
  const Operands results = graph()->outputs.empty() ? Operands{} : (*function_)(seeds);
  Gradients gradients;
  auto next = results.begin();
  for (const Form form : forms_) {
    Gradient& gradient = gradients.emplace_back();
    if (form != Form::None) gradient.values = *next++;
    if (form != Form::Sparse) continue;
    gradient.indices = *next++;
    gradient.dense_shape = *next++;
  }
  return gradients;
}

}  // namespace tracelab::autodiff
