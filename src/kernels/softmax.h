#pragma once

#include "tensor/tensor.h"

namespace tracelab {
class ThreadPool;
}

// Along the last axis of a float tensor, which must have one.
namespace tracelab::kernels {

Tensor softmax(const Tensor& logits, ThreadPool* pool);
Tensor log_softmax(const Tensor& logits, ThreadPool* pool);

// Both at once, rounded as in TensorFlow's cross-entropies.
struct Distribution {
  Tensor probabilities;
  Tensor logs;
};
Distribution distribution_of(const Tensor& logits, ThreadPool* pool);

}  // namespace tracelab::kernels
