#pragma once

#include <algorithm>
#include <cstdint>

#include "tensor/tensor.h"

namespace tracelab {
class ThreadPool;
}

// Windows that slide over images shaped [batch, rows, columns, channels], and pooling in them.
namespace tracelab::kernels {

// How a window slides along the rows or the columns.
struct WindowAxis {
  std::int64_t input = 0;
  std::int64_t output = 0;
  std::int64_t size = 1;
  std::int64_t stride = 1;
  std::int64_t dilation = 1;
  std::int64_t padding_before = 0;
};

// The places of a window that lie on the image, not on its padding.
struct Overlap {
  Overlap(const WindowAxis& axis, std::int64_t window)
      : origin{(window * axis.stride) - axis.padding_before},
        begin{std::max<std::int64_t>(0, (axis.dilation - 1 - origin) / axis.dilation)},
        end{std::min(axis.size, (axis.input - origin + axis.dilation - 1) / axis.dilation)} {}

  std::int64_t origin;
  std::int64_t begin;
  std::int64_t end;
};

struct Windows {
  std::int64_t batch = 0;
  WindowAxis rows;
  WindowAxis columns;
  // Of the input.
  std::int64_t channels = 0;

  [[nodiscard]] std::int64_t count() const { return batch * rows.output * columns.output; }
  [[nodiscard]] Shape input_shape() const { return {batch, rows.input, columns.input, channels}; }
  [[nodiscard]] Shape output_shape(std::int64_t depth) const {
    return {batch, rows.output, columns.output, depth};
  }
};

Tensor max_pool(const Windows& windows, const Tensor& images, ThreadPool* pool = nullptr);
// Sends each window's gradient to the first of its highest elements.
Tensor max_pool_gradient(const Windows& windows, const Tensor& images, const Tensor& gradient);
// For each window, the element of `values` at that same place.
Tensor pick_at_maxima(const Windows& windows, const Tensor& images, const Tensor& values);

// Padding does not count towards an average.
Tensor average_pool(const Windows& windows, const Tensor& images, ThreadPool* pool = nullptr);
Tensor average_pool_gradient(const Windows& windows, const Tensor& gradient);

}  // namespace tracelab::kernels
