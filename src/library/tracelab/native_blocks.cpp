#include "library/tracelab/native_blocks.h"

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "base/scope_exit.h"
#include "blocks/flow.h"
#include "library/tensorflow/_gradients/autodiff.h"
#include "library/tensorflow/variables.h"
#include "trace/runtime.h"

namespace tracelab::library {
namespace {

blocks::Network& network_of(Interpreter& py) {
  auto& network = py.state<std::optional<blocks::Network>>();
  return network ? *network : network.emplace(differentiator_of(py));
}

class BlockObject : public python::Object {
 public:
  static const TypeSpec kType;

  BlockObject(Interpreter& py, Args args)
      : function_{args[2]},
        derivative_{args[3]},
        block{network_of(py), define(py, py.str(args[1]))} {}

  void visit_references(python::Visitor& visit) override {
    visit(function_);
    visit(derivative_);
  }

 private:
  blocks::Definition define(Interpreter& py, std::string name) {
    blocks::Definition definition{std::move(name), {}, {}};
    if (!function_.is_none()) {
      definition.function = [&py, this](std::span<const Operand> inputs) {
        return trace_function(py, inputs);
      };
    }
    if (derivative_.is_none()) return definition;
    definition.derivative = [&py, this](std::span<const Operand> arguments) {
      Operands derivatives;
      for (const Value& each : py.collect(py.call(derivative_, {wrap_all(py, arguments)}))) {
        derivatives.push_back(each.is_none() ? Operand{} : to_operand(py, each));
      }
      return derivatives;
    };
    return definition;
  }

  // As in a tf.function, the first trace may create variables, like those of a Keras layer.
  Operand trace_function(Interpreter& py, std::span<const Operand> inputs) {
    const auto creation = std::make_shared<VariableCreation>(block.name(), !has_traced_);
    const ScopeExit restore{[&py, outer = std::exchange(variable_creation(py), creation)] {
      variable_creation(py) = outer;
    }};
    Operand output = to_operand(py, py.call(function_, {wrap_all(py, inputs)}));
    if (creation->needs_run) unsupported("a block whose variable starts from its input");
    has_traced_ = true;
    return output;
  }

  Value function_;
  Value derivative_;
  bool has_traced_ = false;

 public:
  blocks::Block block;
};

blocks::Block& block_in(const Value& value) { return value.cast<BlockObject>().block; }

Value wrap_tensors(Interpreter& py, const Tensors& tensors) {
  Operands operands;
  for (const Tensor& tensor : tensors) operands.push_back(runtime_of(py).eager(tensor));
  return wrap_all(py, operands);
}

class RunningFlow : public python::Task {
 public:
  RunningFlow(Value origin, blocks::Direction direction, Tensors given)
      : origin_{std::move(origin)}, flow_{block_in(origin_), direction, std::move(given)} {}

  python::Step resume(Interpreter& py, Value /*result*/) override {
    const std::int64_t allowance = std::max<std::int64_t>(py.fuel(), 1);
    std::int64_t fuel = allowance;
    const bool is_done = flow_.advance(fuel);
    py.spend(allowance - fuel);
    return is_done ? python::Step::finish(wrap_tensors(py, flow_.take_results()))
                   : python::Step::pause();
  }

 private:
  Value origin_;
  blocks::Flow flow_;
};

Value start_flow(Interpreter& py, Args args) {
  network_of(py).expect_idle();
  Tensors given;
  for (const Operand& operand : to_operands(py, args[1]))
    given.push_back(runtime_of(py).capture(operand).value());
  return py.start(std::make_unique<RunningFlow>(args[0], static_cast<blocks::Direction>(args.data),
                                                std::move(given)));
}

Value change_link(Interpreter& /*py*/, Args args) {
  blocks::Block& next = block_in(args[1]);
  args.data != 0 ? block_in(args[0]).link_forward(next) : block_in(args[0]).unlink_forward(next);
  return Value::none();
}

Value transformed_tensor(Interpreter& py, Args args) {
  const blocks::Block& block = block_in(args[0]);
  const Tensor tensor = py.truth(args[1]) ? block.wait_for_transformed() : block.transformed();
  return tensor ? wrap(py, runtime_of(py).eager(tensor)) : Value::none();
}

Value block_variables(Interpreter& py, Args args) {
  std::vector<Value> variables;
  for (const Operand& handle : block_in(args[0]).variables()) {
    Value variable = variable_of(py, handle);
    variables.push_back(variable.empty() ? Value::none() : std::move(variable));
  }
  return py.make_list(std::move(variables));
}

Value set_saving(Interpreter& py, Args args) {
  using Saves = blocks::Block::Saves;
  constexpr std::array kFlags{&Saves::inputs, &Saves::transformed, &Saves::derivatives};
  block_in(args[0]).saves.*kFlags[args.data] = py.truth(args[1]);
  return Value::none();
}

constexpr auto kBlockMembers = std::to_array<NativeDef>({
    {"__new__(cls, name, function, derivative)",
     [](Interpreter& py, Args args) -> Value { return py.make<BlockObject>(py, args); }},
    {"link(self, next)", change_link, 1},
    {"unlink(self, next)", change_link, 0},
    {"transform(self, tensors)", start_flow, blocks::kForward},
    {"differentiate(self, tensors)", start_flow, blocks::kBackward},
    {"inputs(self)",
     [](Interpreter& py, Args args) { return wrap_tensors(py, block_in(args[0]).inputs()); }},
    {"transformed(self, wait)", transformed_tensor},
    {"derivatives(self, wait)",
     [](Interpreter& py, Args args) {
       const blocks::Block& block = block_in(args[0]);
       return wrap_tensors(py,
                           py.truth(args[1]) ? block.wait_for_derivatives() : block.derivatives());
     }},
    {"variables(self)", block_variables},
    {"variable_derivatives(self)",
     [](Interpreter& py, Args args) {
       return wrap_tensors(py, block_in(args[0]).variable_derivatives());
     }},
    {"gradient_descent(self, learning_rate)",
     [](Interpreter& py, Args args) {
       block_in(args[0]).gradient_descent(python::to_double(py, args[1]));
       return Value::none();
     }},
    {"save_inputs(self, saves)", set_saving, 0},
    {"save_transformed(self, saves)", set_saving, 1},
    {"save_derivatives(self, saves)", set_saving, 2},
});

constinit const TypeSpec BlockObject::kType{.name = "tracelab._blocks.Block",
                                            .members = kBlockMembers};
constexpr std::array kBlockTypes{&BlockObject::kType};

}  // namespace

constinit const python::ModuleSpec kBlocksModule{.name = "tracelab._blocks", .types = kBlockTypes};

}  // namespace tracelab::library
