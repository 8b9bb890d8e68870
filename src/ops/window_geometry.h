#pragma once

#include <cstdint>

#include "graph/attr.h"
#include "kernels/windows.h"

// Reads where the windows of a convolution or a pooling lie from its strides, dilations and
// padding.
namespace tracelab::ops {

// A size is unknown if one that it depends on is.
kernels::Windows windows_over(const PartialShape& images, std::int64_t window_rows,
                              std::int64_t window_columns, const Attrs& attrs);

// While tracing, TensorFlow refuses a window that overhangs the padded image; eagerly, one that
// does so by less than two strides gives an empty result.
void expect_some_window(const kernels::Windows& windows);

}  // namespace tracelab::ops
