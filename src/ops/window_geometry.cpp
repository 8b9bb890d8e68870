#include "ops/window_geometry.h"

#include <algorithm>
#include <string>
#include <vector>

#include "ops/shape_rules.h"

namespace tracelab::ops {
namespace {

[[noreturn]] void reject_overhang(const kernels::WindowAxis& axis) {
  throw Error{ErrorKind::InvalidArgument,
              concat("A window of ", axis.size, " does not fit in an image of ", axis.input, "."),
              "Use a smaller window, or padding=\"SAME\"."};
}

std::int64_t step_along(const Attrs& attrs, std::string_view name, int axis) {
  if (attrs.find(name) == nullptr) return 1;
  const auto& steps = attrs.get<std::vector<std::int64_t>>(name);
  if (steps.size() != 4) reject("The ", name, " must be 4 numbers, not ", steps.size(), ".");
  if (steps[axis] < 1) reject("The ", name, " must be positive.");
  if (steps.front() != 1 || steps.back() != 1) unsupported(name, " across images or channels");
  return steps[axis];
}

kernels::WindowAxis window_axis(const PartialShape& images, int axis, std::int64_t size,
                                const Attrs& attrs) {
  kernels::WindowAxis window{.input = images.dim(axis),
                             .output = kUnknownDim,
                             .size = size,
                             .stride = step_along(attrs, "strides", axis),
                             .dilation = step_along(attrs, "dilations", axis)};
  const auto& padding = attrs.get<std::string>("padding");
  std::int64_t padded = window.input;
  if (padding == "EXPLICIT" && attrs.find("explicit_paddings") != nullptr) {
    const auto& amounts = attrs.get<std::vector<std::int64_t>>("explicit_paddings");
    if (amounts.size() != 8 || std::ranges::min(amounts) < 0 ||
        std::max({amounts[0], amounts[1], amounts[6], amounts[7]}) > 0) {
      reject("Padding must be 4 pairs of numbers, none negative, and 0 for images and channels.");
    }
    const auto pair = amounts.begin() + (std::ptrdiff_t{2} * axis);
    window.padding_before = pair[0];
    padded = add_dims(padded, add_dims(pair[0], pair[1]));
  } else if (padding != "SAME" && padding != "VALID") {
    reject("The padding must be 'SAME' or 'VALID', not '", padding, "'.");
  }
  if (size == 0) reject("A window must not be empty.");
  if (window.input == kUnknownDim) return window;

  const std::int64_t reach =
      size == kUnknownDim ? size : multiply_dims(size - 1, window.dilation) + 1;
  if (padding == "SAME") {
    window.output = add_dims(window.input, window.stride - 1) / window.stride;
    window.padding_before =
        std::max<std::int64_t>(0, ((window.output - 1) * window.stride) - window.input + reach) / 2;
  } else if (size != kUnknownDim) {
    window.output = (add_dims(padded, window.stride) - reach) / window.stride;
    if (window.output < 0) reject_overhang(window);
  }
  return window;
}

}  // namespace

kernels::Windows windows_over(const PartialShape& images, std::int64_t window_rows,
                              std::int64_t window_columns, const Attrs& attrs) {
  const auto& format = attrs.get<std::string>("data_format");
  if (format != "NHWC") unsupported("data_format='", format, "' in a convolution or a pooling");
  expect_rank(images, 4, "A batch of images");
  return {.batch = images.dim(0),
          .rows = window_axis(images, 1, window_rows, attrs),
          .columns = window_axis(images, 2, window_columns, attrs),
          .channels = images.dim(3)};
}

void expect_some_window(const kernels::Windows& windows) {
  for (const kernels::WindowAxis& axis : {windows.rows, windows.columns}) {
    if (axis.output == 0 && axis.input > 0) reject_overhang(axis);
  }
}

}  // namespace tracelab::ops
