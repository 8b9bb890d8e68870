#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "tensor/tensor.h"

// Tensors as NumPy 2.5 prints the same arrays. Strings print as an object array of bytes.
namespace tracelab {

// Those of np.set_printoptions.
struct PrintOptions {
  int precision = 8;
  std::int64_t threshold = 1000;
  std::int64_t edge_items = 3;
  int line_width = 75;
  bool suppress_small = false;
  // Otherwise each string is the finished text of an element.
  bool quotes_strings = true;
};

// str() of one element as a NumPy scalar: 0.1, 1e-05, True, b'text'.
std::string scalar_str(const Tensor& tensor, std::int64_t index = 0);

// [1. 2.]
std::string array_str(const Tensor& tensor, const PrintOptions& options = {});
// array([1., 2.], dtype=float32)
std::string array_repr(const Tensor& tensor, const PrintOptions& options = {});

// np.array2string: wrapped rows line up after a prefix of `indent` columns.
std::string array_text(const Tensor& tensor, const PrintOptions& options,
                       std::string_view separator, int indent = 0);

}  // namespace tracelab
