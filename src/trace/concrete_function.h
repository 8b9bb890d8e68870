#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>

#include "execute/execution.h"
#include "graph/context.h"
#include "trace/optimizer_audit.h"

namespace tracelab {

class GraphBuilder;
class Plan;
class Runtime;

// One traced graph, with what it captured.
class ConcreteFunction {
 public:
  // Finishes the builder.
  ConcreteFunction(Runtime& runtime, GraphBuilder& builder);
  // `captures` go to the graph's last inputs.
  ConcreteFunction(Runtime& runtime, GraphRef graph, Operands captures);

  [[nodiscard]] Runtime& runtime() const { return runtime_; }
  // As traced. Its name is TensorFlow's for a callee: __inference_f_12.
  [[nodiscard]] const GraphRef& graph() const { return graph_; }
  [[nodiscard]] const Operands& captures() const { return captures_; }
  // Optimizes and plans on first use, and when the optimizer's options have changed.
  const std::shared_ptr<const Plan>& plan();
  // A run of that plan, on the arguments and then the captures.
  Execution start(Tensors inputs);

  // A FunctionCall, run to its end.
  Operands operator()(std::span<const Operand> arguments);

 private:
  Runtime& runtime_;
  GraphRef graph_;
  Operands captures_;
  std::shared_ptr<const Plan> plan_;
  OptimizerOptions planned_with_;
  OptimizerAudit audit_;
};

// The name to begin a tf.function's graph with: "f" gives "__inference_f_12".
std::string inference_name(Runtime& runtime, std::string_view function_name);

// The op and attributes of a node that calls `graph`.
const OpDef& call_op(const Graph& graph);
Attrs call_attrs(const GraphRef& graph);

// One call of a concrete function. While tracing it adds a call node; eagerly it runs the graph,
// in slices. Recorders see it as a call op either way.
class FunctionCall {
 public:
  // Arguments of another number or dtype are an InvalidArgumentError; shapes are not checked.
  FunctionCall(ConcreteFunction& function, std::span<const Operand> arguments);
  FunctionCall(FunctionCall&&) noexcept;
  ~FunctionCall();

  // Uses up some of `fuel`, and tells whether the call is done.
  bool advance(std::int64_t& fuel);
  Operands take_results() { return std::move(results_); }

 private:
  Runtime& runtime_;
  GraphRef graph_;
  std::size_t result_count_;
  Operands recorded_inputs_;
  std::optional<Execution> execution_;
  Operands results_;
};

}  // namespace tracelab
