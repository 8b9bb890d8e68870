// The gradient of a While is another that runs as many times. The forward loop pushes the values
// that its body's backward function reads onto lists, and the backward loop pops them.

#include <map>
#include <utility>

#include "autodiff/differentiator.h"
#include "autodiff/gradient.h"
#include "autodiff/graph_editing.h"
#include "autodiff/step_gradient.h"
#include "base/scope_exit.h"
#include "base/text.h"
#include "graph/core_ops.h"
#include "ops/elementwise.h"
#include "ops/tensor_lists.h"
#include "trace/control_flow.h"
#include "trace/runtime.h"

namespace tracelab::autodiff {
namespace {

bool is_invariant(const Graph& body, std::size_t variable) {
  return body.outputs[variable] == Output{body.inputs[variable]};
}

// The loop variable that is a list of `value` from each iteration, if the body has one.
std::optional<std::size_t> history_of(const Graph& body, Output value) {
  for (std::size_t i = 0; i < body.outputs.size(); ++i) {
    const Node& node = body.nodes[body.outputs[i].node];
    if (node.is(ops::kTensorListPushBack) && node.inputs[1] == value) return i;
  }
  return {};
}

class LoopGradient {
 public:
  explicit LoopGradient(const Visit& visit)
      : visit_{visit},
        step_{visit.step},
        runtime_{visit.differentiator.runtime()},
        body_{copy_of("body")},
        carried_{carried_variables()},
        backward_{visit.differentiator, body_, carried_, carried_} {
    for (std::size_t i = 0; i < step_.inputs.size(); ++i) {
      if (is_invariant(*body_, i) && visit.needed[i] && backward_.has_gradient(i)) {
        summed_.push_back(i);
      }
    }
  }

  Gradients build() {
    keep_histories();
    Operands initial = visit_.seeds(carried_);
    for (const std::size_t i : summed_) initial.push_back(zeros_for(step_.inputs[i]));
    for (const auto& [value, variable] : histories_) initial.push_back(step_.outputs[variable]);
    const Operands results = run_backwards(std::move(initial));

    Gradients gradients(step_.inputs.size());
    auto next = results.begin();
    for (const std::size_t i : carried_) gradients[i] = *next++;
    for (const std::size_t i : summed_) gradients[i] = *next++;
    for (std::size_t i = 0; i < gradients.size(); ++i) {
      if (!is_invariant(*body_, i) || !visit_.upstreams[i]) continue;
      gradients[i] =
          gradients[i] ? sum(Gradients{gradients[i], visit_.upstreams[i]}) : visit_.upstreams[i];
    }
    return gradients;
  }

 private:
  std::shared_ptr<Graph> copy_of(std::string_view attr) {
    const GraphRef& graph = step_.attrs.get<GraphRef>(attr);
    return extensible_copy(graph, visit_.differentiator.name_after("forward", *graph));
  }

  [[nodiscard]] std::vector<std::size_t> carried_variables() const {
    std::vector<std::size_t> variables = visit_.seeded_outputs();
    std::erase_if(variables, [this](std::size_t i) { return is_invariant(*body_, i); });
    return variables;
  }

  [[nodiscard]] std::optional<std::size_t> invariant_index(Output value) const {
    const auto input = input_index(*body_, value);
    return input && is_invariant(*body_, *input) ? input : std::nullopt;
  }

  void keep_histories() {
    const std::shared_ptr<Graph> condition = copy_of("cond");
    std::vector<TensorSpec> new_elements;
    for (const Output read : backward_.reads()) {
      if (invariant_index(read)) continue;
      if (!history_of(*body_, read)) {
        new_elements.push_back(body_->spec(read));
        const TensorSpec list = TensorSpec::handle(DType::Variant, {new_elements.back()});
        append_input(*condition, list);
        const Output before = append_input(*body_, list);
        body_->outputs.push_back(append_node(*body_, ops::kTensorListPushBack, {before, read}));
      }
      histories_[read] = *history_of(*body_, read);
    }
    if (new_elements.empty()) return;
    const GraphRef function = loop_with_histories(condition, new_elements);
    step_.extend(call_op(*function), call_attrs(function));
  }

  // The lists start empty, and no node can be put before the loop's. So the loop moves into a
  // function that makes them, which the optimizer inlines again.
  GraphRef loop_with_histories(const GraphRef& condition, std::span<const TensorSpec> elements) {
    const ScopeExit unwind{[this, depth = runtime_.depth()] { runtime_.unwind_to(depth); }};
    GraphBuilder& builder = runtime_.begin_graph(concat("__forward_while_", runtime_.next_uid()));
    Operands inputs;
    for (const Operand& input : step_.inputs) {
      inputs.push_back(builder.add_placeholder(input.spec()));
      builder.add_argument(inputs.back());
    }
    for (const TensorSpec& element : elements) inputs.push_back(ops::empty_list(runtime_, element));

    Attrs attrs = step_.attrs;
    auto dtypes = attrs.get<std::vector<DType>>("T");
    auto shapes = attrs.get<std::vector<PartialShape>>("output_shapes");
    dtypes.resize(inputs.size(), DType::Variant);
    shapes.resize(inputs.size(), PartialShape::scalar());
    attrs.set("T", std::move(dtypes));
    attrs.set("output_shapes", std::move(shapes));
    attrs.set("cond", condition);
    attrs.set("body", GraphRef{body_});
    for (const Operand& output : runtime_.apply(*step_.op, inputs, std::move(attrs), "while")) {
      builder.add_result(output);
    }
    return ConcreteFunction{runtime_, *runtime_.end_graph()}.graph();
  }

  Operands run_backwards(Operands initial) {
    // A gradient changes shape with its loop variable; the backward function knows how far.
    const WhileBuilder::Options options{
        .shape_invariants = std::vector<PartialShape>(initial.size()),
        .maximum_iterations = runtime_.capture(step_.outputs[0])};
    WhileBuilder loop{runtime_, std::move(initial), options};
    const ScopeExit leave{[&loop] { loop.abandon(); }};
    loop.begin_condition();
    loop.end_condition(runtime_.constant(Tensor::scalar(true)));
    loop.end_body(one_iteration_back(loop.begin_body()));
    return loop.finish();
  }

  // The state is the carried gradients, the sums so far, then the histories.
  Operands one_iteration_back(Operands state) {
    std::map<Output, Operand> popped;
    auto history = state.end() - static_cast<std::ptrdiff_t>(histories_.size());
    for (const auto& [value, variable] : histories_) {
      auto [rest, item] = ops::pop_back(*history, body_->spec(value));
      *history++ = std::move(rest);
      popped[value] = std::move(item);
    }
    Operands values;
    for (const Output read : backward_.reads()) {
      const auto input = invariant_index(read);
      values.push_back(input ? step_.inputs[*input] : popped[read]);
    }
    const Gradients gradients =
        backward_({state.begin(), state.begin() + std::ssize(carried_)}, values);
    auto next = state.begin();
    for (const std::size_t i : carried_) *next++ = gradients[i].values;
    for (const std::size_t i : summed_) {
      *next = sum(Gradients{*next, gradients[i]}).values;
      ++next;
    }
    return state;
  }

  const Visit& visit_;
  Step& step_;
  Runtime& runtime_;
  std::shared_ptr<Graph> body_;
  // Loop variables whose gradient goes back from one iteration to the one before.
  std::vector<std::size_t> carried_;
  BackwardFunction backward_;
  // Invariant ones, whose gradient is the sum over all iterations.
  std::vector<std::size_t> summed_;
  // For each value of the body that is read, the loop variable that lists it.
  std::map<Output, std::size_t> histories_;
};

}  // namespace

Gradients loop_gradient(const Visit& visit) { return LoopGradient{visit}.build(); }

}  // namespace tracelab::autodiff
