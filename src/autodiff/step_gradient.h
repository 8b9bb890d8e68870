#pragma once

#include <cstddef>
#include <vector>

#include "autodiff/step.h"

namespace tracelab::autodiff {

class Differentiator;

// A step on the way back.
struct Visit {
  Differentiator& differentiator;
  Step& step;
  // One for each of the outputs that the step had when the visit began.
  const Gradients& upstreams;
  // For each input, whether anyone will look at its gradient.
  const std::vector<bool>& needed;

  // The outputs to differentiate a graph for: as in TensorFlow, all those that were traced, with or
  // without a gradient. Values that were only kept for the way back join when they have one.
  [[nodiscard]] std::vector<std::size_t> seeded_outputs() const;
  // Dense gradients of those outputs.
  [[nodiscard]] Operands seeds(const std::vector<std::size_t>& outputs) const;
};

// One for each of the step's inputs; those missing at the end are none.
Gradients gradient_of(const Visit& visit);

// Its cases for the ops that run graphs.
Gradients call_gradient(const Visit& visit);
Gradients branch_gradient(const Visit& visit);
Gradients loop_gradient(const Visit& visit);

}  // namespace tracelab::autodiff
