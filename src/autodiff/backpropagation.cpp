#include "autodiff/backpropagation.h"

#include <algorithm>
#include <deque>
#include <map>
#include <ranges>
#include <set>
#include <utility>

#include "autodiff/differentiator.h"
#include "autodiff/gradient.h"
#include "autodiff/step_gradient.h"
#include "trace/runtime.h"

namespace tracelab::autodiff {
namespace {

class Backpropagation {
 public:
  Backpropagation(Differentiator& differentiator, const Query& query)
      : differentiator_{differentiator}, runtime_{differentiator.runtime()}, query_{query} {}

  Gradients run(std::span<Step* const> steps) {
    keep_those_before_targets(those_after_sources(steps));
    seed();
    while (!ready_.empty()) go_back_through(take_ready());
    Gradients results;
    for (const Operand& source : query_.sources) results.push_back(total(source));
    return results;
  }

 private:
  // What is known of a value that depends on a source.
  struct Flow {
    Step* producer = nullptr;
    bool is_source = false;
    Gradients terms;
  };

  // A captured tensor is the same value inside and out.
  [[nodiscard]] Operand::Id key(const Operand& operand) const {
    return runtime_.origin_of(operand).id();
  }
  Flow* flow_of(const Operand& operand) {
    const auto found = flows_.find(key(operand));
    return found == flows_.end() ? nullptr : &found->second;
  }

  std::vector<Step*> those_after_sources(std::span<Step* const> steps) {
    std::set<Operand::Id> stops;
    for (const Operand& stop : query_.stops) stops.insert(key(stop));
    for (const Operand& source : query_.sources) {
      if (is_differentiable(source.spec())) flows_[key(source)].is_source = true;
    }
    std::vector<Step*> kept;
    for (Step* step : steps) {
      if (std::ranges::none_of(step->inputs, [&](const Operand& x) { return flow_of(x); }))
        continue;
      if (step->is_symbolic() && step->runs_graphs()) step->refresh();
      for (const Operand& output : step->outputs) {
        if (is_differentiable(output.spec()) && !stops.contains(key(output))) {
          flows_[key(output)].producer = step;
        }
      }
      kept.push_back(step);
    }
    return kept;
  }

  void keep_those_before_targets(const std::vector<Step*>& steps) {
    const auto reach = [this](const Operand& operand) {
      const Flow* flow = flow_of(operand);
      if (flow != nullptr && flow->producer != nullptr) ++waiting_for_[flow->producer];
    };
    std::ranges::for_each(query_.targets, reach);
    for (Step* step : steps | std::views::reverse) {
      if (waiting_for_.contains(step)) std::ranges::for_each(step->inputs, reach);
    }
  }

  void seed() {
    for (std::size_t i = 0; i < query_.targets.size(); ++i) {
      const Operand& target = query_.targets[i];
      if (flow_of(target) == nullptr) continue;
      const bool is_given = i < query_.seeds.size() && query_.seeds[i];
      deliver(target, is_given ? query_.seeds[i] : ones_for(target));
    }
  }

  void deliver(const Operand& operand, Gradient gradient) {
    Flow* flow = flow_of(operand);
    if (flow == nullptr) return;
    if (gradient) flow->terms.push_back(std::move(gradient));
    if (flow->producer != nullptr && --waiting_for_[flow->producer] == 0) {
      ready_.push_back(flow->producer);
    }
  }

  Step& take_ready() {
    const bool latest = query_.order == Order::DepthFirst;
    Step* step = latest ? ready_.back() : ready_.front();
    latest ? ready_.pop_back() : ready_.pop_front();
    return *step;
  }

  Gradient total(const Operand& operand) {
    Flow* flow = flow_of(operand);
    if (flow == nullptr || flow->terms.empty()) return {};
    flow->terms = {sum(flow->terms)};
    inherit_shape(flow->terms[0], operand);
    return flow->terms[0];
  }

  // Shape rules often lose what the forward graph knew.
  void inherit_shape(const Gradient& gradient, const Operand& operand) {
    GraphBuilder* builder = runtime_.builder();
    if (builder == nullptr || gradient.is_sparse() || operand.dtype() == DType::Variant) return;
    const TensorSpec spec = operand.spec();
    const PartialShape& shape = spec.dtype == DType::Resource ? spec.content()->shape : spec.shape;
    // A custom gradient may have any shape.
    if (shape.is_compatible_with(gradient.values.shape())) {
      builder->refine_shape(gradient.values, shape);
    }
  }

  void go_back_through(Step& step) {
    Gradients upstreams;
    for (const Operand& output : step.outputs) {
      Flow* flow = flow_of(output);
      upstreams.push_back(flow != nullptr && flow->producer == &step ? total(output) : Gradient{});
      if (flow != nullptr && !flow->is_source) flow->terms.clear();
    }
    std::vector<bool> needed;
    for (const Operand& input : step.inputs) needed.push_back(flow_of(input) != nullptr);

    Gradients gradients;
    if (std::ranges::any_of(upstreams, &Gradient::operator bool)) {
      const NameScope scope{runtime_, step.scope};
      gradients = gradient_of({differentiator_, step, upstreams, needed});
    }
    gradients.resize(step.inputs.size());
    for (std::size_t i = 0; i < gradients.size(); ++i) {
      deliver(step.inputs[i], std::move(gradients[i]));
    }
  }

  Differentiator& differentiator_;
  Runtime& runtime_;
  const Query& query_;
  std::map<Operand::Id, Flow> flows_;
  // For each step between sources and targets, how many uses of its outputs are still to come.
  std::map<const Step*, int> waiting_for_;
  std::deque<Step*> ready_;
};

}  // namespace

Gradients backpropagate(Differentiator& differentiator, std::span<Step* const> steps,
                        const Query& query) {
  return Backpropagation{differentiator, query}.run(steps);
}

Gradients backpropagate(Differentiator& differentiator, std::span<Step> steps, const Query& query) {
  std::vector<Step*> pointers;
  for (Step& step : steps) pointers.push_back(&step);
  return backpropagate(differentiator, pointers, query);
}

}  // namespace tracelab::autodiff
