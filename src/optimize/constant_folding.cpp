#include <algorithm>
#include <cstdint>
#include <utility>

#include "graph/core_ops.h"
#include "graph/kernel_context.h"
#include "ops/creation.h"
#include "ops/elementwise.h"
#include "ops/neural.h"
#include "optimize/regrouping.h"

namespace tracelab::optimizer {
namespace {

// A graph may grow by this much for each folded op, as in Grappler.
constexpr std::int64_t kMaxFoldedBytes = 100 << 10;
constexpr std::int64_t kMaxFilledBytes = 16 << 20;

// Zero when the shape is not known.
std::int64_t known_bytes(const TensorSpec& spec) {
  return spec.shape.element_count().value_or(0) * static_cast<std::int64_t>(size_of(spec.dtype));
}

Replacement fold_constants(Site& site) {
  const Node& node = site.node();
  if (node.inputs.empty() || node.op->kernel == nullptr || node.op->has(Trait::Stateful) ||
      node.op->has(Trait::CallerThread) || node.is(ops::kIdentity)) {
    return {};
  }
  Tensors inputs;
  std::int64_t input_bytes = 0;
  for (const Output input : node.inputs) {
    if (!site.value(input).is_constant()) return {};
    inputs.push_back(site.value(input).constant());
    input_bytes += known_bytes(site.graph().spec(input));
  }
  const auto is_unfit = [&](const TensorSpec& spec) {
    return is_handle(spec.dtype) || known_bytes(spec) > std::max(input_bytes, kMaxFoldedBytes);
  };
  if (std::ranges::any_of(node.outputs, is_unfit)) return {};
  Values results;
  for (Tensor& result : evaluate(*node.op, node.attrs, std::move(inputs))) {
    if (is_unfit(result.spec())) return {};
    results.push_back(site.constant(std::move(result)));
  }
  return results;
}

Replacement use_captured_values(Site& site) {
  const auto& captured = site.notes().captured;
  const auto is_captured = [&](Output input) {
    return site.value(input).facts().is_input && captured.contains(site.value(input).node().name);
  };
  if (std::ranges::none_of(site.node().inputs, is_captured)) return {};
  Node copy = site.node();
  copy.name.clear();
  for (Output& input : copy.inputs) {
    if (is_captured(input))
      input = site.constant(captured.at(site.value(input).node().name)).output();
  }
  const Value made = site.add_node(std::move(copy));
  return {made.siblings(), made};
}

Value filled_like_root(Site& site, double number) {
  const TensorSpec spec = site.node().outputs[0];
  if (!spec.shape.is_fully_defined() || known_bytes(spec) > kMaxFilledBytes) return {};
  return site.filled(spec.dtype, spec.shape, number);
}

Replacement fold_filling(Site& site) {
  const Value root = site.root();
  if (!is_plain(root.dtype())) return {};
  if (!root.is(ops::kFill)) return filled_like_root(site, root.is(ops::kOnesLike) ? 1 : 0);
  if (!is_float(root.dtype()) || !site.input(1).is_constant()) return {};
  return filled_like_root(site, site.input(1).constant().number_at(0));
}

bool is_additive(Value op) {
  return op.is_any({&ops::kAdd, &ops::kAddV2, &ops::kSub, &ops::kBiasAdd, &ops::kLogicalOr});
}

// Adding zero turns -0.0 into 0.0, so for floats even that rewrite is not exact.
Replacement drop_neutral_operand(Site& site) {
  const Value root = site.root();
  const bool is_symmetric = !root.is_any({&ops::kSub, &ops::kDiv, &ops::kRealDiv, &ops::kBiasAdd});
  for (const int side : {1, 0}) {
    if (side == 0 && !is_symmetric) break;
    const Value neutral = site.input(side);
    if (!neutral.is_filled_with(is_additive(root) ? 0 : 1)) continue;
    if (is_additive(root) && !site.may_round(root.dtype())) return {};
    return site.broadcast_like_root(site.input(1 - side), {neutral});
  }
  return {};
}

// Not for floats, where infinity or NaN times zero is NaN.
Replacement absorb_operand(Site& site) {
  const Value root = site.root();
  if (is_float(root.dtype())) return {};
  const double absorbing = root.is(ops::kLogicalOr) ? 1 : 0;
  for (const int side : {0, 1}) {
    const Value operand = site.input(side);
    if (!operand.is_filled_with(absorbing)) continue;
    if (site.input(1 - side).broadcasts_into(operand)) return operand;
    return filled_like_root(site, absorbing);
  }
  return {};
}

Replacement subtract_from_zero(Site& site) {
  const Value y = site.input(1);
  if (!site.input(0).is_filled_with(0) || !site.input(0).broadcasts_into(y)) return {};
  return site.may_round(y.dtype()) ? site.add(ops::kNeg, {y}) : Value{};
}

Replacement divide_one(Site& site) {
  const Value y = site.input(1);
  if (!is_float(y.dtype()) || !site.input(0).is_filled_with(1)) return {};
  return site.input(0).broadcasts_into(y) ? site.add(ops::kReciprocal, {y}) : Value{};
}

Replacement multiply_by_reciprocal(Site& site) {
  const Value y = site.input(1);
  if (!is_float(y.dtype()) || !y.is_constant() || !site.may_round(y.dtype())) return {};
  return site.add(ops::kMul, {site.input(0), site.add_folded(ops::kReciprocal, {y})});
}

Replacement select_by_constant(Site& site) {
  const Value condition = site.input(0);
  const bool holds = condition.is_filled_with(1);
  if (!holds && !condition.is_filled_with(0)) return {};
  const Value chosen = site.input(holds ? 1 : 2);
  // Select's condition may stand for whole rows, and its two other inputs are alike.
  if (site.root().is(ops::kSelect)) return chosen;
  return site.broadcast_like_root(chosen, {condition, site.input(holds ? 2 : 1)});
}

// A convolution of `images` whose constant filter has been multiplied by `scale`.
Value with_scaled_filter(Site& site, Value convolution, Value images, Value scale) {
  if (!convolution.input(1).is_constant() || !site.may_round(scale.dtype())) return {};
  return site.add_like(convolution,
                       {images, site.add_folded(ops::kMul, {convolution.input(1), scale})});
}

Replacement scale_filter_for_result(Site& site) {
  const int side = site.input(0).is_constant() ? 0 : 1;
  const Value scale = site.input(side);
  const Value convolution = site.input(1 - side);
  if (!scale.is_constant() || !convolution.is(ops::kConv2D) || !convolution.is_used_once())
    return {};
  const bool is_by_channel =
      scale.shape().rank() == 0 || scale.shape().element_count() == scale.shape().dim(-1);
  if (!is_by_channel || !scale.broadcasts_into(convolution)) return {};
  return with_scaled_filter(site, convolution, convolution.input(0), scale);
}

Replacement scale_filter_for_images(Site& site) {
  const Value product = site.input(0);
  if (!product.is(ops::kMul) || !product.is_used_once()) return {};
  const int side = product.input(0).is_constant() ? 0 : 1;
  const Value scale = product.input(side);
  if (!scale.is_constant() || scale.shape().rank() != 0) return {};
  return with_scaled_filter(site, site.root(), product.input(1 - side), scale);
}

constexpr Rule kFoldingRules[] = {
    {.name = "fold-constants",
     .explanation = "All its inputs are constants, so it is computed once, before the first call.",
     .rewrite = fold_constants},
    {.name = "fold-filling",
     .explanation = "Both the shape and the value that fills it are known.",
     .roots = {&ops::kFill, &ops::kZerosLike, &ops::kOnesLike},
     .rewrite = fold_filling,
     .kind = RuleKind::Discarding},
    {.name = "neutral-operand",
     .explanation = "Adding zero, or multiplying or dividing by one, leaves a number as it is.",
     .roots = {&ops::kAdd, &ops::kAddV2, &ops::kSub, &ops::kBiasAdd, &ops::kMul, &ops::kMulNoNan,
               &ops::kDiv, &ops::kRealDiv, &ops::kLogicalAnd, &ops::kLogicalOr},
     .rewrite = drop_neutral_operand},
    {.name = "absorbing-operand",
     .explanation = "One operand decides the result: n * 0, p and False, p or True.",
     .roots = {&ops::kMul, &ops::kLogicalAnd, &ops::kLogicalOr},
     .rewrite = absorb_operand,
     .kind = RuleKind::Discarding},
    {.name = "subtract-from-zero",
     .explanation = "0 - x is -x.",
     .roots = {&ops::kSub},
     .rewrite = subtract_from_zero},
    {.name = "divide-one",
     .explanation = "1 / x is the reciprocal of x.",
     .roots = {&ops::kDiv, &ops::kRealDiv},
     .rewrite = divide_one},
    {.name = "multiply-by-reciprocal",
     .explanation = "Multiplying by a constant's reciprocal is cheaper than dividing by it.",
     .roots = {&ops::kDiv, &ops::kRealDiv},
     .rewrite = multiply_by_reciprocal},
    {.name = "push-constant-down",
     .explanation = "Constants move together through a sum or product, where they can be folded.",
     .roots = {&ops::kAdd, &ops::kAddV2, &ops::kSub, &ops::kMul},
     .rewrite = push_constant_down},
    {.name = "scale-into-filter",
     .explanation = "The constant filter is scaled once, in place of every result.",
     .roots = {&ops::kMul},
     .rewrite = scale_filter_for_result},
    {.name = "image-scale-into-filter",
     .explanation = "The constant filter is scaled once, in place of every image.",
     .roots = {&ops::kConv2D},
     .rewrite = scale_filter_for_images},
    {.name = "fold-constant-terms",
     .explanation = "The constant terms of a sum are added up beforehand.",
     .roots = {&ops::kAddN},
     .rewrite = fold_constant_terms},
    {.name = "constant-selection",
     .explanation = "The condition picks the same side everywhere.",
     .roots = {&ops::kSelect, &ops::kSelectV2},
     .rewrite = select_by_constant,
     .kind = RuleKind::Discarding},
    {.name = "captured-constant",
     .explanation = "Every call passes the same captured tensor, so it is a constant.",
     .rewrite = use_captured_values,
     .kind = RuleKind::Own},
};

}  // namespace

constinit const Pass kConstantFolding{.name = "constant_folding", .rules = kFoldingRules};

}  // namespace tracelab::optimizer
