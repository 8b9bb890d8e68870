#include "autodiff/differentiator.h"
#include "autodiff/graph_editing.h"
#include "autodiff/step_gradient.h"
#include "base/error.h"

namespace tracelab::autodiff {
namespace {

const GraphRef& callee_of(const Step& step) { return step.attrs.get<GraphRef>("f"); }

// Null unless the call already keeps what its gradient reads.
const BackwardFunction* prepared_backward(const Visit& visit) {
  const CallDerivative* derivative = visit.differentiator.derivative_with(callee_of(visit.step));
  if (derivative == nullptr) return nullptr;
  std::vector<std::size_t> reached = visit.seeded_outputs();
  std::erase_if(reached, [&](std::size_t i) { return !visit.upstreams[i]; });
  return derivative->backward_for(reached);
}

const BackwardFunction& prepare_backward(const Visit& visit) {
  Step& step = visit.step;
  const CallDerivative& derivative =
      visit.differentiator.derive(callee_of(step), visit.seeded_outputs());
  if (!step.is_symbolic()) unsupported("the gradient of this call, which ran without a tape");
  step.extend(call_op(*derivative.forward), call_attrs(derivative.forward));
  return derivative.backwards.front();
}

}  // namespace

Gradients call_gradient(const Visit& visit) {
  const BackwardFunction* prepared = prepared_backward(visit);
  const BackwardFunction& backward = prepared != nullptr ? *prepared : prepare_backward(visit);
  const Step& step = visit.step;
  const Graph& forward = *callee_of(step);
  Operands values;
  for (const Output read : backward.reads()) {
    const auto input = input_index(forward, read);
    values.push_back(input ? step.inputs[*input] : step.outputs[*output_index(forward, read)]);
  }
  return backward(visit.seeds(backward.seeded_outputs()), values);
}

}  // namespace tracelab::autodiff
