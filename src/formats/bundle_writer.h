#pragma once

#include <map>
#include <string>

#include "tensor/tensor.h"

namespace tracelab::formats {

// The two files of a checkpoint, or of a SavedModel's variables.
struct BundleFiles {
  // PREFIX.index
  std::string index;
  // PREFIX.data-00000-of-00001
  std::string data;
};

// No key may be empty.
BundleFiles write_bundle(const std::map<std::string, Tensor>& tensors);

}  // namespace tracelab::formats
