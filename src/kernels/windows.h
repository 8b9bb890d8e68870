#pragma once

#include <cstdint>

#include "tensor/tensor.h"

namespace tracelab {
class ThreadPool;
}

// Convolution and pooling of images shaped [batch, rows, columns, channels].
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

struct Windows {
  std::int64_t batch = 0;
  WindowAxis rows;
  WindowAxis columns;
  // Of the input.
  std::int64_t channels = 0;

  [[nodiscard]] Shape input_shape() const { return {batch, rows.input, columns.input, channels}; }
  [[nodiscard]] Shape output_shape(std::int64_t depth) const {
    return {batch, rows.output, columns.output, depth};
  }
};

// A filter is [rows, columns, input channels, output channels].
Tensor convolve(const Windows& windows, const Tensor& images, const Tensor& filter,
                ThreadPool* pool);
Tensor convolution_input_gradient(const Windows& windows, const Tensor& filter,
                                  const Tensor& gradient, ThreadPool* pool);
Tensor convolution_filter_gradient(const Windows& windows, const Tensor& images,
                                   const Tensor& gradient, ThreadPool* pool);

Tensor max_pool(const Windows& windows, const Tensor& images);
// Sends each window's gradient to the first of its highest elements.
Tensor max_pool_gradient(const Windows& windows, const Tensor& images, const Tensor& gradient);
// For each window, the element of `values` at that same place.
Tensor pick_at_maxima(const Windows& windows, const Tensor& images, const Tensor& values);

// Padding does not count towards an average.
Tensor average_pool(const Windows& windows, const Tensor& images);
Tensor average_pool_gradient(const Windows& windows, const Tensor& gradient);

}  // namespace tracelab::kernels
