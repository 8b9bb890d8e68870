#include "kernels/matmul.h"

#include <array>

#include "graph/gradient_context.h"
#include "graph/kernel_context.h"
#include "kernels/elementwise.h"
#include "ops/broadcasting.h"
#include "ops/linear_algebra.h"
#include "ops/row_ops.h"
#include "ops/shape_rules.h"

namespace tracelab::ops {
namespace {

using kernels::Transposes;

template <class OpContext>
Transposes transposes_of(const OpContext& op) {
  const bool is_batched = &op.op() == &kBatchMatMulV2;
  return {.a = op.attrs().template get<bool>(is_batched ? "adj_x" : "transpose_a"),
          .b = op.attrs().template get<bool>(is_batched ? "adj_y" : "transpose_b")};
}

void check_factors(const OpDef& op, const PartialShape& a, const PartialShape& b,
                   Transposes transposes) {
  const auto expect = &op == &kMatMul ? expect_rank : expect_rank_at_least;
  for (const PartialShape* factor : {&a, &b}) expect(*factor, 2, "A factor of a matrix product");
  const std::int64_t columns = a.dim(transposes.a ? -2 : -1);
  const std::int64_t rows = b.dim(transposes.b ? -1 : -2);
  if (columns == rows || columns == kUnknownDim || rows == kUnknownDim) return;
  throw Error{ErrorKind::InvalidArgument,
              concat("Matrices of shapes ", to_string(a), " and ", to_string(b),
                     " cannot be multiplied: ", columns, " columns meet ", rows, " rows."),
              "Swap or transpose the factors; `*` is the product of matching elements."};
}

void product_shape(ShapeContext& op) {
  const PartialShape& a = op.shape(0);
  const PartialShape& b = op.shape(1);
  const Transposes transposes = transposes_of(op);
  check_factors(op.op(), a, b, transposes);
  const PartialShape batch = &op.op() == &kMatMul
                                 ? PartialShape::scalar()
                                 : broadcast_shapes(batch_shape(a), batch_shape(b));
  op.set_shape(
      0, concatenate_shapes(batch, {a.dim(transposes.a ? -1 : -2), b.dim(transposes.b ? -2 : -1)}));
}

void product_kernel(KernelContext& op) {
  const Transposes transposes = transposes_of(op);
  check_factors(op.op(), op.input(0).shape(), op.input(1).shape(), transposes);
  op.set_output(0, kernels::matmul(op.input(0), op.input(1), transposes, op.pool()));
}

Gradients product_gradient(GradientContext& op) {
  const Operand& a = op.input(0);
  const Operand& b = op.input(1);
  const Operand upstream = op.upstream();
  const Transposes transposed = transposes_of(op);
  const bool is_batched = &op.op() == &kBatchMatMulV2;
  const auto product = [is_batched](const Operand& left, const Operand& right,
                                    Transposes transposes, const Operand& input) {
    if (is_batched) return unbroadcast(matmul(left, right, transposes.a, transposes.b), input);
    return apply(kMatMul, {left, right},
                 {{"transpose_a", transposes.a}, {"transpose_b", transposes.b}});
  };
  Gradients gradients(2);
  if (op.needs(0)) {
    gradients[0] = transposed.a ? product(b, upstream, {transposed.b, true}, a)
                                : product(upstream, b, {false, !transposed.b}, a);
  }
  if (op.needs(1)) {
    gradients[1] = transposed.b ? product(upstream, a, {true, transposed.a}, b)
                                : product(a, upstream, {!transposed.a, false}, b);
  }
  return gradients;
}

void cross_shape(ShapeContext& op) {
  matching_inputs(op);
  const PartialShape& shape = op.output(0).shape;
  expect_rank_at_least(shape, 1, "A factor of a cross product");
  merge_shapes({shape.dim(-1)}, {3}, "A factor's last axis and a vector in space");
}

// Each vector's components, starting from the one at `first`.
Tensor rotated(const Tensor& vectors, int first) {
  Tensor result{vectors.dtype(), vectors.shape()};
  for (std::int64_t i = 0; i < result.size(); ++i)
    result.copy_from(i, vectors, i - (i % 3) + ((i + first) % 3), 1);
  return result;
}

void cross_kernel(KernelContext& op) {
  static_cast<void>(op.shape_by_rule());
  const auto product = [&op](int of_a, int of_b) {
    return kernels::binary(kernels::Binary::Multiply, rotated(op.input(0), of_a),
                           rotated(op.input(1), of_b));
  };
  op.set_output(0, kernels::binary(kernels::Binary::Subtract, product(1, 2), product(2, 1)));
}

Gradients cross_gradient(GradientContext& op) {
  const Operand upstream = op.upstream();
  return {apply(op.op(), {op.input(1), upstream}), apply(op.op(), {upstream, op.input(0)})};
}

constinit const OpDef kCross{
    .name = "Cross",
    .inputs = "a: T, b: T",
    .outputs = "product: T",
    .attrs = "T: numeric",
    .shape = cross_shape,
    .kernel = cross_kernel,
    .gradient = cross_gradient,
};

}  // namespace

constinit const OpDef kMatMul{
    .name = "MatMul",
    .inputs = "a: T, b: T",
    .outputs = "product: T",
    .attrs =
        "transpose_a: bool = false, transpose_b: bool = false, T: "
        "floating|int32|int64|uint8|uint16|uint32|uint64, grad_a: bool = false, grad_b: bool = "
        "false",
    .shape = product_shape,
    .kernel = product_kernel,
    .gradient = product_gradient,
};

constinit const OpDef kBatchMatMulV2{
    .name = "BatchMatMulV2",
    .inputs = "x: T, y: T",
    .outputs = "output: T",
    .attrs =
        "T: numeric, adj_x: bool = false, adj_y: bool = false, grad_x: bool = false, grad_y: bool "
        "= false",
    .shape = product_shape,
    .kernel = product_kernel,
    .gradient = product_gradient,
};

std::span<const OpDef* const> matmul_ops() {
  static constexpr std::array kOps{&kMatMul, &kBatchMatMulV2, &kCross};
  return kOps;
}

PartialShape batch_shape(const PartialShape& matrices) {
  if (!matrices.has_rank()) return matrices;
  return dims_between(matrices.dims(), 0, matrices.rank() - 2);
}

Operand matmul(const Operand& a, const Operand& b, bool transpose_a, bool transpose_b) {
  if (a.shape().rank() == 2 && b.shape().rank() == 2) {
    return apply(kMatMul, {a, b}, {{"transpose_a", transpose_a}, {"transpose_b", transpose_b}});
  }
  return apply(kBatchMatMulV2, {a, b}, {{"adj_x", transpose_a}, {"adj_y", transpose_b}}, "MatMul");
}

}  // namespace tracelab::ops
