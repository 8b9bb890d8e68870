#include <algorithm>
#include <array>

#include "graph/gradient_context.h"
#include "graph/kernel_context.h"
#include "kernels/solve.h"
#include "ops/elementwise.h"
#include "ops/linear_algebra.h"
#include "ops/shape_rules.h"
#include "ops/shapes.h"

namespace tracelab::ops {
namespace {

PartialShape square_matrices(const PartialShape& shape) {
  expect_rank_at_least(shape, 2, "A matrix");
  const std::int64_t size = std::max(shape.dim(-2), shape.dim(-1));
  if (!PartialShape{shape.dim(-2), shape.dim(-1)}.is_compatible_with({size, size})) {
    reject("The matrix must be square, but its shape is ", to_string(shape), ".");
  }
  return concatenate_shapes(batch_shape(shape), {size, size});
}

void solve_shape(ShapeContext& op) {
  const PartialShape matrix = square_matrices(op.shape(0));
  const PartialShape& rhs = op.shape(1);
  expect_rank_at_least(rhs, 2, "The right-hand side");
  const PartialShape fitting =
      concatenate_shapes(batch_shape(matrix), {matrix.dim(-1), kUnknownDim});
  op.set_shape(0, merge_shapes(fitting, rhs, "The matrix's rows and the right-hand side"));
}

void solve_kernel(KernelContext& op) {
  static_cast<void>(op.shape_by_rule());
  op.set_output(0, kernels::solve(op.input(0), op.input(1), op.attr<bool>("adjoint")));
}

Gradients solve_gradient(GradientContext& op) {
  const bool adjoint = op.attr<bool>("adjoint");
  const Operand of_rhs = apply(kMatrixSolve, {op.input(0), op.upstream()}, {{"adjoint", !adjoint}});
  const Operand& solution = op.output();
  return {-matmul(adjoint ? solution : of_rhs, adjoint ? of_rhs : solution, false, true), of_rhs};
}

void inverse_kernel(KernelContext& op) {
  square_matrices(op.input(0).shape());
  op.set_output(0, kernels::inverse(op.input(0), op.attr<bool>("adjoint")));
}

Gradients inverse_gradient(GradientContext& op) {
  const bool adjoint = op.attr<bool>("adjoint");
  const Operand& inverse = op.output();
  return {-matmul(inverse, matmul(op.upstream(), inverse, adjoint, !adjoint), !adjoint)};
}

void determinant_kernel(KernelContext& op) {
  square_matrices(op.input(0).shape());
  op.set_output(0, kernels::determinant(op.input(0)));
}

Gradients determinant_gradient(GradientContext& op) {
  const Operand scale = expand_dims(expand_dims(op.upstream() * op.output(), -1), -1);
  return {scale * apply(kMatrixInverse, {op.input(0)}, {{"adjoint", true}})};
}

void cholesky_kernel(KernelContext& op) {
  square_matrices(op.input(0).shape());
  op.set_output(0, kernels::cholesky(op.input(0)));
}

constinit const OpDef kCholesky{
    .name = "Cholesky",
    .inputs = "input: T",
    .outputs = "output: T",
    .attrs = "T: floating",
    .shape = [](ShapeContext& op) { op.set_shape(0, square_matrices(op.shape(0))); },
    .kernel = cholesky_kernel,
};

}  // namespace

constinit const OpDef kMatrixSolve{
    .name = "MatrixSolve",
    .inputs = "matrix: T, rhs: T",
    .outputs = "output: T",
    .attrs = "adjoint: bool = false, T: floating",
    .shape = solve_shape,
    .kernel = solve_kernel,
    .gradient = solve_gradient,
};

constinit const OpDef kMatrixInverse{
    .name = "MatrixInverse",
    .inputs = "input: T",
    .outputs = "output: T",
    .attrs = "adjoint: bool = false, T: floating",
    .shape = [](ShapeContext& op) { op.set_shape(0, square_matrices(op.shape(0))); },
    .kernel = inverse_kernel,
    .gradient = inverse_gradient,
};

constinit const OpDef kMatrixDeterminant{
    .name = "MatrixDeterminant",
    .inputs = "input: T",
    .outputs = "output: T",
    .attrs = "T: floating",
    .shape = [](ShapeContext& op) { op.set_shape(0, batch_shape(square_matrices(op.shape(0)))); },
    .kernel = determinant_kernel,
    .gradient = determinant_gradient,
};

std::span<const OpDef* const> solver_ops() {
  static constexpr std::array kOps{&kMatrixSolve, &kMatrixInverse, &kMatrixDeterminant, &kCholesky};
  return kOps;
}

}  // namespace tracelab::ops
