#include "ops/diagonals.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include "graph/gradient_context.h"
#include "graph/kernel_context.h"
#include "kernels/strided.h"
#include "ops/creation.h"
#include "ops/shape_rules.h"

namespace tracelab::ops {
namespace {

// How far a diagonal lies above the main one.
std::int64_t diagonal_offset(const Tensor& k) {
  if (k.size() == 2 && k.integer_at(0) != k.integer_at(1))
    unsupported("a band of several diagonals");
  return k.size() == 2 ? k.integer_at(0) : only_integer(k, "The diagonal's number");
}

// The shape of that diagonal of each matrix.
Shape diagonal_dims(const PartialShape& matrices, std::int64_t k) {
  const std::int64_t rows = matrices.dim(-2);
  const std::int64_t columns = matrices.dim(-1);
  Shape dims = dims_between(matrices.dims(), 0, matrices.rank() - 2);
  dims.push_back(kUnknownDim);
  if (rows == kUnknownDim || columns == kUnknownDim) return dims;
  if (k != 0 && (k <= -rows || k >= columns)) {
    reject("A matrix of ", rows, " by ", columns, " has no diagonal ", k, ".");
  }
  dims.back() =
      std::min(rows + std::min<std::int64_t>(k, 0), columns - std::max<std::int64_t>(k, 0));
  return dims;
}

kernels::View diagonal_view(const Shape& shape, const Tensor& offset) {
  expect_rank_at_least(shape, 2, "A matrix");
  const std::int64_t k = diagonal_offset(offset);
  kernels::View view{shape};
  view.shape = diagonal_dims(shape, k);
  view.strides.pop_back();
  view.strides.back() = shape.back() + 1;
  view.offset = k >= 0 ? k : -k * shape.back();
  return view;
}

void matrix_diag_shape(ShapeContext& op) {
  const PartialShape& diagonal = op.shape(0);
  expect_rank_at_least(diagonal, 1, "A diagonal");
  const Tensor offset = op.constant(1);
  if (!diagonal.has_rank() || !offset) return;
  const std::int64_t k = diagonal_offset(offset);
  const std::int64_t least_rows = add_dims(diagonal.dim(-1), std::max<std::int64_t>(-k, 0));
  const std::int64_t least_columns = add_dims(diagonal.dim(-1), std::max<std::int64_t>(k, 0));
  std::int64_t rows = kUnknownDim;
  std::int64_t columns = kUnknownDim;
  if (op.constant(2) && op.constant(3)) {
    rows = only_integer(op.constant(2), "The number of rows");
    columns = only_integer(op.constant(3), "The number of columns");
    if (rows < 0 && columns < 0) rows = columns = std::max(least_rows, least_columns);
    if (rows < 0) rows = least_rows;
    if (columns < 0) columns = least_columns;
  }
  Shape dims = diagonal.dims();
  dims.back() = rows;
  dims.push_back(columns);
  merge_shapes(diagonal, diagonal_dims(dims, k), "The given diagonal and that of the matrix");
  op.set_shape(0, dims);
}

void matrix_diag_kernel(KernelContext& op) {
  expect_rank(op.input(4).shape(), 0, "The value to pad with");
  Tensor out = kernels::filled(op.shape_by_rule(), op.input(4));
  kernels::write(out, diagonal_view(out.shape(), op.input(1)), op.input(0));
  op.set_output(0, std::move(out));
}

Operand diagonal_of(const Operand& matrices, const Operand& k) {
  const Operand padding = k.context().constant(Tensor::zeros(matrices.dtype(), {}));
  return apply(kMatrixDiagPartV3, {matrices, k, padding});
}

void diag_part_shape(ShapeContext& op) {
  expect_rank_at_least(op.shape(0), 2, "A matrix");
  const Tensor k = op.constant(1);
  if (k && op.shape(0).has_rank()) op.set_shape(0, diagonal_dims(op.shape(0), diagonal_offset(k)));
}

Gradients diag_part_gradient(GradientContext& op) {
  return {apply(kMatrixSetDiagV3, {zeros_like(op.input(0)), op.upstream(), op.input(1)})};
}

void set_diag_kernel(KernelContext& op) {
  Tensor out = op.take_input(0);
  const kernels::View diagonal = diagonal_view(out.shape(), op.input(2));
  merge_shapes(op.input(1).shape(), diagonal.shape, "The given diagonal and that of the matrix");
  if (!out.is_unique()) out = out.clone();
  kernels::write(out, diagonal, op.input(1));
  op.set_output(0, std::move(out));
}

Gradients set_diag_gradient(GradientContext& op) {
  const Operand upstream = op.upstream();
  return {apply(kMatrixSetDiagV3, {upstream, zeros_like(op.input(1)), op.input(2)}),
          diagonal_of(upstream, op.input(2))};
}

// How many diagonals to keep on one side. A negative number keeps all.
std::int64_t band_width(const Tensor& given, std::int64_t dim) {
  const std::int64_t width = only_integer(given, "The width of a band");
  if (width > dim) reject("A band of ", width, " is wider than a dimension of ", dim, ".");
  return width < 0 ? dim : width;
}

void band_part_kernel(KernelContext& op) {
  const Tensor& x = op.input(0);
  expect_rank_at_least(x.shape(), 2, "A matrix");
  const std::int64_t rows = x.dim(-2);
  const std::int64_t columns = x.dim(-1);
  const std::int64_t below = band_width(op.input(1), rows);
  const std::int64_t above = band_width(op.input(2), columns);
  Tensor out = Tensor::zeros(x.dtype(), x.shape());
  for (std::int64_t start = 0; start < x.size(); start += columns) {
    const std::int64_t row = start / columns % rows;
    const std::int64_t first = std::max<std::int64_t>(row - below, 0);
    const std::int64_t end = std::min(row + above + 1, columns);
    if (first < end) out.copy_from(start + first, x, start + first, end - first);
  }
  op.set_output(0, std::move(out));
}

}  // namespace

const OpDef kMatrixDiagV3{
    .name = "MatrixDiagV3",
    .inputs = "diagonal: T, k: int32, num_rows: int32, num_cols: int32, padding_value: T",
    .outputs = "output: T",
    .attrs = "T: type, align: string = 'RIGHT_LEFT'",
    .shape = matrix_diag_shape,
    .kernel = matrix_diag_kernel,
    .gradient = [](GradientContext& op) -> Gradients {
      return {diagonal_of(op.upstream(), op.input(1))};
    },
};

const OpDef kMatrixDiagPartV3{
    .name = "MatrixDiagPartV3",
    .inputs = "input: T, k: int32, padding_value: T",
    .outputs = "diagonal: T",
    .attrs = "T: type, align: string = 'RIGHT_LEFT'",
    .shape = diag_part_shape,
    .kernel =
        [](KernelContext& op) {
          op.set_output(
              0, kernels::read(op.input(0), diagonal_view(op.input(0).shape(), op.input(1))));
        },
    .gradient = diag_part_gradient,
};

const OpDef kMatrixSetDiagV3{
    .name = "MatrixSetDiagV3",
    .inputs = "input: T, diagonal: T, k: int32",
    .outputs = "output: T",
    .attrs = "T: type, align: string = 'RIGHT_LEFT'",
    .shape = same_as_first_input,
    .kernel = set_diag_kernel,
    .gradient = set_diag_gradient,
};

const OpDef kMatrixBandPart{
    .name = "MatrixBandPart",
    .inputs = "input: T, num_lower: Tindex, num_upper: Tindex",
    .outputs = "band: T",
    .attrs = "T: type, Tindex: int32|int64 = int64",
    .shape = same_as_first_input,
    .kernel = band_part_kernel,
    .gradient = [](GradientContext& op) -> Gradients {
      return {apply(kMatrixBandPart, {op.upstream(), op.input(1), op.input(2)})};
    },
};

std::span<const OpDef* const> diagonal_ops() {
  static constexpr std::array kOps{&kMatrixDiagV3, &kMatrixDiagPartV3, &kMatrixSetDiagV3,
                                   &kMatrixBandPart};
  return kOps;
}

}  // namespace tracelab::ops
