#pragma once

#include "tensor/tensor.h"

namespace tracelab {
class ThreadPool;
}

namespace tracelab::kernels {

struct Transposes {
  bool a = false;
  bool b = false;
};

// Multiplies the matrices in the last two axes, whose sizes the caller has checked, and broadcasts
// the other axes.
Tensor matmul(const Tensor& a, const Tensor& b, Transposes transposes = {},
              ThreadPool* pool = nullptr);

}  // namespace tracelab::kernels
