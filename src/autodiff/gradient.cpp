#include "autodiff/gradient.h"

#include <algorithm>

#include "ops/creation.h"
#include "ops/elementwise.h"
#include "ops/gathering.h"
#include "ops/joining.h"
#include "ops/reductions.h"
#include "ops/shapes.h"
#include "ops/variables.h"

namespace tracelab::autodiff {
namespace {

// A constant spares a backward graph from keeping a value only for its shape.
Operand filled(const Operand& peer, const TensorSpec& spec, double value, std::string_view name) {
  return peer.context().constant(Tensor::full(spec.dtype, spec.shape.dims(), value), name);
}

}  // namespace

bool is_differentiable(const TensorSpec& spec) {
  const TensorSpec* innermost = &spec;
  while (innermost != nullptr && is_handle(innermost->dtype)) innermost = innermost->content();
  return innermost != nullptr && is_float(innermost->dtype);
}

Operand zeros_for(const Operand& operand) {
  const bool is_variable = operand.dtype() == DType::Resource;
  const TensorSpec spec = is_variable ? *operand.spec().content() : operand.spec();
  if (is_plain(spec.dtype) && spec.shape.is_fully_defined())
    return filled(operand, spec, 0, "zeros");
  if (is_variable) return ops::zeros(apply(ops::kVariableShape, {operand}), spec.dtype);
  return ops::zeros_like(operand);
}

Operand ones_for(const Operand& operand) {
  const bool is_variable = operand.dtype() == DType::Resource;
  const TensorSpec spec = is_variable ? *operand.spec().content() : operand.spec();
  if (spec.shape.is_fully_defined()) return filled(operand, spec, 1, "ones");
  return ops::ones_like(is_variable ? ops::read_variable(operand, spec.dtype) : operand);
}

Operand dense(const Gradient& gradient) {
  if (!gradient.is_sparse()) return gradient.values;
  const Operand first = ops::index_scalar(gradient.dense_shape, 0);
  const Operand rows = ops::gather(gradient.dense_shape, first);
  return apply(ops::kUnsortedSegmentSum, {gradient.values, gradient.indices, rows});
}

Operand dense_or_zeros(const Gradient& gradient, const Operand& operand) {
  return gradient ? dense(gradient) : zeros_for(operand);
}

Gradient sum(std::span<const Gradient> terms) {
  if (terms.size() <= 1) return terms.empty() ? Gradient{} : terms[0];
  Operands values;
  if (!std::ranges::all_of(terms, &Gradient::is_sparse)) {
    for (const Gradient& term : terms) values.push_back(dense(term));
    return ops::add_n(values);
  }
  const bool alike = std::ranges::all_of(terms, [&](const Gradient& term) {
    return term.indices.dtype() == terms[0].indices.dtype();
  });
  Operands indices;
  for (const Gradient& term : terms) {
    values.push_back(term.values);
    indices.push_back(alike ? term.indices : ops::cast(term.indices, DType::Int64));
  }
  return {ops::concatenate(values), ops::concatenate(indices), terms[0].dense_shape};
}

}  // namespace tracelab::autodiff
