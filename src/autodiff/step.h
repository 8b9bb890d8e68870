#pragma once

#include <string>
#include <vector>

#include "graph/gradient_context.h"

namespace tracelab::autodiff {

// One application of an op, eager or in a graph, as the way back needs it.
struct Step {
  const OpDef* op = nullptr;
  Attrs attrs;
  Operands inputs;
  Operands outputs;
  // The name scope for its gradient's nodes.
  std::string scope;

  // Whether it runs other graphs: a call, a branch or a loop.
  [[nodiscard]] bool runs_graphs() const;
  [[nodiscard]] bool is_symbolic() const { return !outputs.empty() && outputs[0].is_symbolic(); }
  // Reads op, attributes and outputs from its node again: taking the gradient of a node that runs
  // graphs makes it return the values that the way back needs.
  void refresh();
  // Makes that change. The node keeps its inputs, and its outputs so far.
  void extend(const OpDef& new_op, Attrs new_attrs);
};

// A step for each node of `graph`, with the scopes that tf.gradients gives under `scope`.
std::vector<Step> steps_of(Context& context, const GraphRef& graph, std::string_view scope);

// The gradient that a program gives a step in place of its op's, as tf.custom_gradient does.
class CustomGradient : public Opaque {
 public:
  // Holds one on an IdentityN.
  static constexpr std::string_view kAttr = "_gradient_op_type";

  virtual Gradients operator()(GradientContext& op) = 0;
};

}  // namespace tracelab::autodiff
