#pragma once

#include <string_view>

#include "tensor/tensor.h"

// Where NumPy's floats differ from TensorFlow's: it keeps denormals, has its own approximations,
// and sums in its own order. Functions go by NumPy's names, and give no tensor for another name.
namespace tracelab::library::numpy {

Tensor cast_keeping_denormals(const Tensor& x, DType dtype);

Tensor float_function(std::string_view name, const Tensor& x);
// Broadcasts.
Tensor float_function(std::string_view name, const Tensor& x, const Tensor& y);

// Over the last axis, which is dropped.
Tensor pairwise_sum(const Tensor& x);

}  // namespace tracelab::library::numpy
