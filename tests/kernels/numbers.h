#pragma once

#include <cstdint>
#include <vector>

#include "tensor/tensor.h"

namespace tracelab::test {

// Small whole numbers in no simple order. Sums of their products are exact in every dtype, so a
// kernel must match a plain loop whatever order it adds in.
inline Tensor small_integers(DType dtype, const Shape& shape, std::int64_t salt = 0) {
  Tensor tensor{dtype, shape};
  for (std::int64_t i = 0; i < tensor.size(); ++i) {
    tensor.set_integer(i, (((i + salt) * 7919 % 10007) % 9) - 4);
  }
  return tensor;
}

// Floats whose sums depend on the order of the terms.
inline Tensor fractions(const Shape& shape) {
  Tensor tensor{DType::Float32, shape};
  for (std::int64_t i = 0; i < tensor.size(); ++i) {
    tensor.set_number(i, static_cast<double>((i * 7919 % 10007) - 5003) / 997);
  }
  return tensor;
}

inline std::vector<double> numbers_of(const Tensor& tensor) {
  std::vector<double> numbers(tensor.size());
  for (std::int64_t i = 0; i < tensor.size(); ++i) numbers[i] = tensor.number_at(i);
  return numbers;
}

}  // namespace tracelab::test
