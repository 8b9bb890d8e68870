#include "ops/row_ops.h"

#include <algorithm>
#include <array>
#include <utility>

#include "graph/kernel_context.h"
#include "kernels/elementwise.h"
#include "ops/broadcasting.h"
#include "ops/shape_rules.h"

namespace tracelab::ops {
namespace {

using kernels::Binary;
using kernels::Unary;

// Each loop has a kernel function of its own, so an op's kernel tells which loop it runs.
template <std::size_t... Index>
constexpr auto unary_kernels(std::index_sequence<Index...> /*loops*/) {
  return std::array{&unary_kernel<static_cast<Unary>(Index)>...};
}
template <std::size_t... Index>
constexpr auto binary_kernels(std::index_sequence<Index...> /*loops*/) {
  return std::array{&binary_kernel<static_cast<Binary>(Index)>...};
}

template <class Loop, class Kernels>
std::optional<Loop> loop_among(const Kernels& candidates, const OpDef& op) {
  const auto found = std::ranges::find(candidates, op.kernel);
  if (found == candidates.end()) return std::nullopt;
  return static_cast<Loop>(found - candidates.begin());
}

}  // namespace

std::optional<Unary> unary_of(const OpDef& op) {
  static constexpr auto kKernels = unary_kernels(std::make_index_sequence<kernels::kUnaryCount>{});
  return loop_among<Unary>(kKernels, op);
}

std::optional<Binary> binary_of(const OpDef& op) {
  static constexpr auto kKernels =
      binary_kernels(std::make_index_sequence<kernels::kBinaryCount>{});
  return loop_among<Binary>(kKernels, op);
}

void run_unary(KernelContext& op, Unary function) {
  op.set_output(0, kernels::unary(function, op.take_input(0), op.pool()));
}

void run_binary(KernelContext& op, Binary function) {
  const Shape& left = op.input(0).shape();
  const Shape& right = op.input(1).shape();
  // Python's == finds tensors of unlike shapes unequal, where tf.equal would fail.
  if ((function == Binary::Equal || function == Binary::NotEqual) && left != right &&
      !op.attr<bool>("incompatible_shape_error") && !can_broadcast(left, right)) {
    op.set_output(0, Tensor::scalar(function == Binary::NotEqual));
    return;
  }
  op.set_output(0, kernels::binary(function, op.take_input(0), op.take_input(1), op.pool()));
}

void broadcast_inputs(ShapeContext& op) {
  op.set_shape(0, broadcast_shapes(op.shape(0), op.shape(1)));
}

void matching_inputs(ShapeContext& op) {
  PartialShape shape = op.shape(0);
  for (int i = 1; i < op.input_count(); ++i) shape = merge_shapes(shape, op.shape(i), "The inputs");
  op.set_shape(0, std::move(shape));
}

Gradients apply_rule(GradientContext& op, UnaryRule dx) {
  return {dx({.x = op.input(0), .y = op.output(), .dy = op.upstream()})};
}

Gradients apply_rules(GradientContext& op, BinaryRule dx, BinaryRule dy) {
  const Operand upstream = op.upstream();
  const BinaryPoint point{.x = op.input(0), .y = op.input(1), .z = op.output(), .dz = upstream};
  Gradients gradients(2);
  for (const int side : {0, 1}) {
    if (!op.needs(side)) continue;
    const Operand gradient = (side == 0 ? dx : dy)(point);
    const bool keeps_shape = op.op().shape == matching_inputs ||
                             op.input(1 - side).shape().rank() == 0 || point.x.id() == point.y.id();
    gradients[side] = keeps_shape ? gradient : unbroadcast(gradient, op.input(side));
  }
  return gradients;
}

}  // namespace tracelab::ops
