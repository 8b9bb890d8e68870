#include "blocks/ready_made.h"

#include <memory>
#include <utility>

#include "base/error.h"
#include "graph/variable.h"
#include "ops/elementwise.h"
#include "ops/linear_algebra.h"
#include "ops/reductions.h"
#include "ops/variables.h"
#include "trace/runtime.h"

namespace tracelab::blocks {
namespace {

using Inputs = std::span<const Operand>;

Inputs exactly(std::size_t count, Inputs inputs) {
  if (inputs.size() != count)
    fail(ErrorKind::Type, "This block takes ", count, " inputs, not ", inputs.size());
  return inputs;
}

Definition with_variable(Runtime& runtime, const std::string& name, Tensor initial,
                         Operand (*combine)(const Operand& x, const Operand& value)) {
  const DType dtype = initial.dtype();
  const auto state = std::make_shared<VariableState>(name, initial.spec(), true);
  state->value = std::move(initial);
  const Operand handle = runtime.eager(Tensor::handle(DType::Resource, state));
  return {name,
          [=](Inputs in) { return combine(exactly(1, in)[0], ops::read_variable(handle, dtype)); },
          {}};
}

}  // namespace

Definition linear(Runtime& runtime, Tensor weights) {
  return with_variable(
      runtime, "Linear", std::move(weights),
      [](const Operand& x, const Operand& value) { return ops::matmul(x, value); });
}

Definition bias(Runtime& runtime, Tensor offsets) {
  return with_variable(runtime, "Bias", std::move(offsets),
                       [](const Operand& x, const Operand& value) { return x + value; });
}

Definition activation(const OpDef& op) {
  return {std::string{op.name}, [&op](Inputs in) { return apply(op, {exactly(1, in)[0]}); }, {}};
}

Definition mean_squared_error() {
  const auto cost = [](Inputs in) {
    exactly(2, in);
    return ops::reduce(ops::kMean, apply(ops::kSquaredDifference, {in[0], in[1]}));
  };
  return {"MeanSquaredError", cost, {}};
}

Sequential::Sequential(Network& network, std::vector<Definition> definitions) {
  if (definitions.empty()) fail(ErrorKind::Value, "A Sequential needs at least one block");
  for (Definition& definition : definitions) blocks_.emplace_back(network, std::move(definition));
  for (std::size_t i = 1; i < blocks_.size(); ++i) blocks_[i - 1].link_forward(blocks_[i]);
}

Tensor Sequential::transform(Tensors inputs) {
  first().transform(std::move(inputs));
  return last().wait_for_transformed();
}

Tensors Sequential::differentiate(Tensor initial) {
  last().differentiate(std::move(initial));
  return first().wait_for_derivatives();
}

void Sequential::gradient_descent(double learning_rate) {
  for (Block& block : blocks_) block.gradient_descent(learning_rate);
}

}  // namespace tracelab::blocks
