#pragma once

#include "kernels/windows.h"
#include "tensor/tensor.h"

namespace tracelab {
class ThreadPool;
}

// A convolution is the product of a filter, [rows, columns, input channels, output channels], and
// the patches: a matrix with a row for each window, which holds the pixels under it.
namespace tracelab::kernels {

Tensor convolve(const Windows& windows, const Tensor& images, const Tensor& filter,
                ThreadPool* pool);
Tensor convolution_input_gradient(const Windows& windows, const Tensor& filter,
                                  const Tensor& gradient, ThreadPool* pool);
Tensor convolution_filter_gradient(const Windows& windows, const Tensor& images,
                                   const Tensor& gradient, ThreadPool* pool);

}  // namespace tracelab::kernels
