#pragma once

#include "tensor/tensor.h"

// Square float matrices in the last two axes. Systems are solved by LU with partial pivoting.
namespace tracelab::kernels {

// The x for which `matrix` (or its transpose) times x is `rhs`. A singular one is InvalidArgument.
Tensor solve(const Tensor& matrix, const Tensor& rhs, bool transposed);
Tensor inverse(const Tensor& matrix, bool transposed);
Tensor determinant(const Tensor& matrix);

// The lower triangle L for which L times its transpose is `matrix`, of which only the lower
// triangle is read. Where there is none, it is filled with NaN.
Tensor cholesky(const Tensor& matrix);

}  // namespace tracelab::kernels
