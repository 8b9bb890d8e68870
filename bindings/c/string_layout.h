#pragma once

#include <string_view>

#include "tensor/tensor.h"

// String tensors as the C API lays them out: a table of offsets, then each length and its bytes.
namespace tracelab::c_api {

// The bytes, as a vector of uint8.
Tensor encode_strings(const Tensor& strings);
// An offset or a length that leads outside the bytes is an InvalidArgument error.
Tensor decode_strings(const Shape& shape, std::string_view bytes);

}  // namespace tracelab::c_api
