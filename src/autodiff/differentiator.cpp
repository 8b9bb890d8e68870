#include "autodiff/differentiator.h"

#include <algorithm>
#include <utility>

#include "autodiff/gradient.h"
#include "autodiff/graph_editing.h"
#include "base/error.h"
#include "trace/runtime.h"

namespace tracelab::autodiff {
namespace {

constexpr std::size_t kMostBackwardFunctions = 8;

std::vector<std::size_t> seedable_outputs(const Graph& graph) {
  std::vector<std::size_t> outputs;
  for (std::size_t i = 0; i < graph.outputs.size(); ++i) {
    if (can_seed(graph.spec(graph.outputs[i]))) outputs.push_back(i);
  }
  return outputs;
}

}  // namespace

const BackwardFunction* CallDerivative::backward_for(
    const std::vector<std::size_t>& outputs) const {
  const auto found = std::ranges::find_if(backwards, [&](const BackwardFunction& backward) {
    return std::ranges::includes(backward.seeded_outputs(), outputs);
  });
  return found == backwards.end() ? nullptr : &*found;
}

const CallDerivative& Differentiator::derive(const GraphRef& graph,
                                             const std::vector<std::size_t>& outputs) {
  return find_or_make({graph, outputs});
}

const CallDerivative& Differentiator::derive_ahead(const GraphRef& graph, bool to_any_order) {
  return find_or_make({graph, seedable_outputs(*graph), to_any_order});
}

const CallDerivative& Differentiator::find_or_make(const Key& key) {
  if (const auto known = derivatives_.find(key); known != derivatives_.end()) return known->second;

  const auto forward = extensible_copy(key.graph, name_after("forward", *key.graph));
  CallDerivative derivative{forward, {}};
  std::vector<std::size_t> outputs = key.outputs;
  // A kept value gets a gradient of its own at the next order, for which yet more may be kept.
  do {
    if (derivative.backwards.size() == kMostBackwardFunctions) {
      unsupported("higher derivatives of this tf.function from outside it");
    }
    for (const Output read : derivative.backwards.emplace_back(*this, forward, outputs).reads()) {
      if (!input_index(*forward, read) && !output_index(*forward, read)) {
        forward->outputs.push_back(read);
      }
    }
    outputs = seedable_outputs(*forward);
  } while (key.to_any_order && derivative.backward_for(outputs) == nullptr);

  runtime_.keep_backward(key.graph, derivative.backwards.front().graph());
  const CallDerivative& made = derivatives_.emplace(key, std::move(derivative)).first->second;
  by_forward_[forward.get()] = &made;
  return made;
}

const CallDerivative* Differentiator::derivative_with(const GraphRef& forward) const {
  const auto found = by_forward_.find(forward.get());
  return found == by_forward_.end() ? nullptr : found->second;
}

std::string Differentiator::name_after(std::string_view role, const Graph& graph) {
  std::string_view name = graph.name;
  if (name.starts_with("__")) name.remove_prefix(name.find('_', 2) + 1);
  return concat("__", role, "_", name.substr(0, name.rfind('_')), "_", runtime_.next_uid());
}

}  // namespace tracelab::autodiff
