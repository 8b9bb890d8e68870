#pragma once

#include <span>

#include "graph/gradient_context.h"

// Arithmetic on gradients, dense or sparse.
namespace tracelab::autodiff {

// Floats are, and variables and tensor lists that hold them.
bool is_differentiable(const TensorSpec& spec);
// Whether a graph that returns such a tensor takes a gradient for it. A variable's flows past it.
inline bool can_seed(const TensorSpec& spec) {
  return spec.dtype != DType::Resource && is_differentiable(spec);
}

// The gradient of `operand` when nothing depends on it. For a variable's handle, of its value.
Operand zeros_for(const Operand& operand);
// The gradient of `operand` with respect to its own sum.
Operand ones_for(const Operand& operand);

Operand dense(const Gradient& gradient);
// `gradient` as a dense tensor, or the zeros for `operand` if it is none.
Operand dense_or_zeros(const Gradient& gradient, const Operand& operand);

// Sparse only if every term is.
Gradient sum(std::span<const Gradient> terms);

}  // namespace tracelab::autodiff
