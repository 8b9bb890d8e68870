#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "autodiff/differentiator.h"

namespace tracelab::blocks {

// What a block computes. Each function is traced once for each set of input shapes and dtypes.
struct Definition {
  std::string name;
  // Without one, the block passes its only input on.
  std::function<Operand(std::span<const Operand> inputs)> function;
  // Takes the upstream derivative, the output and the inputs, and gives a derivative for each
  // input, where no operand stands for zeros. Without one, the derivatives are found automatically.
  std::function<Operands(std::span<const Operand>)> derivative;
};

// A block's two graphs, for inputs of one kind.
class BlockGraphs {
 public:
  BlockGraphs(autodiff::Differentiator& differentiator, const Definition& definition,
              std::vector<TensorSpec> inputs);

  [[nodiscard]] const std::vector<TensorSpec>& inputs() const { return inputs_; }
  // The handles of the trainable variables that the function uses.
  [[nodiscard]] const Operands& variables() const { return variables_; }

  // From the inputs to the output, followed by what is kept for the derivatives.
  ConcreteFunction& forward() { return *forward_; }
  // From the upstream derivative, the inputs and all the results of forward(), to the derivatives
  // for the inputs and then for the variables. It is traced on first use.
  ConcreteFunction& backward();

 private:
  [[nodiscard]] bool is_automatic() const { return !definition_.derivative || !variables_.empty(); }
  [[nodiscard]] Gradients automatic_gradients(std::span<const Operand> arguments) const;

  autodiff::Differentiator& differentiator_;
  const Definition& definition_;
  std::vector<TensorSpec> inputs_;
  GraphRef traced_;
  Operands variables_;
  std::optional<ConcreteFunction> forward_;
  std::optional<ConcreteFunction> backward_;
};

}  // namespace tracelab::blocks
