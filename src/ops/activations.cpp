#include <array>
#include <string>

#include "graph/kernel_context.h"
#include "kernels/elementwise.h"
#include "kernels/reduce.h"
#include "ops/creation.h"
#include "ops/elementwise.h"
#include "ops/neural.h"
#include "ops/row_ops.h"
#include "ops/shape_rules.h"

namespace tracelab::ops {
namespace {

using kernels::Binary;
using kernels::Unary;

constexpr RowSignature kOfFeatures{"features: T", "activations: T", "T: floating"};
constexpr RowSignature kOfAnyFeatures{"features: T", "activations: T", "T: numeric"};
constexpr RowSignature kBackFromFeatures{"gradients: T, features: T", "backprops: T", "T: floating",
                                         Trait::None, matching_inputs};
constexpr RowSignature kBackFromOutputs{"gradients: T, outputs: T", "backprops: T", "T: floating",
                                        Trait::None, matching_inputs};

template <const OpDef& Backward>
Operand from_features(const UnaryPoint& at) {
  return apply(Backward, {at.dy, at.x});
}
template <const OpDef& Backward>
Operand from_outputs(const UnaryPoint& at) {
  return apply(Backward, {at.dy, at.y});
}
Operand softplus_rule(const UnaryPoint& at) { return at.dy * apply(kSigmoid, {at.x}); }

// In the backward ops, x is the gradient that they pass on, and y the features or outputs.
template <const OpDef& Backward>
Operand backward_dx(const BinaryPoint& at) {
  return apply(Backward, {at.dz, at.y});
}
Operand straight_dy(const BinaryPoint& at) { return zeros_like(at.y); }
Operand exponential_dy(const BinaryPoint& at) {
  return select(apply_operator(kLess, "Less", at.y, 0), at.dz * at.x, scalar_like(at.y, 0));
}
Operand softplus_grad_dy(const BinaryPoint& at) {
  const Operand falling = apply(kExp, {-at.y}) + 2;
  return at.dz * at.x / (falling + apply(kExp, {at.y}));
}

Tensor leaky_slope(const KernelContext& op) {
  return Tensor::full(op.input(0).dtype(), {}, op.attr<float>("alpha"));
}

void leaky_relu_kernel(KernelContext& op) {
  const Tensor slope = leaky_slope(op);
  op.set_output(0, kernels::binary(Binary::LeakyRelu, op.take_input(0), slope, op.pool()));
}

void leaky_relu_grad_kernel(KernelContext& op) {
  static_cast<void>(op.shape_by_rule());
  const Tensor& gradient = op.input(0);
  const Tensor positive =
      kernels::binary(Binary::Greater, op.input(1), Tensor::zeros(gradient.dtype(), {}), op.pool());
  const Tensor leaked = kernels::binary(Binary::Multiply, gradient, leaky_slope(op), op.pool());
  op.set_output(0, kernels::select(positive, gradient, leaked, op.pool()));
}

Operand through_leak(GradientContext& op, const Operand& features) {
  return apply(kLeakyReluGrad, {op.upstream(), features}, {{"alpha", op.attr<float>("alpha")}});
}

// A bias runs along the last axis, or along the second.
bool has_channels_first(const Attrs& attrs) {
  return attrs.get<std::string>("data_format") == "NCHW";
}

int channel_axis(const Attrs& attrs, const PartialShape& value) {
  expect_rank_at_least(value, 2, "A value with a bias");
  return has_channels_first(attrs) ? 1 : value.rank() - 1;
}

void bias_add_shape(ShapeContext& op) {
  const int axis = channel_axis(op.attrs(), op.shape(0));
  expect_rank(op.shape(1), 1, "The bias");
  if (!op.shape(0).has_rank()) return;
  Shape dims = op.shape(0).dims();
  dims[axis] = merge_shapes({dims[axis]}, op.shape(1), "The channels and the bias").dim(0);
  op.set_shape(0, dims);
}

void bias_add_kernel(KernelContext& op) {
  const Shape& shape = op.input(0).shape();
  const int axis = channel_axis(op.attrs(), shape);
  Shape along_axis =
      merge_shapes({shape[axis]}, op.input(1).shape(), "The channels and the bias").dims();
  along_axis.resize(shape.size() - axis, 1);
  op.set_output(0, kernels::binary(Binary::Add, op.take_input(0), op.input(1).reshaped(along_axis),
                                   op.pool()));
}

Gradients bias_add_gradient(GradientContext& op) {
  const Operand upstream = op.upstream();
  if (!op.needs(1)) return {upstream};
  return {upstream, apply(kBiasAddGrad, {upstream}, op.attrs())};
}

void bias_add_grad_kernel(KernelContext& op) {
  const Tensor& gradient = op.input(0);
  const kernels::AxisView view{gradient.shape(), channel_axis(op.attrs(), gradient.shape())};
  const Tensor grouped = gradient.reshaped({view.outer, view.length, view.inner});
  op.set_output(0,
                kernels::reduce(Binary::Add, grouped, {0, 2}, op.pool()).reshaped({view.length}));
}

}  // namespace

constinit const OpDef kRelu =
    unary_op<Unary::Relu>("Relu", kOfAnyFeatures, by_rule<from_outputs<kReluGrad>>);
constinit const OpDef kRelu6 =
    unary_op<Unary::Relu6>("Relu6", kOfAnyFeatures, by_rule<from_outputs<kRelu6Grad>>);
constinit const OpDef kElu =
    unary_op<Unary::Elu>("Elu", kOfFeatures, by_rule<from_outputs<kEluGrad>>);
constinit const OpDef kSelu =
    unary_op<Unary::Selu>("Selu", kOfFeatures, by_rule<from_outputs<kSeluGrad>>);
constinit const OpDef kSoftplus =
    unary_op<Unary::Softplus>("Softplus", kOfFeatures, by_rule<softplus_rule>);
constinit const OpDef kSoftsign =
    unary_op<Unary::Softsign>("Softsign", kOfFeatures, by_rule<from_features<kSoftsignGrad>>);

constinit const OpDef kReluGrad = binary_op<Binary::ReluGrad>(
    "ReluGrad", kBackFromFeatures, by_rules<backward_dx<kReluGrad>, straight_dy>);
constinit const OpDef kRelu6Grad = binary_op<Binary::Relu6Grad>(
    "Relu6Grad", kBackFromFeatures, by_rules<backward_dx<kRelu6Grad>, straight_dy>);
constinit const OpDef kEluGrad = binary_op<Binary::EluGrad>(
    "EluGrad", kBackFromOutputs, by_rules<backward_dx<kEluGrad>, exponential_dy>);
constinit const OpDef kSeluGrad = binary_op<Binary::SeluGrad>(
    "SeluGrad", kBackFromOutputs, by_rules<backward_dx<kSeluGrad>, exponential_dy>);
constinit const OpDef kSoftplusGrad = binary_op<Binary::SoftplusGrad>(
    "SoftplusGrad", kBackFromFeatures, by_rules<backward_dx<kSoftplusGrad>, softplus_grad_dy>);
// TensorFlow has no second derivative of softsign either.
constinit const OpDef kSoftsignGrad =
    binary_op<Binary::SoftsignGrad>("SoftsignGrad", kBackFromFeatures, nullptr);

constinit const OpDef kLeakyRelu{
    .name = "LeakyRelu",
    .inputs = "features: T",
    .outputs = "activations: T",
    .attrs = "alpha: float = 0.2, T: floating = float32",
    .traits = Trait::Elementwise,
    .shape = same_as_first_input,
    .kernel = leaky_relu_kernel,
    .gradient = [](GradientContext& op) -> Gradients { return {through_leak(op, op.input(0))}; },
};

constinit const OpDef kLeakyReluGrad{
    .name = "LeakyReluGrad",
    .inputs = "gradients: T, features: T",
    .outputs = "backprops: T",
    .attrs = "alpha: float = 0.2, T: floating = float32",
    .traits = Trait::Elementwise,
    .shape = matching_inputs,
    .kernel = leaky_relu_grad_kernel,
    .gradient = [](GradientContext& op) -> Gradients {
      return {through_leak(op, op.input(1)), zeros_like(op.input(1))};
    },
};

constinit const OpDef kBiasAdd{
    .name = "BiasAdd",
    .inputs = "value: T, bias: T",
    .outputs = "output: T",
    .attrs = "T: numeric, data_format: string = 'NHWC'",
    .shape = bias_add_shape,
    .kernel = bias_add_kernel,
    .gradient = bias_add_gradient,
};

constinit const OpDef kBiasAddGrad{
    .name = "BiasAddGrad",
    .inputs = "out_backprop: T",
    .outputs = "output: T",
    .attrs = "T: numeric, data_format: string = 'NHWC'",
    .shape =
        [](ShapeContext& op) {
          op.set_shape(0, {op.shape(0).dim(channel_axis(op.attrs(), op.shape(0)))});
        },
    .kernel = bias_add_grad_kernel,
    .gradient = [](GradientContext& op) -> Gradients {
      return {apply(kBiasAdd, {zeros_like(op.input(0)), op.upstream()}, op.attrs())};
    },
};

std::span<const OpDef* const> activation_ops() {
  static constexpr std::array kOps{&kRelu,      &kReluGrad,      &kRelu6,    &kRelu6Grad,
                                   &kLeakyRelu, &kLeakyReluGrad, &kElu,      &kEluGrad,
                                   &kSelu,      &kSeluGrad,      &kSoftplus, &kSoftplusGrad,
                                   &kSoftsign,  &kSoftsignGrad,  &kBiasAdd,  &kBiasAddGrad};
  return kOps;
}

}  // namespace tracelab::ops
