#include "trace/concrete_function.h"

#include <utility>

#include "base/error.h"
#include "graph/core_ops.h"
#include "trace/out_of_scope.h"
#include "trace/runtime.h"
#include "trace/state_order.h"

namespace tracelab {
namespace {

// The serialized ConfigProto that TensorFlow puts on every call: one CPU, soft placement.
constexpr char kCallConfig[] =
    "\n\007\n\003CPU\020\001\n\007\n\003GPU\020\0002\002J\0008\001\202\001\000\222\001\002J\000";

void check_arguments(const ConcreteFunction& function, std::span<const Operand> arguments) {
  const Graph& graph = *function.graph();
  const std::size_t expected = graph.inputs.size() - function.captures().size();
  if (arguments.size() != expected) {
    fail(ErrorKind::InvalidArgument, "The graph takes ", expected, " tensors, but got ",
         arguments.size());
  }
  for (std::size_t i = 0; i < expected; ++i) {
    const Node& placeholder = graph.nodes[graph.inputs[i]];
    if (arguments[i].dtype() == placeholder.outputs[0].dtype) continue;
    fail(ErrorKind::InvalidArgument, "The graph's input '", placeholder.name, "' is ",
         name_of(placeholder.outputs[0].dtype), ", but the call passes ",
         name_of(arguments[i].dtype()));
  }
}

}  // namespace

ConcreteFunction::ConcreteFunction(Runtime& runtime, GraphBuilder& builder)
    : ConcreteFunction{runtime, builder.graph(), builder.captures()} {
  builder.finish();
}

ConcreteFunction::ConcreteFunction(Runtime& runtime, GraphRef graph, Operands captures)
    : runtime_{runtime}, graph_{std::move(graph)}, captures_{std::move(captures)} {}

const std::shared_ptr<const Plan>& ConcreteFunction::plan() {
  const OptimizerOptions& options = runtime_.options().optimizer;
  if (plan_ == nullptr || options != planned_with_) {
    const Optimized optimized = optimize(graph_, options);
    plan_ = std::make_shared<Plan>(optimized.graph);
    planned_with_ = options;
    audit_ = {graph_, options, optimized};
  }
  return plan_;
}

Execution ConcreteFunction::start(Tensors inputs) {
  const std::shared_ptr<const Plan>& planned = plan();
  audit_.check(inputs, runtime_.sink());
  return runtime_.start(planned, std::move(inputs));
}

Operands ConcreteFunction::operator()(std::span<const Operand> arguments) {
  FunctionCall call{*this, arguments};
  runtime_.run_to_end([&call](std::int64_t& fuel) { return call.advance(fuel); });
  return call.take_results();
}

std::string inference_name(Runtime& runtime, std::string_view function_name) {
  return concat("__inference_", function_name, "_", runtime.next_uid());
}

const OpDef& call_op(const Graph& graph) {
  return is_stateful(graph) ? ops::kStatefulPartitionedCall : ops::kPartitionedCall;
}

Attrs call_attrs(const GraphRef& graph) {
  std::vector<DType> output_dtypes;
  for (const Output output : graph->outputs) output_dtypes.push_back(graph->spec(output).dtype);
  return {{"f", graph},
          {"Tout", std::move(output_dtypes)},
          {"config_proto", std::string{kCallConfig, sizeof(kCallConfig) - 1}},
          {"_collective_manager_ids", std::vector<std::int64_t>{}},
          {"_read_only_resource_inputs", read_only_resource_inputs({&graph, 1}, 0)}};
}

FunctionCall::FunctionCall(ConcreteFunction& function, std::span<const Operand> arguments)
    : runtime_{function.runtime()},
      graph_{function.graph()},
      result_count_{graph_->outputs.size()} {
  check_arguments(function, arguments);
  const std::span<const Operand> all_inputs[] = {arguments, function.captures()};

  if (runtime_.builder() != nullptr) {
    Operands inputs;
    for (const auto part : all_inputs) {
      for (const Operand& input : part) inputs.push_back(runtime_.capture(input));
    }
    results_ = runtime_.apply(call_op(*graph_), inputs, call_attrs(graph_));
    return;
  }

  Tensors values;
  values.reserve(graph_->inputs.size());
  for (const auto part : all_inputs) {
    for (const Operand& input : part) {
      if (input.is_symbolic()) fail_out_of_scope(runtime_, ErrorKind::Type, input);
      values.push_back(input.value());
      if (!runtime_.recorders().empty()) recorded_inputs_.push_back(input);
    }
  }
  // A copy, as making a derivative pushes frames.
  for (Recorder* recorder : std::vector{runtime_.recorders()}) {
    if (GraphRef forward = recorder->graph_to_run(graph_, recorded_inputs_)) {
      graph_ = std::move(forward);
      break;
    }
  }
  execution_.emplace(graph_ == function.graph()
                         ? function.start(std::move(values))
                         : runtime_.start(runtime_.kept_plan(graph_), std::move(values)));
}

FunctionCall::FunctionCall(FunctionCall&&) noexcept = default;
FunctionCall::~FunctionCall() = default;

bool FunctionCall::advance(std::int64_t& fuel) {
  if (!execution_) return true;
  if (!runtime_.advance(*execution_, fuel)) return false;
  results_.reserve(result_count_);
  for (Tensor& result : execution_->take_results()) {
    results_.push_back(runtime_.eager(std::move(result)));
  }
  execution_.reset();
  if (!recorded_inputs_.empty()) {
    runtime_.record(call_op(*graph_), call_attrs(graph_), recorded_inputs_, results_);
    results_.resize(result_count_);
  }
  return true;
}

}  // namespace tracelab
