#pragma once

#include <string_view>

#include "formats/message.h"
#include "tensor/tensor.h"

namespace tracelab::formats {

// Of a TensorShapeProto.
PartialShape read_shape(const Message& shape);
// The same, where every dimension must be known.
Shape read_full_shape(const Message& shape);

// Of a numeric or bool dtype. Bytes that do not fill the shape are refused before it is allocated.
Tensor read_raw_tensor(DType dtype, const Shape& shape, std::string_view bytes);

// Of a TensorProto.
Tensor read_tensor(const Message& tensor);

}  // namespace tracelab::formats
