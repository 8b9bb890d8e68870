#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "base/thread_pool.h"
#include "ops/shape_rules.h"
#include "ops/window_geometry.h"
#include "serving/ops/compose.h"
#include "serving/ops/registry.h"

namespace tracelab::serving {
namespace {

// A filter is [rows, columns, channels, results for each channel].
kernels::Windows depthwise_windows(const PartialShape& images, const PartialShape& filter,
                                   const Attrs& attrs) {
  ops::expect_rank(filter, 4, "A filter");
  kernels::Windows windows = ops::windows_over(images, filter.dim(0), filter.dim(1), attrs);
  windows.channels = ops::merge_shapes({windows.channels}, {filter.dim(2)},
                                       "The images' and the filter's channels")
                         .dim(0);
  return windows;
}

void depthwise_shape(ShapeContext& op) {
  const kernels::Windows windows = depthwise_windows(op.shape(0), op.shape(1), op.attrs());
  op.set_shape(0, windows.output_shape(ops::multiply_dims(windows.channels, op.shape(1).dim(3))));
}

// Where the window at `position` has its element `tap`, or -1 in the padding.
std::int64_t tapped(const kernels::WindowAxis& axis, std::int64_t position, std::int64_t tap) {
  const std::int64_t at = (position * axis.stride) + (tap * axis.dilation) - axis.padding_before;
  return at >= 0 && at < axis.input ? at : -1;
}

// Adds to one row of the result, which counts through all the images.
void add_depthwise_row(const kernels::Windows& windows, const float* images, const float* filter,
                       std::int64_t depth, std::int64_t row, float* out) {
  const auto& [batch, rows, columns, channels] = windows;
  for (std::int64_t i = 0; i < rows.size; ++i) {
    const std::int64_t y = tapped(rows, row % rows.output, i);
    if (y < 0) continue;
    const float* line = images + (((row / rows.output * rows.input) + y) * columns.input * depth);
    for (std::int64_t column = 0; column < columns.output; ++column) {
      float* __restrict sums = out + (column * depth);
      for (std::int64_t j = 0; j < columns.size; ++j) {
        const std::int64_t x = tapped(columns, column, j);
        if (x < 0) continue;
        const float* pixel = line + (x * depth);
        const float* weights = filter + (((i * columns.size) + j) * depth);
        for (std::ptrdiff_t k = 0; k < static_cast<std::ptrdiff_t>(depth); ++k)
          sums[k] += pixel[k] * weights[k];
      }
    }
  }
}

void depthwise_kernel(KernelContext& op) {
  const Tensor& filter = op.input(1);
  const kernels::Windows windows =
      depthwise_windows(op.input(0).shape(), filter.shape(), op.attrs());
  const std::int64_t depth = ops::multiply_dims(windows.channels, filter.dim(3));
  Tensor out = Tensor::zeros(DType::Float32, windows.output_shape(depth));
  if (out.size() > 0 && op.input(0).size() > 0) {
    // With each channel repeated once for each of its results, all three line up.
    Tensor images = op.input(0).reshaped({op.input(0).size(), 1});
    if (filter.dim(3) > 1) images = compute(op, "Tile", {images, int32_vector({1, filter.dim(3)})});
    const std::int64_t width = windows.columns.output * depth;
    float* first = out.data<float>();
    parallel_for(op.pool(), out.size() / width, windows.columns.output * filter.size(),
                 [&](std::int64_t begin, std::int64_t end) {
                   for (std::int64_t row = begin; row < end; ++row) {
                     add_depthwise_row(windows, images.data<float>(), filter.data<float>(), depth,
                                       row, first + (row * width));
                   }
                 });
  }
  op.set_output(0, std::move(out));
}

void given_window_pool_kernel(KernelContext& op) {
  Attrs attrs = op.attrs();
  for (const auto& [name, index] : {std::pair{"ksize", 1}, {"strides", 2}}) {
    const Shape values = op.input(index).integers();
    attrs.set(name, std::vector<std::int64_t>{values.begin(), values.end()});
  }
  op.set_output(0, compute(op, "MaxPool", {op.input(0)}, std::move(attrs)));
}

// How one axis of a resized image maps back to the original's.
struct Resizing {
  Resizing(const KernelContext& op, int axis)
      : aligns_corners{op.attr<bool>("align_corners")},
        uses_centers{op.attr<bool>("half_pixel_centers")} {
    ops::expect_rank(op.input(0).shape(), 4, "A batch of images");
    ops::merge_shapes(op.input(1).shape(), {2}, "The new size and a pair");
    if (aligns_corners && uses_centers)
      ops::reject("align_corners and half_pixel_centers exclude each other.");
    from = op.input(0).dim(axis);
    to = op.input(1).integer_at(axis - 1);
    if (from < 1 || to < 1)
      ops::reject("An image of size ", from, " cannot be resized to ", to, ".");
    const std::int64_t less = aligns_corners && to > 1 ? 1 : 0;
    scale = static_cast<float>(from - less) / static_cast<float>(to - less);
  }

  [[nodiscard]] float source_of(std::int64_t index) const {
    return (static_cast<float>(index) + (uses_centers ? 0.5F : 0.0F)) * scale;
  }
  [[nodiscard]] std::int64_t inside(float position) const {
    return std::clamp<std::int64_t>(static_cast<std::int64_t>(position), 0, from - 1);
  }

  bool aligns_corners;
  bool uses_centers;
  std::int64_t from = 0;
  std::int64_t to = 0;
  float scale = 0;
};

Tensor picked(KernelContext& op, const Tensor& images, const Tensor& indices, int axis) {
  return compute(op, "GatherV2", {images, indices, Tensor::scalar(axis)});
}

void nearest_neighbor_kernel(KernelContext& op) {
  Tensor images = op.input(0);
  for (const int axis : {1, 2}) {
    const Resizing resizing{op, axis};
    Tensor indices{DType::Int64, {resizing.to}};
    for (std::int64_t index = 0; index < resizing.to; ++index) {
      const float source = resizing.source_of(index);
      indices.set_integer(index,
                          resizing.inside(resizing.aligns_corners ? std::round(source) : source));
    }
    images = picked(op, images, indices, axis);
  }
  op.set_output(0, std::move(images));
}

// Across first, then down, as TensorFlow rounds.
void bilinear_kernel(KernelContext& op) {
  Tensor images = converted(op, op.input(0), DType::Float32);
  for (const int axis : {2, 1}) {
    const Resizing resizing{op, axis};
    Tensor below{DType::Int64, {resizing.to}};
    Tensor above{DType::Int64, {resizing.to}};
    Tensor shares{DType::Float32, axis == 2 ? Shape{resizing.to, 1} : Shape{resizing.to, 1, 1}};
    for (std::int64_t index = 0; index < resizing.to; ++index) {
      const float source = resizing.source_of(index) - (resizing.uses_centers ? 0.5F : 0.0F);
      below.set_integer(index, resizing.inside(std::floor(source)));
      above.set_integer(index, resizing.inside(std::ceil(source)));
      shares.data<float>()[index] = source - std::floor(source);
    }
    const Tensor low = picked(op, images, below, axis);
    const Tensor rise = compute(op, "Sub", {picked(op, images, above, axis), low});
    images = compute(op, "AddV2", {low, compute(op, "Mul", {rise, shares})});
  }
  op.set_output(0, std::move(images));
}

void resized_shape(ShapeContext& op) {
  ops::expect_rank(op.shape(0), 4, "A batch of images");
  const PartialShape size = op.constant_shape(1);
  ops::expect_rank(size, 2, "An image");
  op.set_shape(0, {op.shape(0).dim(0), size.dim(0), size.dim(1), op.shape(0).dim(3)});
}

constexpr OpDef resizing_op(std::string_view name, std::string_view outputs,
                            void (*kernel)(KernelContext&)) {
  return {.name = name,
          .inputs = "images: T, size: int32",
          .outputs = outputs,
          .attrs = "T: numeric, align_corners: bool = false, half_pixel_centers: bool = false",
          .shape = resized_shape,
          .kernel = kernel};
}

constinit const OpDef kImageOps[]{
    {.name = "DepthwiseConv2dNative",
     .inputs = "input: T, filter: T",
     .outputs = "output: T",
     .attrs = "T: float32, strides: list(int), padding: string, explicit_paddings: list(int) = [], "
              "data_format: string = 'NHWC', dilations: list(int) = [1, 1, 1, 1]",
     .shape = depthwise_shape,
     .kernel = depthwise_kernel},
    {.name = "MaxPoolV2",
     .inputs = "input: T, ksize: int32, strides: int32",
     .outputs = "output: T",
     .attrs = "T: numeric = float32, padding: string, data_format: string = 'NHWC'",
     .kernel = given_window_pool_kernel},
    resizing_op("ResizeBilinear", "resized_images: float32", bilinear_kernel),
    resizing_op("ResizeNearestNeighbor", "resized_images: T", nearest_neighbor_kernel),
};

}  // namespace

std::span<const OpDef> image_ops() { return kImageOps; }

}  // namespace tracelab::serving
