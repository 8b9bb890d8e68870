#include "autodiff/tape.h"

#include <algorithm>
#include <utility>

#include "autodiff/differentiator.h"
#include "autodiff/gradient.h"
#include "base/error.h"
#include "graph/variable.h"

namespace tracelab::autodiff {
namespace {

// A variable that was passed as an argument is known to a graph only by its spec.
bool may_be_trainable(const Operand& handle) {
  if (handle.is_symbolic()) return handle.spec().content() != nullptr;
  const auto* variable = handle.value().held<VariableState>();
  return variable != nullptr && variable->trainable;
}

}  // namespace

Tape::Tape(Differentiator& differentiator, Options options)
    : differentiator_{differentiator}, runtime_{differentiator.runtime()}, options_{options} {}

Tape::~Tape() { stop(); }

void Tape::start() { runtime_.add_recorder(*this); }

void Tape::stop() { runtime_.remove_recorder(*this); }

void Tape::watch(const Operand& operand) {
  const Operand origin = runtime_.origin_of(operand);
  if (watched_.insert(origin.id()).second && origin.dtype() == DType::Resource) {
    variables_.push_back(origin);
  }
}

bool Tape::watches(const Operand& operand) const {
  if (watched_.contains(runtime_.origin_of(operand).id())) return true;
  if (growing_.empty() || !operand.is_symbolic()) return false;
  return growing_.contains(Operand{runtime_, operand.graph(), {operand.output().node}}.id());
}

bool Tape::watches_any(std::span<const Operand> inputs) {
  bool any = false;
  for (const Operand& input : inputs) {
    if (options_.watch_variables && input.dtype() == DType::Resource &&
        may_be_trainable(runtime_.origin_of(input))) {
      watch(input);
    }
    any = any || (watches(input) && is_differentiable(input.spec()));
  }
  return any;
}

void Tape::record(const OpDef& op, const Attrs& attrs, std::span<const Operand> inputs,
                  std::span<const Operand> outputs) {
  if (!watches_any(inputs) || outputs.empty()) return;
  const Step& step = steps_.emplace_back(&op, attrs, Operands{inputs.begin(), inputs.end()},
                                         Operands{outputs.begin(), outputs.end()},
                                         concat("gradient_tape/", runtime_.name_scope()));
  for (const Operand& output : outputs) watched_.insert(output.id());
  if (step.is_symbolic() && step.runs_graphs()) growing_.insert(outputs[0].id());
}

GraphRef Tape::graph_to_run(const GraphRef& graph, std::span<const Operand> inputs) {
  if (!watches_any(inputs)) return nullptr;
  try {
    const bool to_any_order = options_.persistent || runtime_.recorders().size() > 1;
    return differentiator_.derive_ahead(graph, to_any_order).forward;
  } catch (const Halt& halt) {
    if (halt.reason != HaltReason::Unsupported) throw;
    // It comes up again if the program does ask for this call's gradient.
    return nullptr;
  }
}

Gradients Tape::gradient(Query query) {
  const Operands asked = std::exchange(query.sources, {});
  std::vector<std::size_t> places;
  for (std::size_t i = 0; i < asked.size(); ++i) {
    const auto is_it = [&](const Operand& target) { return target.id() == asked[i].id(); };
    if (!watches(asked[i]) && std::ranges::none_of(query.targets, is_it)) continue;
    query.sources.push_back(asked[i]);
    places.push_back(i);
  }
  // A persistent tape may go on recording meanwhile.
  std::vector<Step*> steps;
  steps.reserve(steps_.size());
  for (Step& step : steps_) steps.push_back(&step);
  Gradients found = backpropagate(differentiator_, steps, query);
  Gradients gradients(asked.size());
  for (std::size_t i = 0; i < places.size(); ++i) gradients[places[i]] = std::move(found[i]);
  return gradients;
}

Gradients graph_gradients(Differentiator& differentiator, Query query, std::string_view name) {
  Runtime& runtime = differentiator.runtime();
  if (runtime.builder() == nullptr) {
    throw Error{ErrorKind::Runtime, "tf.gradients works only on a graph that is being traced",
                "Use tf.GradientTape, or call it inside a tf.function."};
  }
  const NameScope scope{runtime, name};
  std::vector<Step> steps = steps_of(runtime, runtime.builder()->graph(), scope.name());
  query.order = Order::BreadthFirst;
  return backpropagate(differentiator, steps, query);
}

}  // namespace tracelab::autodiff
