#pragma once

#include <cstdint>
#include <span>

#include "tensor/tensor.h"

// Slices, transposes, tiles, pads and joins are all one copy between two regularly spaced views.
namespace tracelab::kernels {

// Some of a tensor's elements: that at (i, j) is number `offset + i * strides[0] + j * strides[1]`.
struct View {
  // Every element of a tensor of this shape, in order.
  explicit View(const Shape& dims);

  // `count` places along an axis, starting at `begin`.
  [[nodiscard]] View narrowed(int axis, std::int64_t begin, std::int64_t count,
                              std::int64_t step = 1) const;
  // One place along an axis, without the axis.
  [[nodiscard]] View at(int axis, std::int64_t index) const;
  // With a new axis that repeats everything `count` times.
  [[nodiscard]] View repeated(int axis, std::int64_t count) const;
  [[nodiscard]] View permuted(const Shape& axes) const;
  // The shapes must be known to broadcast.
  [[nodiscard]] View broadcast_to(const Shape& dims) const;

  Shape shape;
  Shape strides;
  std::int64_t offset = 0;
};

// The views have one shape, and the tensors one dtype.
void copy(Tensor& target, const View& to, const Tensor& source, const View& from);

// The elements of a view as a tensor, which shares the source's buffer if it is all of it.
Tensor read(const Tensor& source, const View& from);

// Writes `source` over a view of `target`, broadcasting it.
void write(Tensor& target, const View& to, const Tensor& source);

// A tensor with the one element of `value` everywhere.
Tensor filled(const Shape& shape, const Tensor& value);

// Joins at least one tensor along a new axis, or along one that they have.
Tensor stack(std::span<const Tensor> parts, int axis);
Tensor concatenate(std::span<const Tensor> parts, int axis);

}  // namespace tracelab::kernels
