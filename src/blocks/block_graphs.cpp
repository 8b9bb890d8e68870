#include "blocks/block_graphs.h"

#include <utility>

#include "autodiff/gradient.h"
#include "autodiff/graph_editing.h"
#include "base/error.h"
#include "base/scope_exit.h"
#include "graph/variable.h"
#include "trace/runtime.h"

namespace tracelab::blocks {
namespace {

ConcreteFunction trace_body(Runtime& runtime, const std::string& name,
                            const std::vector<TensorSpec>& specs,
                            FunctionRef<Operands(std::span<const Operand>)> body) {
  const ScopeExit unwind{[&runtime, depth = runtime.depth()] { runtime.unwind_to(depth); }};
  GraphBuilder& builder = runtime.begin_graph(inference_name(runtime, name));
  Operands arguments;
  for (const TensorSpec& spec : specs) {
    builder.add_argument(arguments.emplace_back(builder.add_placeholder(spec, "input")));
  }
  for (const Operand& result : body(arguments)) builder.add_result(result);
  return {runtime, *runtime.end_graph()};
}

bool is_trainable_variable(const Operand& capture) {
  const auto* variable = capture.value().held<VariableState>();
  return variable != nullptr && variable->trainable && is_float(variable->spec.dtype);
}

}  // namespace

BlockGraphs::BlockGraphs(autodiff::Differentiator& differentiator, const Definition& definition,
                         std::vector<TensorSpec> inputs)
    : differentiator_{differentiator}, definition_{definition}, inputs_{std::move(inputs)} {
  if (!definition.function && inputs_.size() != 1) {
    throw Error{ErrorKind::Type,
                concat("The block '", definition.name,
                       "' has no function, so it takes one input, not ", inputs_.size()),
                "Give it a function that joins its inputs."};
  }
  Runtime& runtime = differentiator.runtime();
  const ConcreteFunction function =
      trace_body(runtime, definition.name, inputs_, [&](std::span<const Operand> in) {
        return Operands{definition.function ? definition.function(in) : in[0]};
      });
  traced_ = function.graph();
  for (const Operand& capture : function.captures()) {
    if (capture.is_symbolic()) runtime.capture(capture);
    if (is_trainable_variable(capture)) variables_.push_back(capture);
  }
  GraphRef keeping = traced_;
  try {
    if (is_automatic())
      keeping = differentiator.derive_ahead(traced_, /*to_any_order=*/false).forward;
  } catch (const Problem&) {
    // A function without a gradient can still transform; backward() will meet this again.
    keeping = traced_;
  }
  forward_.emplace(runtime, std::move(keeping), function.captures());
}

// One for each input of the traced graph, captures included.
Gradients BlockGraphs::automatic_gradients(std::span<const Operand> arguments) const {
  const auto& [forward, backwards] = differentiator_.derive_ahead(traced_, /*to_any_order=*/false);
  const autodiff::BackwardFunction& backward = backwards.front();
  if (backward.seeded_outputs().empty()) return Gradients(traced_->inputs.size());
  const std::size_t count = inputs_.size();
  Operands values;
  for (const Output read : backward.reads()) {
    if (const auto input = autodiff::input_index(*forward, read)) {
      values.push_back(*input < count ? arguments[1 + *input]
                                      : forward_->captures()[*input - count]);
    } else {
      values.push_back(arguments[1 + count + *autodiff::output_index(*forward, read)]);
    }
  }
  return backward({arguments[0]}, values);
}

ConcreteFunction& BlockGraphs::backward() {
  if (backward_) return *backward_;
  const Graph& forward = *forward_->graph();
  const std::size_t count = inputs_.size();
  std::vector<TensorSpec> specs{forward.spec(forward.outputs[0])};
  specs.insert(specs.end(), inputs_.begin(), inputs_.end());
  for (const Output output : forward.outputs) specs.push_back(forward.spec(output));

  const auto body = [&](std::span<const Operand> arguments) {
    Gradients gradients = is_automatic() ? automatic_gradients(arguments) : Gradients(count);
    if (definition_.derivative) {
      Operands given{arguments[0], arguments[1 + count]};
      for (const Operand& input : arguments.subspan(1, count)) given.push_back(input);
      const Operands manual = definition_.derivative(given);
      if (manual.size() != count) {
        fail(ErrorKind::Value, "The derivative of the block '", definition_.name,
             "' must give one tensor for each input, so ", count, ", not ", manual.size());
      }
      for (std::size_t i = 0; i < count; ++i) gradients[i] = manual[i];
    }
    Operands results;
    for (std::size_t i = 0; i < gradients.size(); ++i) {
      const Operand& source = i < count ? arguments[1 + i] : forward_->captures()[i - count];
      if (i < count || is_trainable_variable(source))
        results.push_back(autodiff::dense_or_zeros(gradients[i], source));
    }
    return results;
  };
  return backward_.emplace(
      trace_body(differentiator_.runtime(), definition_.name + "_derivative", specs, body));
}

}  // namespace tracelab::blocks
