#pragma once

#include <string>
#include <string_view>

#include "tensor/tensor.h"

// NumPy's file format for one array.
namespace tracelab::formats {

// Reads either byte order and either order of axes. Arrays of bytes and of text become strings.
// A damaged file is a ValueError; pickled objects and dtypes that Tracelab lacks are unsupported.
Tensor read_npy(std::string_view file);

// What np.save writes. Strings become an array of bytes, where NumPy would pickle them.
std::string write_npy(const Tensor& tensor);

}  // namespace tracelab::formats
