#pragma once

#include <span>
#include <string>
#include <string_view>

#include "tensor/tensor.h"

namespace tracelab {
class ThreadPool;
}

// Einstein summation.
namespace tracelab::kernels {

// A tensor with one character for each axis. Axes that share one have the same size.
struct Labelled {
  Tensor tensor;
  std::string labels;
};

// Multiplies one or two terms, and sums over every label that the result lacks. A label that a term
// repeats reads a diagonal, and one that the result repeats writes one.
Tensor contract(std::span<const Labelled> terms, std::string_view result, ThreadPool* pool);

}  // namespace tracelab::kernels
