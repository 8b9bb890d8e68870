#pragma once

#include "tensor/tensor.h"

// Square float matrices in the last two axes, factored as LU with partial pivoting.
namespace tracelab::kernels {

// The x for which `matrix` (or its transpose) times x is `rhs`. A singular one is InvalidArgument.
Tensor solve(const Tensor& matrix, const Tensor& rhs, bool transposed);
Tensor inverse(const Tensor& matrix, bool transposed);
Tensor determinant(const Tensor& matrix);

}  // namespace tracelab::kernels
