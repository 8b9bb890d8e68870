#pragma once

#include "formats/message.h"
#include "tensor/tensor.h"

namespace tracelab::formats {

// Of a TensorShapeProto.
PartialShape read_shape(const Message& shape);
// The same, where every dimension must be known.
Shape read_full_shape(const Message& shape);

// Of a TensorProto. Contents that do not fill the shape are refused before it is allocated.
Tensor read_tensor(const Message& tensor);

}  // namespace tracelab::formats
