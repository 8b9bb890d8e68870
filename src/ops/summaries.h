#pragma once

#include <cstdint>
#include <string>

#include "tensor/tensor.h"

namespace tracelab::ops {

// A tensor as tf.print shows it, with `edge_items` at both ends of each axis; all, if negative.
std::string summarize(const Tensor& tensor, std::int64_t edge_items);

}  // namespace tracelab::ops
