#pragma once

#include "kernels/rows.h"
#include "tensor/tensor.h"

namespace tracelab {
class ThreadPool;
}

// Whole tensors in and out, with broadcasting. An argument that is moved in may become the result.
namespace tracelab::kernels {

Tensor unary(Unary op, Tensor x, ThreadPool* pool = nullptr);
Tensor binary(Binary op, Tensor x, Tensor y, ThreadPool* pool = nullptr);
Tensor select(const Tensor& condition, const Tensor& if_true, const Tensor& if_false,
              ThreadPool* pool = nullptr);

}  // namespace tracelab::kernels
