#include "ops/scattering.h"

#include <array>
#include <string_view>
#include <utility>

#include "graph/gradient_context.h"
#include "graph/kernel_context.h"
#include "ops/creation.h"
#include "ops/elementwise.h"
#include "ops/gathering.h"
#include "ops/shape_rules.h"
#include "ops/shapes.h"

namespace tracelab::ops {
namespace {

using kernels::Update;

void check_updates(const PartialShape& target, const PartialShape& indices,
                   const PartialShape& updates) {
  if (indices.rank() == 1) return;
  merge_shapes(updates, gathered_nd_shape(target, indices),
               "The updates and the places that the indices name");
}

void scatter_nd_shape(ShapeContext& op) {
  const PartialShape shape = shape_argument(op, 2);
  check_updates(shape, op.shape(0), op.shape(1));
  op.set_shape(0, shape);
}

void scatter_nd_kernel(KernelContext& op) {
  const Tensor& updates = op.input(1);
  Tensor out = Tensor::zeros(updates.dtype(), shape_argument(op.input(2)));
  scatter_at(out, op.input(0), updates, Update::Add);
  op.set_output(0, std::move(out));
}

void tensor_scatter_shape(ShapeContext& op) {
  check_updates(op.shape(0), op.shape(1), op.shape(2));
  same_as_first_input(op);
}

template <Update Kind>
void tensor_scatter_kernel(KernelContext& op) {
  Tensor target = op.take_input(0);
  scatter_at(target, op.input(1), op.input(2), Kind);
  op.set_output(0, std::move(target));
}

Gradients scatter_update_gradient(GradientContext& op) {
  const Operand upstream = op.upstream();
  return {apply(kTensorScatterUpdate, {upstream, op.input(1), zeros_like(op.input(2))}),
          {},
          gather_nd(upstream, op.input(1))};
}

Gradients scatter_sum_gradient(GradientContext& op) {
  const Operand upstream = op.upstream();
  const Operand picked = gather_nd(upstream, op.input(1));
  return {upstream, {}, &op.op() == &kTensorScatterSub ? -picked : picked};
}

// The values that tie for an extreme share its gradient equally.
Gradients scatter_extreme_gradient(GradientContext& op) {
  const Operand& x = op.input(0);
  const Operand& indices = op.input(1);
  const Operand x_wins = cast(apply(kEqual, {x, op.output()}), x.dtype());
  const Operand update_wins =
      cast(apply(kEqual, {op.input(2), gather_nd(op.output(), indices)}), x.dtype());
  const Operand winners = x_wins + scatter_nd(indices, update_wins, shape_of(x, indices.dtype()));
  const Operand share = op.upstream() / winners;
  return {share * x_wins, {}, gather_nd(share, indices) * update_wins};
}

template <Update Kind>
constexpr OpDef tensor_scatter_op(std::string_view name, Gradients (*gradient)(GradientContext&)) {
  return {.name = name,
          .inputs = "tensor: T, indices: Tindices, updates: T",
          .outputs = "output: T",
          .attrs = "T: type, Tindices: int32|int64, bad_indices_policy: string = ''",
          .shape = tensor_scatter_shape,
          .kernel = tensor_scatter_kernel<Kind>,
          .gradient = gradient};
}

}  // namespace

const OpDef kScatterNd{
    .name = "ScatterNd",
    .inputs = "indices: Tindices, updates: T, shape: Tindices",
    .outputs = "output: T",
    .attrs = "T: type, Tindices: int16|int32|int64, bad_indices_policy: string = ''",
    .shape = scatter_nd_shape,
    .kernel = scatter_nd_kernel,
    .gradient = [](GradientContext& op) -> Gradients {
      return {{}, gather_nd(op.upstream(), op.input(0))};
    },
};

constinit const OpDef kTensorScatterUpdate =
    tensor_scatter_op<Update::Replace>("TensorScatterUpdate", scatter_update_gradient);
constinit const OpDef kTensorScatterAdd =
    tensor_scatter_op<Update::Add>("TensorScatterAdd", scatter_sum_gradient);
constinit const OpDef kTensorScatterSub =
    tensor_scatter_op<Update::Sub>("TensorScatterSub", scatter_sum_gradient);
constinit const OpDef kTensorScatterMin =
    tensor_scatter_op<Update::Min>("TensorScatterMin", scatter_extreme_gradient);
constinit const OpDef kTensorScatterMax =
    tensor_scatter_op<Update::Max>("TensorScatterMax", scatter_extreme_gradient);

std::span<const OpDef* const> scattering_ops() {
  static constexpr std::array kOps{&kScatterNd,        &kTensorScatterUpdate, &kTensorScatterAdd,
                                   &kTensorScatterSub, &kTensorScatterMin,    &kTensorScatterMax};
  return kOps;
}

Operand scatter_nd(const Operand& indices, const Operand& updates, const Operand& shape) {
  return apply(kScatterNd, {indices, updates, shape});
}

void scatter_at(Tensor& target, const Tensor& indices, const Tensor& updates, Update update) {
  expect_rank_at_least(target.shape(), 1, "The tensor to scatter into");
  expect_rank_at_least(updates.shape(), 1, "The updates");
  // A vector of indices stands for as many coordinates of length one.
  const Tensor coordinates = indices.rank() == 1 ? indices.reshaped({indices.size(), 1}) : indices;
  check_updates(target.shape(), coordinates.shape(), updates.shape());
  kernels::scatter(target, kernels::runs_at(target.shape(), coordinates), updates, update);
}

}  // namespace tracelab::ops
