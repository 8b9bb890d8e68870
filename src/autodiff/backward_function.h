#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "graph/gradient_context.h"
#include "trace/concrete_function.h"

namespace tracelab::autodiff {

class Differentiator;

// The graph that takes the gradients of a forward graph's outputs to those of its inputs. The
// caller sees to it that the forward values which it reads are kept.
class BackwardFunction {
 public:
  // `forward` is an extensible copy: calls and control flow in it grow. The inputs in `zeroed` get
  // zeros where they would get no gradient.
  BackwardFunction(Differentiator& differentiator, const std::shared_ptr<Graph>& forward,
                   std::vector<std::size_t> seeded_outputs,
                   std::span<const std::size_t> zeroed = {});

  [[nodiscard]] const GraphRef& graph() const { return function_->graph(); }
  [[nodiscard]] const std::vector<std::size_t>& seeded_outputs() const { return seeded_outputs_; }
  [[nodiscard]] const std::vector<Output>& reads() const { return reads_; }
  [[nodiscard]] bool has_gradient(std::size_t input) const { return forms_[input] != Form::None; }

  // Takes a gradient for each seeded output and a value for each read. Gives one for each input.
  Gradients operator()(Operands seeds, std::span<const Operand> values) const;

 private:
  enum class Form : std::uint8_t { None, Dense, Sparse };

  void add_results(GraphBuilder& builder, const Gradients& gradients);
  void sort_captures(Runtime& runtime, const GraphBuilder& builder, const Graph& forward);

  std::vector<std::size_t> seeded_outputs_;
  std::vector<Output> reads_;
  std::vector<Form> forms_;
  std::shared_ptr<ConcreteFunction> function_;
};

}  // namespace tracelab::autodiff
