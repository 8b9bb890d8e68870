#pragma once

#include <cstdint>

#include "kernels/rows.h"
#include "tensor/tensor.h"

namespace tracelab {
class ThreadPool;
}

// Folds elements together with Add, Multiply, Maximum, Minimum, And or Or. The order of a sum
// depends on the shape alone, and for small tensors is TensorFlow's.
namespace tracelab::kernels {

// A tensor seen as [outer, length, inner], around one axis.
struct AxisView {
  AxisView(const Shape& shape, int axis);

  std::int64_t outer = 1;
  std::int64_t length = 1;
  std::int64_t inner = 1;
};

// `axes` are distinct and not negative. They stay in the result, with size 1.
Tensor reduce(Binary op, const Tensor& x, const Shape& axes, ThreadPool* pool = nullptr);
Tensor mean(const Tensor& x, const Shape& axes, ThreadPool* pool = nullptr);

struct ScanOptions {
  bool exclusive = false;
  bool reverse = false;
};
// Running results along `axis`.
Tensor scan(Binary op, const Tensor& x, int axis, ScanOptions options);

// Folds each slice of `data` into the row of the result that its id names; a negative id drops it.
// The shape of `ids` is a prefix of that of `data`.
Tensor fold_segments(Binary op, const Tensor& data, const Tensor& ids, const Shape& result_shape,
                     const Tensor& if_empty);
Tensor segment_sum(const Tensor& data, const Tensor& ids, const Shape& result_shape);

// The scalar that `op` leaves every other unchanged with.
Tensor identity_of(Binary op, DType dtype);

}  // namespace tracelab::kernels
