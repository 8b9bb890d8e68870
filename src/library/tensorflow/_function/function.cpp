#include "library/tensorflow/_function/function.h"

#include <array>
#include <memory>
#include <utility>

#include "base/scope_exit.h"
#include "library/tensorflow/_function/arguments.h"
#include "library/tensorflow/_function/compiled_trace.h"
#include "library/tensorflow/_function/graph_handle.h"
#include "library/tensorflow/_function/tracing_scope.h"
#include "ops/effects.h"
#include "python/vm/reflection.h"
#include "trace/out_of_scope.h"
#include "trace/runtime.h"

namespace tracelab::library {
namespace {

// Calls Python from a running graph, with a list of tensors, for a list of tensors.
class PythonCallback : public HostCall {
 public:
  PythonCallback(Interpreter& py, Value function, OpaqueRef backward = nullptr)
      : py_{py}, function_{std::move(function)}, backward_{std::move(backward)} {}

  [[nodiscard]] OpaqueRef gradient() const override { return backward_; }

  Tensors call(Tensors inputs) override {
    Runtime& runtime = runtime_of(py_);
    const ScopeExit unwind{[&runtime, depth = runtime.depth()] { runtime.unwind_to(depth); }};
    runtime.begin_eager();
    Operands arguments;
    for (Tensor& input : inputs) arguments.push_back(runtime.eager(std::move(input)));
    Tensors results;
    for (const Operand& result :
         to_operands(py_, py_.call(function_, {wrap_all(py_, arguments)}))) {
      results.push_back(runtime.capture(result).value());
    }
    return results;
  }

 private:
  Interpreter& py_;
  Value function_;
  OpaqueRef backward_;
};

Value add_callback_node(Interpreter& py, Args args) {
  std::vector<DType> dtypes;
  for (const Value& dtype : py.collect(args[3])) dtypes.push_back(to_dtype(py, dtype));
  const bool has_results = !dtypes.empty();
  const bool takes_tensors = !args[1].is_none();
  const OpaqueRef callback = std::make_shared<PythonCallback>(
      py, args[0], takes_tensors ? std::make_shared<PythonCallback>(py, args[1]) : nullptr);
  Runtime& runtime = runtime_of(py);
  const Operands results =
      runtime.apply(takes_tensors ? ops::kEagerPyFunc : ops::kPyFunc, to_operands(py, args[2]),
                    {{"token", callback}, {"Tout", std::move(dtypes)}}, to_name(py, args[4]));
  if (has_results) return wrap_all(py, results);
  const GraphRef graph = runtime.builder()->graph();
  return wrap_operation(py, graph, static_cast<NodeId>(graph->nodes.size() - 1));
}

Value declared_parameters(Interpreter& py, Args args) {
  const auto* function = args[0].as<python::Function>();
  if (function == nullptr) return Value::none();
  auto parameters = py.make_list();
  for (const auto& [name, passing, default_value] : parameters_of(py, *function)) {
    const auto defaults = py.make_tuple();
    if (!default_value.empty()) defaults->items.push_back(default_value);
    parameters->items.push_back(
        py.make_tuple({name, Value::integer(static_cast<int>(passing)), defaults}));
  }
  return parameters;
}

Value place_of_tensor(Interpreter& py, Args args) {
  const Operand* tensor = as_operand(args[0]);
  if (tensor == nullptr || !tensor->is_symbolic()) fail(ErrorKind::Type, "Not a symbolic tensor");
  return py.make_tuple({wrap_graph(py, tensor->graph()), Value::integer(tensor->output().node)});
}

constexpr auto kFunctionFunctions = std::to_array<NativeDef>({
    {"place_of(tensor)", place_of_tensor},
    {"describe_tensor(tensor)",
     [](Interpreter& py, Args args) -> Value {
       return py.make_str(describe_tensor(runtime_of(py), *as_operand(args[0])));
     }},
    {"swap_device(device)",
     [](Interpreter& py, Args args) -> Value {
       return py.make_str(std::exchange(runtime_of(py).builder()->device, py.str(args[0])));
     }},
    {"declared_parameters(function)", declared_parameters},
    {"type_of(value)",
     [](Interpreter& py, Args args) {
       return to_python_type(py, *ArgumentReader{py}.read(args[0]), args[0]);
     }},
    {"variable_of(handle)",
     [](Interpreter& py, Args args) {
       Value variable = variable_of(py, *as_operand(args[0]));
       return variable.empty() ? Value::none() : variable;
     }},
    {"add_callback_node(function, gradient, inputs, dtypes, name)", add_callback_node},
    {"is_tracing()",
     [](Interpreter& py, Args) { return Value::boolean(runtime_of(py).is_tracing()); }},
    {"forced_input_signature(name)",
     [](Interpreter& py, Args args) -> Value {
       for (const auto& [name, source] : runtime_of(py).options().input_signatures) {
         if (name == py.str(args[0])) return py.make_str(source);
       }
       return Value::none();
     }},
    {"functions_run_eagerly()",
     [](Interpreter& py, Args) {
       return Value::boolean(runtime_of(py).options().run_functions_eagerly);
     }},
    {"set_functions_run_eagerly(enabled)",
     [](Interpreter& py, Args args) {
       runtime_of(py).options().run_functions_eagerly = py.truth(args[0]);
       return Value::none();
     }},
    {"add_note(message)",
     [](Interpreter& py, Args args) {
       runtime_of(py).sink().add_note({py.str(args[0]), py.user_span()});
       return Value::none();
     }},
});

constexpr std::array kFunctionTypes{&Dispatcher::kType, &PendingCall::kType, &CompiledTrace::kType,
                                    &TracingScope::kType, &GraphHandle::kType};

}  // namespace

constinit const python::ModuleSpec kFunctionModule{.name = "tensorflow._function.native",
                                                   .functions = kFunctionFunctions,
                                                   .types = kFunctionTypes};

}  // namespace tracelab::library
