#pragma once

#include <cstdint>

#include "tensor/tensor.h"

// An iterator's place in its dataset, for checkpoints. To get back there, it reads the dataset
// again from the start, so one that could then give other elements is "not supported".
namespace tracelab::ops::data {

// How many elements it has given.
std::int64_t position_of(const Tensor& iterator);
void move_to_position(const Tensor& iterator, std::int64_t position);

}  // namespace tracelab::ops::data
