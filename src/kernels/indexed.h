#pragma once

#include <cstdint>
#include <vector>

#include "tensor/tensor.h"

// Reading and writing by indices that a program supplies. Each is checked before any is used.
namespace tracelab::kernels {

// Runs of `size` elements in a tensor, by where each starts.
struct Runs {
  std::vector<std::int64_t> starts;
  std::int64_t size = 0;
};

// What tf.gather picks from a tensor of this shape, in the order of its result.
Runs runs_along(const Shape& shape, const Tensor& indices, int axis = 0, int batch_dims = 0);
// What tf.gather_nd picks: the last axis of `coordinates` indexes the first axes of the tensor.
Runs runs_at(const Shape& shape, const Tensor& coordinates);

// The runs, one after another, in a tensor of this shape.
Tensor gather(const Tensor& source, const Runs& runs, Shape shape);

enum class Update : std::uint8_t { Replace, Add, Sub, Mul, Div, Min, Max };

// Updates each run, in order, by the next elements of `updates`, or by its only one if a scalar.
// A target that others can see is copied first.
void scatter(Tensor& target, const Runs& runs, const Tensor& updates, Update update);

// The coordinates of the elements that are not zero, as an int64 matrix.
Tensor nonzero_coordinates(const Tensor& x);

struct Distinct {
  // Where each distinct value first occurs, and how often.
  Shape firsts;
  Shape counts;
  // For each element, the number of its value.
  Shape numbers;
};
// A NaN differs from every value.
Distinct find_distinct(const Tensor& x);

}  // namespace tracelab::kernels
