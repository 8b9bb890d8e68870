#include <array>

#include "graph/gradient_context.h"
#include "graph/kernel_context.h"
#include "kernels/convolution.h"
#include "ops/neural.h"
#include "ops/shape_rules.h"
#include "ops/shapes.h"
#include "ops/window_geometry.h"

namespace tracelab::ops {
namespace {

constexpr std::string_view kConvolutionAttrs =
    "T: floating|int32, strides: list(int), use_cudnn_on_gpu: bool = true, padding: string, "
    "explicit_paddings: list(int) = [], data_format: string = 'NHWC', "
    "dilations: list(int) = [1, 1, 1, 1]";

kernels::Windows filter_windows(const PartialShape& images, const PartialShape& filter,
                                const Attrs& attrs) {
  expect_rank(filter, 4, "A filter");
  const kernels::Windows windows = windows_over(images, filter.dim(0), filter.dim(1), attrs);
  const std::int64_t depth = filter.dim(2);
  if (windows.channels == depth || windows.channels == kUnknownDim || depth == kUnknownDim)
    return windows;
  if (depth > 0 && windows.channels > depth && windows.channels % depth == 0 &&
      (filter.dim(3) == kUnknownDim || filter.dim(3) % (windows.channels / depth) == 0)) {
    unsupported("grouped convolutions, whose filter has fewer channels than the images");
  }
  reject("The images have ", windows.channels, " channels, but the filter expects ", depth, ".");
}

// The same for a backward op, whose last input is shaped like the convolution's result.
kernels::Windows backward_windows(const KernelContext& op, const Shape& images,
                                  const Shape& filter) {
  const kernels::Windows windows = filter_windows(images, filter, op.attrs());
  merge_shapes(windows.output_shape(filter[3]), op.input(2).shape(), "A result and its gradient");
  return windows;
}

void convolution_shape(ShapeContext& op) {
  const kernels::Windows windows = filter_windows(op.shape(0), op.shape(1), op.attrs());
  expect_some_window(windows);
  op.set_shape(0, windows.output_shape(op.shape(1).dim(3)));
}

void convolution_kernel(KernelContext& op) {
  const kernels::Windows windows =
      filter_windows(op.input(0).shape(), op.input(1).shape(), op.attrs());
  op.set_output(0, kernels::convolve(windows, op.input(0), op.input(1), op.pool()));
}

void backprop_input_kernel(KernelContext& op) {
  const kernels::Windows windows =
      backward_windows(op, shape_argument(op.input(0)), op.input(1).shape());
  op.set_output(0,
                kernels::convolution_input_gradient(windows, op.input(1), op.input(2), op.pool()));
}

void backprop_filter_kernel(KernelContext& op) {
  const kernels::Windows windows =
      backward_windows(op, op.input(0).shape(), shape_argument(op.input(1)));
  op.set_output(0,
                kernels::convolution_filter_gradient(windows, op.input(0), op.input(2), op.pool()));
}

template <int Input>
void shape_of_four_from(ShapeContext& op) {
  op.set_shape(0, merge_shapes(shape_argument(op, Input), PartialShape::of_rank(4),
                               "The sizes and the result"));
}

// As in TensorFlow, the number of images comes from the last input, even where the sizes are known.
void backprop_input_shape(ShapeContext& op) {
  shape_of_four_from<0>(op);
  expect_rank(op.shape(2), 4, "The gradient of a convolution's result");
  Shape dims = op.output(0).shape.dims();
  dims[0] = op.shape(2).dim(0);
  op.set_shape(0, dims);
}

// The three ops are the derivatives of one product of images, filter and result, so the gradients
// of each are the other two.
Gradient to_images(GradientContext& op, const Operand& filter, const Operand& result) {
  if (!op.needs(0)) return {};
  return apply(kConv2DBackpropInput, {shape_of(op.input(0)), filter, result}, op.attrs());
}

Gradient to_filter(GradientContext& op, const Operand& images, const Operand& result) {
  if (!op.needs(1)) return {};
  return apply(kConv2DBackpropFilter, {images, shape_of(op.input(1)), result}, op.attrs());
}

Gradient to_result(GradientContext& op, const Operand& images, const Operand& filter) {
  if (!op.needs(2)) return {};
  return apply(kConv2D, {images, filter}, op.attrs());
}

Gradients convolution_gradient(GradientContext& op) {
  const Operand result = op.upstream();
  return {to_images(op, op.input(1), result), to_filter(op, op.input(0), result)};
}

Gradients backprop_input_gradient(GradientContext& op) {
  const Operand images = op.upstream();
  return {{}, to_filter(op, images, op.input(2)), to_result(op, images, op.input(1))};
}

Gradients backprop_filter_gradient(GradientContext& op) {
  const Operand filter = op.upstream();
  return {to_images(op, filter, op.input(2)), {}, to_result(op, op.input(0), filter)};
}

}  // namespace

constinit const OpDef kConv2D{
    .name = "Conv2D",
    .inputs = "input: T, filter: T",
    .outputs = "output: T",
    .attrs = kConvolutionAttrs,
    .shape = convolution_shape,
    .kernel = convolution_kernel,
    .gradient = convolution_gradient,
};

constinit const OpDef kConv2DBackpropInput{
    .name = "Conv2DBackpropInput",
    .inputs = "input_sizes: int32, filter: T, out_backprop: T",
    .outputs = "output: T",
    .attrs = kConvolutionAttrs,
    .shape = backprop_input_shape,
    .kernel = backprop_input_kernel,
    .gradient = backprop_input_gradient,
};

constinit const OpDef kConv2DBackpropFilter{
    .name = "Conv2DBackpropFilter",
    .inputs = "input: T, filter_sizes: int32, out_backprop: T",
    .outputs = "output: T",
    .attrs = kConvolutionAttrs,
    .shape = shape_of_four_from<1>,
    .kernel = backprop_filter_kernel,
    .gradient = backprop_filter_gradient,
};

std::span<const OpDef* const> convolution_ops() {
  static constexpr std::array kOps{&kConv2D, &kConv2DBackpropInput, &kConv2DBackpropFilter};
  return kOps;
}

}  // namespace tracelab::ops
