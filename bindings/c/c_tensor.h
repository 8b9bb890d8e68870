#pragma once

#include <tensorflow/c/c_api.h>

#include <memory>

#include "tensor/tensor.h"

struct TF_Tensor {
  TF_DataType type = TF_FLOAT;
  tracelab::Shape shape;
  // Whatever owns the bytes is kept alive by this pointer, or called when it dies.
  std::shared_ptr<void> data;
  size_t length = 0;
};

namespace tracelab::c_api {

// Each side gets elements that the other cannot change.
Tensor from_c(const TF_Tensor& tensor);
std::unique_ptr<TF_Tensor> to_c(Tensor tensor);

}  // namespace tracelab::c_api
