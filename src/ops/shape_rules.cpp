#include "ops/shape_rules.h"

#include <algorithm>
#include <optional>
#include <span>

namespace tracelab::ops {

int axis_within(std::int64_t axis, int rank) {
  if (axis < -rank || axis >= rank) {
    reject("Axis ", axis, " is out of range: it must be in [", -rank, ", ", rank, ").");
  }
  return static_cast<int>(axis < 0 ? axis + rank : axis);
}

void expect_rank(const PartialShape& shape, int rank, std::string_view what) {
  if (shape.has_rank() && shape.rank() != rank) {
    reject(what, " must have rank ", rank, ", not the shape ", to_string(shape), ".");
  }
}

void expect_rank_at_least(const PartialShape& shape, int rank, std::string_view what) {
  if (shape.has_rank() && shape.rank() < rank) {
    reject(what, " must have rank ", rank, " or more, not the shape ", to_string(shape), ".");
  }
}

PartialShape merge_shapes(const PartialShape& a, const PartialShape& b, std::string_view what) {
  const std::optional<PartialShape> merged = a.merged_with(b);
  if (!merged) reject(what, " must agree in shape: ", to_string(a), " is not ", to_string(b), ".");
  return *merged;
}

Shape dims_between(const Shape& dims, int begin, int end) {
  return std::span{dims.begin() + begin, dims.begin() + end};
}

Shape dims_from(const Shape& dims, int begin) {
  return std::span{dims.begin() + begin, dims.end()};
}

PartialShape concatenate_shapes(const PartialShape& a, const PartialShape& b) {
  if (!a.has_rank() || !b.has_rank()) return PartialShape::unknown();
  Shape dims = a.dims();
  dims.append(b.dims());
  return dims;
}

std::int64_t add_dims(std::int64_t a, std::int64_t b) {
  if (a == kUnknownDim || b == kUnknownDim) return kUnknownDim;
  std::int64_t sum = 0;
  if (__builtin_add_overflow(a, b, &sum)) reject("A dimension of ", a, " + ", b, " is too large.");
  return sum;
}

std::int64_t multiply_dims(std::int64_t a, std::int64_t b) {
  if (a == 0 || b == 0) return 0;
  return a == kUnknownDim || b == kUnknownDim ? kUnknownDim : element_count({a, b});
}

std::int64_t only_integer(const Tensor& tensor, std::string_view what) {
  if (tensor.size() != 1) {
    reject(what, " must be one number, not of shape ", to_string(tensor.shape()), ".");
  }
  return tensor.integer_at(0);
}

Shape shape_argument(const Tensor& dims) {
  if (dims.rank() > 1) expect_rank(dims.shape(), 1, "A shape");
  Shape shape = dims.integers();
  if (std::ranges::any_of(shape, [](std::int64_t dim) { return dim < 0; })) {
    reject("The shape ", to_string(shape), " has a negative dimension.");
  }
  return shape;
}

PartialShape shape_argument(const ShapeContext& op, int index) {
  expect_rank(op.shape(index), 1, "A shape");
  const Tensor dims = op.constant(index);
  return dims ? shape_argument(dims) : op.constant_shape(index);
}

void shape_from_first_input(ShapeContext& op) { op.set_shape(0, shape_argument(op, 0)); }

}  // namespace tracelab::ops
