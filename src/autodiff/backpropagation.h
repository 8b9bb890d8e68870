#pragma once

#include <cstdint>
#include <span>

#include "autodiff/step.h"

namespace tracelab::autodiff {

class Differentiator;

// Which of the steps that are ready goes next. Float sums depend on it, and TensorFlow's tape and
// its tf.gradients differ.
enum class Order : std::uint8_t { DepthFirst, BreadthFirst };

struct Query {
  Operands targets;
  // One for each target. None stands for ones.
  Gradients seeds;
  Operands sources;
  // No gradient flows back past these.
  Operands stops;
  Order order = Order::DepthFirst;
};

// The gradient of the seeded targets' sum for each source, or none if nothing connects them. The
// steps are in the order in which they were applied.
Gradients backpropagate(Differentiator& differentiator, std::span<Step* const> steps,
                        const Query& query);
Gradients backpropagate(Differentiator& differentiator, std::span<Step> steps, const Query& query);

}  // namespace tracelab::autodiff
