#pragma once

#include <cstdint>

#include "tensor/tensor.h"

// Finds the places of the highest and lowest elements. Of equals, the first wins.
namespace tracelab::kernels {

enum class Extreme : std::uint8_t { Lowest, Highest };

// Int64 positions along `axis`, which must not be empty and is dropped. NaN is passed over.
Tensor position_of(Extreme extreme, const Tensor& x, int axis);

struct Ranked {
  Tensor values;
  // Int64.
  Tensor positions;
};
// The `count` highest along the last axis, in descending order.
Ranked top_k(const Tensor& x, std::int64_t count);

// For each element of a matrix, the lowest or the highest int64 position at which it would keep the
// same row of `sorted` in order.
Tensor places_to_insert(Extreme extreme, const Tensor& sorted, const Tensor& values);

}  // namespace tracelab::kernels
