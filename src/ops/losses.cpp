#include <array>
#include <utility>

#include "graph/gradient_context.h"
#include "graph/kernel_context.h"
#include "kernels/elementwise.h"
#include "kernels/reduce.h"
#include "kernels/softmax.h"
#include "kernels/strided.h"
#include "ops/broadcasting.h"
#include "ops/elementwise.h"
#include "ops/neural.h"
#include "ops/reductions.h"
#include "ops/shape_rules.h"
#include "ops/shapes.h"

namespace tracelab::ops {
namespace {

using kernels::Binary;
using kernels::Unary;

Tensor row_sums(const Tensor& x, ThreadPool* pool) {
  return kernels::reduce(Binary::Add, x, {x.rank() - 1}, pool);
}

void logits_shape(ShapeContext& op) {
  expect_rank_at_least(op.shape(0), 1, "The logits");
  same_as_first_input(op);
}

template <Tensor (*Kernel)(const Tensor&, ThreadPool*)>
void logits_kernel(KernelContext& op) {
  expect_rank_at_least(op.input(0).shape(), 1, "The logits");
  op.set_output(0, Kernel(op.input(0), op.pool()));
}

Operand sum_over_classes(const Operand& x) {
  return reduce(kSum, x, Shape{-1}, /*keep_dims=*/true);
}

Operand through_softmax(const Operand& gradient, const Operand& softmax) {
  return (gradient - sum_over_classes(gradient * softmax)) * softmax;
}

Gradients log_softmax_gradient(GradientContext& op) {
  const Operand softmax = apply(kExp, {op.output()});
  const Operand upstream = op.upstream();
  return {upstream - (sum_over_classes(upstream) * softmax)};
}

// A cross-entropy gives a loss for each row, and that loss's gradient.
void set_cross_entropy_shapes(ShapeContext& op, const PartialShape& logits) {
  op.set_shape(0, {logits.dim(0)});
  op.set_shape(1, {logits.dim(0), logits.dim(1)});
}

void dense_cross_entropy_shape(ShapeContext& op) {
  const PartialShape shape = broadcast_shapes(op.shape(0), op.shape(1));
  expect_rank(shape, 2, "The logits");
  set_cross_entropy_shapes(op, shape);
}

void sparse_cross_entropy_shape(ShapeContext& op) {
  expect_rank(op.shape(0), 2, "The logits");
  expect_rank(op.shape(1), 1, "The labels");
  set_cross_entropy_shapes(op, merge_shapes(op.shape(0), {op.shape(1).dim(0), kUnknownDim},
                                            "The logits and the labels"));
}

// As a difference from 0, so that a certain class has no negative zero.
Tensor surprises(Tensor logs, ThreadPool* pool) {
  Tensor zero = Tensor::zeros(logs.dtype(), {});
  return kernels::binary(Binary::Subtract, std::move(zero), std::move(logs), pool);
}

void dense_cross_entropy_kernel(KernelContext& op) {
  const Shape shape = op.shape_by_rule(1);
  const Tensor& labels = op.input(1);
  auto [probabilities, logs] = kernels::distribution_of(
      kernels::read(op.input(0), kernels::View{op.input(0).shape()}.broadcast_to(shape)),
      op.pool());
  const Tensor terms =
      kernels::binary(Binary::Multiply, labels, surprises(std::move(logs), op.pool()), op.pool());
  op.set_output(0, row_sums(terms, op.pool()).reshaped({shape[0]}));
  op.set_output(1, kernels::binary(Binary::Subtract, std::move(probabilities), labels, op.pool()));
}

void sparse_cross_entropy_kernel(KernelContext& op) {
  const Shape shape = op.shape_by_rule(1);
  const std::int64_t classes = shape[1];
  auto [gradient, logs] = kernels::distribution_of(op.input(0), op.pool());
  Tensor picked{logs.dtype(), {shape[0]}};
  for (std::int64_t row = 0; row < shape[0]; ++row) {
    const std::int64_t label = op.input(1).integer_at(row);
    if (label < 0 || label >= classes) {
      reject("The label ", label, " is out of range: the logits have ", classes, " classes.");
    }
    const std::int64_t at = (row * classes) + label;
    picked.copy_from(row, logs, at, 1);
    gradient.set_number(at, gradient.number_at(at) - 1);
  }
  op.set_output(0, surprises(std::move(picked), op.pool()));
  op.set_output(1, std::move(gradient));
}

// The second output has a gradient only while a second derivative is taken.
Gradients cross_entropy_gradient(GradientContext& op) {
  const Operand& logits = op.input(0);
  const Operand of_rows = expand_dims(op.upstream(0), -1);
  Operand of_logits = of_rows * op.output(1);
  if (op.raw_upstream(1))
    of_logits = of_logits + through_softmax(op.upstream(1), apply(kSoftmax, {logits}));
  if (!op.needs(1) || !is_float(op.input(1).dtype())) return {of_logits};
  const Operand of_labels = of_rows * -apply(kLogSoftmax, {logits});
  return {of_logits, op.raw_upstream(1) ? of_labels - op.upstream(1) : of_labels};
}

void l2_loss_kernel(KernelContext& op) {
  const Tensor squares = kernels::unary(Unary::Square, op.take_input(0), op.pool());
  const Tensor sum = row_sums(squares.reshaped({squares.size()}), op.pool());
  op.set_output(
      0, kernels::binary(Binary::Multiply, sum.reshaped({}), Tensor::full(sum.dtype(), {}, 0.5)));
}

}  // namespace

constinit const OpDef kSoftmax{
    .name = "Softmax",
    .inputs = "logits: T",
    .outputs = "softmax: T",
    .attrs = "T: floating",
    .shape = logits_shape,
    .kernel = logits_kernel<kernels::softmax>,
    .gradient = [](GradientContext& op) -> Gradients {
      return {through_softmax(op.upstream(), op.output())};
    },
};

constinit const OpDef kLogSoftmax{
    .name = "LogSoftmax",
    .inputs = "logits: T",
    .outputs = "logsoftmax: T",
    .attrs = "T: floating",
    .shape = logits_shape,
    .kernel = logits_kernel<kernels::log_softmax>,
    .gradient = log_softmax_gradient,
};

constinit const OpDef kSoftmaxCrossEntropyWithLogits{
    .name = "SoftmaxCrossEntropyWithLogits",
    .inputs = "features: T, labels: T",
    .outputs = "loss: T, backprop: T",
    .attrs = "T: floating",
    .shape = dense_cross_entropy_shape,
    .kernel = dense_cross_entropy_kernel,
    .gradient = cross_entropy_gradient,
};

constinit const OpDef kSparseSoftmaxCrossEntropyWithLogits{
    .name = "SparseSoftmaxCrossEntropyWithLogits",
    .inputs = "features: T, labels: Tlabels",
    .outputs = "loss: T, backprop: T",
    .attrs = "T: floating, Tlabels: int32|int64 = int64",
    .shape = sparse_cross_entropy_shape,
    .kernel = sparse_cross_entropy_kernel,
    .gradient = cross_entropy_gradient,
};

constinit const OpDef kL2Loss{
    .name = "L2Loss",
    .inputs = "t: T",
    .outputs = "output: T",
    .attrs = "T: floating",
    .shape = scalar_outputs,
    .kernel = l2_loss_kernel,
    .gradient = [](GradientContext& op) -> Gradients { return {op.input(0) * op.upstream()}; },
};

std::span<const OpDef* const> loss_ops() {
  static constexpr std::array kOps{&kSoftmax, &kLogSoftmax, &kSoftmaxCrossEntropyWithLogits,
                                   &kSparseSoftmaxCrossEntropyWithLogits, &kL2Loss};
  return kOps;
}

}  // namespace tracelab::ops
