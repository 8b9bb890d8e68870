#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "graph/gradient_context.h"
#include "graph/kernel_context.h"
#include "ops/creation.h"
#include "ops/neural.h"
#include "ops/shape_rules.h"
#include "ops/shapes.h"
#include "ops/window_geometry.h"

namespace tracelab::ops {
namespace {

constexpr std::string_view kMaxPoolAttrs =
    "T: numeric = float32, ksize: list(int), strides: list(int), padding: string, "
    "explicit_paddings: list(int) = [], data_format: string = 'NHWC'";
constexpr std::string_view kAvgPoolAttrs =
    "ksize: list(int), strides: list(int), padding: string, data_format: string = 'NHWC', T: "
    "floating";

kernels::Windows pool_windows(const PartialShape& images, const Attrs& attrs) {
  const auto& size = attrs.get<std::vector<std::int64_t>>("ksize");
  if (size.size() != 4 || std::ranges::min(size) < 1) reject("ksize must be 4 positive numbers.");
  if (size.front() != 1 || size.back() != 1) unsupported("pooling across images or channels");
  return windows_over(images, size[1], size[2], attrs);
}

void pool_shape(ShapeContext& op) {
  const kernels::Windows windows = pool_windows(op.shape(0), op.attrs());
  expect_some_window(windows);
  op.set_shape(0, windows.output_shape(windows.channels));
}

const Tensor& gradient_shaped(const Tensor& gradient, const Shape& shape) {
  merge_shapes(shape, gradient.shape(), "A tensor and its gradient");
  return gradient;  // NOLINT(bugprone-return-const-ref-from-parameter)
}

void max_pool_kernel(KernelContext& op) {
  op.set_output(
      0, kernels::max_pool(pool_windows(op.input(0).shape(), op.attrs()), op.input(0), op.pool()));
}

void max_pool_grad_kernel(KernelContext& op) {
  const kernels::Windows windows = pool_windows(op.input(0).shape(), op.attrs());
  const Tensor& gradient = gradient_shaped(op.input(2), windows.output_shape(windows.channels));
  op.set_output(0, kernels::max_pool_gradient(windows, op.input(0), gradient));
}

void max_pool_grad_grad_kernel(KernelContext& op) {
  const kernels::Windows windows = pool_windows(op.input(0).shape(), op.attrs());
  const Tensor& values = gradient_shaped(op.input(2), windows.input_shape());
  op.set_output(0, kernels::pick_at_maxima(windows, op.input(0), values));
}

Gradients max_pool_gradient(GradientContext& op) {
  return {apply(kMaxPoolGrad, {op.input(0), op.output(), op.upstream()}, op.attrs())};
}

// Each of the two backward ops is linear in its last input, and the other's transpose.
template <const OpDef& Transpose>
Gradients max_pool_backward_gradient(GradientContext& op) {
  return {zeros_like(op.input(0)), zeros_like(op.input(1)),
          apply(Transpose, {op.input(0), op.input(1), op.upstream()}, op.attrs())};
}

void avg_pool_kernel(KernelContext& op) {
  op.set_output(0, kernels::average_pool(pool_windows(op.input(0).shape(), op.attrs()), op.input(0),
                                         op.pool()));
}

void avg_pool_grad_kernel(KernelContext& op) {
  const kernels::Windows windows = pool_windows(shape_argument(op.input(0)), op.attrs());
  const Tensor& gradient = gradient_shaped(op.input(1), windows.output_shape(windows.channels));
  op.set_output(0, kernels::average_pool_gradient(windows, gradient));
}

Gradients avg_pool_gradient(GradientContext& op) {
  return {apply(kAvgPoolGrad, {shape_of(op.input(0)), op.upstream()}, op.attrs())};
}

}  // namespace

constinit const OpDef kMaxPool{
    .name = "MaxPool",
    .inputs = "input: T",
    .outputs = "output: T",
    .attrs = kMaxPoolAttrs,
    .shape = pool_shape,
    .kernel = max_pool_kernel,
    .gradient = max_pool_gradient,
};

constinit const OpDef kMaxPoolGrad{
    .name = "MaxPoolGrad",
    .inputs = "orig_input: T, orig_output: T, grad: T",
    .outputs = "output: T",
    .attrs = kMaxPoolAttrs,
    .shape = same_as_first_input,
    .kernel = max_pool_grad_kernel,
    .gradient = max_pool_backward_gradient<kMaxPoolGradGrad>,
};

constinit const OpDef kMaxPoolGradGrad{
    .name = "MaxPoolGradGrad",
    .inputs = "orig_input: T, orig_output: T, grad: T",
    .outputs = "output: T",
    .attrs = kMaxPoolAttrs,
    .shape = pool_shape,
    .kernel = max_pool_grad_grad_kernel,
    .gradient = max_pool_backward_gradient<kMaxPoolGrad>,
};

constinit const OpDef kAvgPool{
    .name = "AvgPool",
    .inputs = "value: T",
    .outputs = "output: T",
    .attrs = kAvgPoolAttrs,
    .shape = pool_shape,
    .kernel = avg_pool_kernel,
    .gradient = avg_pool_gradient,
};

constinit const OpDef kAvgPoolGrad{
    .name = "AvgPoolGrad",
    .inputs = "orig_input_shape: int32, grad: T",
    .outputs = "output: T",
    .attrs = kAvgPoolAttrs,
    .shape = shape_from_first_input,
    .kernel = avg_pool_grad_kernel,
    .gradient = [](GradientContext& op) -> Gradients {
      return {{}, apply(kAvgPool, {op.upstream()}, op.attrs())};
    },
};

std::span<const OpDef* const> pooling_ops() {
  static constexpr std::array kOps{&kMaxPool, &kMaxPoolGrad, &kMaxPoolGradGrad, &kAvgPool,
                                   &kAvgPoolGrad};
  return kOps;
}

}  // namespace tracelab::ops
