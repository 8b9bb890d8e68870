#include "library/tensorflow/_gradients/autodiff.h"

#include <array>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "autodiff/differentiator.h"
#include "autodiff/gradient.h"
#include "autodiff/tape.h"
#include "library/tensorflow/variables.h"
#include "ops/shapes.h"

namespace tracelab::library {
namespace {

Operand to_source(Interpreter& py, const Value& value) {
  if (const Variable* variable = as_variable(value)) return variable->handle;
  if (const Operand* operand = as_operand(value)) return *operand;
  fail(ErrorKind::Type, "A gradient is of, and for, tensors and variables, not ",
       py.type_name(value));
}

Operands to_sources(Interpreter& py, const Value& values) {
  Operands sources;
  for (const Value& value : py.collect(values)) sources.push_back(to_source(py, value));
  return sources;
}

Gradients to_gradients(Interpreter& py, const Value& values) {
  Gradients gradients;
  for (const Value& value : py.collect(values)) {
    if (value.as<python::Tuple>() != nullptr) {
      const Operands parts = to_operands(py, value);
      gradients.emplace_back(parts[0], parts[1], parts[2]);
    } else {
      gradients.emplace_back(value.is_none() ? Operand{} : to_operand(py, value));
    }
  }
  return gradients;
}

Value wrap_gradients(Interpreter& py, const Gradients& gradients) {
  std::vector<Value> values;
  for (const Gradient& gradient : gradients) {
    if (gradient.is_sparse()) {
      values.push_back(py.make_tuple(
          {wrap(py, gradient.values), wrap(py, gradient.indices), wrap(py, gradient.dense_shape)}));
    } else {
      values.push_back(gradient ? wrap(py, gradient.values) : Value::none());
    }
  }
  return py.make_list(std::move(values));
}

// From the arguments (targets, seeds, sources).
autodiff::Query to_query(Interpreter& py, Args args) {
  autodiff::Query query{.targets = to_sources(py, args[0]),
                        .seeds = to_gradients(py, args[1]),
                        .sources = to_sources(py, args[2])};
  Runtime& runtime = runtime_of(py);
  if (runtime.builder() == nullptr) {
    for (const Operand& target : query.targets) runtime.capture(target);
  }
  return query;
}

class TapeObject : public python::Object {
 public:
  static const TypeSpec kType;

  TapeObject(autodiff::Differentiator& differentiator, autodiff::Tape::Options options)
      : tape{differentiator, options} {}

  autodiff::Tape tape;
};

autodiff::Tape& tape_in(Args args) { return args.self<TapeObject>().tape; }

Value list_watched_variables(Interpreter& py, Args args) {
  std::vector<Value> variables;
  for (const Operand& handle : tape_in(args).watched_variables()) {
    if (Value variable = variable_of(py, handle); !variable.empty()) variables.push_back(variable);
  }
  return py.make_list(std::move(variables));
}

constexpr auto kTapeMembers = std::to_array<NativeDef>({
    {"__new__(cls, persistent, watch_variables)",
     [](Interpreter& py, Args args) -> Value {
       return py.make<TapeObject>(differentiator_of(py),
                                  autodiff::Tape::Options{py.truth(args[1]), py.truth(args[2])});
     }},
    {"start(self)",
     [](Interpreter&, Args args) {
       tape_in(args).start();
       return Value::none();
     }},
    {"stop(self)",
     [](Interpreter&, Args args) {
       tape_in(args).stop();
       return Value::none();
     }},
    {"watch(self, source)",
     [](Interpreter& py, Args args) {
       tape_in(args).watch(to_source(py, args[1]));
       return Value::none();
     }},
    {"watched_variables(self)", list_watched_variables},
    {"gradient(self, targets, seeds, sources)",
     [](Interpreter& py, Args args) {
       return wrap_gradients(py, tape_in(args).gradient(to_query(py, args.drop(1))));
     }},
});

constinit const TypeSpec TapeObject::kType{.name = "tensorflow.Tape", .members = kTapeMembers};

// Of an IdentityN over a function's results and then its inputs.
class PythonGradient final : public autodiff::CustomGradient {
 public:
  PythonGradient(Interpreter& py, Value function, int result_count)
      : py_{py}, function_{std::move(function)}, result_count_{result_count} {}

  Gradients operator()(GradientContext& op) override {
    std::vector<Value> upstreams;
    upstreams.reserve(result_count_);
    for (int i = 0; i < result_count_; ++i) upstreams.push_back(wrap(py_, op.upstream(i)));
    Gradients gradients = to_gradients(py_, py_.call(function_, Args{upstreams}));
    gradients.insert(gradients.begin(), result_count_, Gradient{});
    return gradients;
  }

 private:
  Interpreter& py_;
  Value function_;
  int result_count_;
};

Value with_gradient(Interpreter& py, Args args) {
  Operands tensors = to_operands(py, args[0]);
  const std::size_t result_count = tensors.size();
  for (Operand& input : to_operands(py, args[1])) tensors.push_back(std::move(input));
  const OpaqueRef gradient =
      std::make_shared<PythonGradient>(py, args[2], static_cast<int>(result_count));
  Operands outputs =
      runtime_of(py).apply(ops::kIdentityN, tensors, {{PythonGradient::kAttr, gradient}});
  outputs.resize(result_count);
  return wrap_all(py, outputs);
}

Value gradients_in_graph(Interpreter& py, Args args) {
  autodiff::Query query = to_query(py, args);
  query.stops = to_sources(py, args[3]);
  return wrap_gradients(
      py, graph_gradients(differentiator_of(py), std::move(query), to_name(py, args[4])));
}

constexpr auto kAutodiffFunctions = std::to_array<NativeDef>({
    {"graph_gradients(targets, seeds, sources, stops, name)", gradients_in_graph},
    {"with_gradient(results, inputs, gradient)", with_gradient},
});
constexpr std::array kAutodiffTypes{&TapeObject::kType};

}  // namespace

constinit const python::ModuleSpec kAutodiffModule{.name = "tensorflow._gradients.autodiff",
                                                   .functions = kAutodiffFunctions,
                                                   .types = kAutodiffTypes};

autodiff::Differentiator& differentiator_of(Interpreter& py) {
  auto& differentiator = py.state<std::optional<autodiff::Differentiator>>();
  return differentiator ? *differentiator : differentiator.emplace(runtime_of(py));
}

}  // namespace tracelab::library
