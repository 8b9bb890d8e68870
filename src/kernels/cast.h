#pragma once

#include "tensor/tensor.h"

namespace tracelab::kernels {

// Converts between numeric and bool dtypes as TensorFlow does on x86: integers wrap around, and
// floats are cut towards zero. Returns `x` itself when it has that dtype already.
Tensor cast(const Tensor& x, DType dtype);

}  // namespace tracelab::kernels
