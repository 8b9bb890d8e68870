#include <algorithm>
#include <cstdint>
#include <optional>
#include <ranges>
#include <string_view>
#include <utility>

#include "ops/broadcast_to.h"
#include "ops/joining.h"
#include "ops/linear_algebra.h"
#include "ops/padding.h"
#include "ops/rearranging.h"
#include "ops/reductions.h"
#include "ops/row_ops.h"
#include "ops/shapes.h"
#include "ops/slice_spec.h"
#include "ops/slicing.h"
#include "optimize/rule.h"

namespace tracelab::optimizer {
namespace {

std::int64_t integer_attr(Value op, std::string_view name) {
  return op.node().attrs.get<std::int64_t>(name);
}

// Empty unless this is a Transpose by a constant that names each axis once.
Shape permutation_of(Value op) {
  if (!op.is(ops::kTranspose) || !op.input(1).is_constant()) return {};
  Shape order = op.input(1).constant().integers();
  for (std::int64_t& axis : order) axis += axis < 0 ? std::ssize(order) : 0;
  for (std::int64_t axis = 0; axis < std::ssize(order); ++axis) {
    if (!std::ranges::contains(order, axis)) return {};
  }
  return order;
}

// Whether the number of elements would tell the whole shape.
bool has_one_free_dimension(const PartialShape& shape) {
  return std::ranges::count(shape.dims(), kUnknownDim) == 1 &&
         !std::ranges::contains(shape.dims(), 0);
}

Replacement keeps_shape(Site& site) {
  const Value root = site.root();
  const Value x = site.input(0);
  const bool copies_shape = root.is_any({&ops::kReshape, &ops::kBroadcastTo}) &&
                            site.input(1).is(ops::kShape) && site.input(1).input(0).has_shape_of(x);
  if (copies_shape || (root.is(ops::kTile) && site.input(1).is_filled_with(1)) ||
      (root.is(ops::kPad) && site.input(1).is_filled_with(0))) {
    return x;
  }
  if (root.is(ops::kStridedSlice) && !site.input(3).is_filled_with(1)) return {};
  if (root.is(ops::kSlice) && !site.input(1).is_filled_with(0)) return {};
  const bool keeps_batch =
      root.is(ops::kReshape) && has_one_free_dimension(x.shape()) && x.shape() == root.shape();
  return keeps_batch || x.has_shape_of(root) ? x : Value{};
}

Replacement reduces_nothing(Site& site) {
  const Value x = site.input(0);
  const bool has_no_axes = site.input(1).shape().element_count() == 0;
  return has_no_axes || x.has_shape_of(site.root()) ? x : Value{};
}

Replacement splits_into_one(Site& site) {
  if (site.node().outputs.size() != 1) return {};
  return site.input(1);
}

Replacement reverses_nothing(Site& site) {
  const Value x = site.input(0);
  if (!site.input(1).is_constant() || !x.shape().has_rank()) return {};
  const auto is_single = [&](std::int64_t axis) {
    return x.shape().dim(static_cast<int>(axis)) == 1;
  };
  return std::ranges::all_of(site.input(1).constant().integers(), is_single) ? x : Value{};
}

Replacement transposes_nothing(Site& site) {
  const Value x = site.input(0);
  if (x.shape().rank() == 0 && site.input(1).shape().element_count() == 0) return x;
  const Shape order = permutation_of(site.root());
  for (int axis = 0; axis < std::ssize(order); ++axis) {
    if (order[axis] != axis && x.shape().dim(axis) != 1) return {};
  }
  return order.empty() ? Value{} : x;
}

Replacement merge_transposes(Site& site) {
  const Value inner = site.input(0);
  const Shape first = permutation_of(inner);
  Shape order = permutation_of(site.root());
  if (first.empty() || first.size() != order.size()) return {};
  for (std::int64_t& axis : order) axis = first[axis];
  if (std::ranges::is_sorted(order)) return inner.input(0);
  if (!inner.is_used_once()) return {};
  const Value merged = site.constant(Tensor::of_integers(DType::Int32, order));
  return site.add(ops::kTranspose, {inner.input(0), merged});
}

Replacement transpose_in_matmul(Site& site) {
  const Value root = site.root();
  for (const int side : {0, 1}) {
    Shape order = permutation_of(site.input(side));
    if (order.size() < 2) continue;
    std::swap(order[order.size() - 2], order[order.size() - 1]);
    if (!std::ranges::is_sorted(order)) continue;
    constexpr std::string_view kFlags[] = {"transpose_a", "transpose_b", "adj_x", "adj_y"};
    const std::string_view flag = kFlags[side + (root.is(ops::kMatMul) ? 0 : 2)];
    Attrs attrs = root.node().attrs;
    attrs.set(flag, !attrs.get<bool>(flag));
    Values operands = root.inputs();
    operands[side] = operands[side].input(0);
    return site.add(root.op(), operands, attrs);
  }
  return {};
}

Replacement merge_reshapes(Site& site) {
  const Value inner = site.input(0);
  if (!inner.is_any({&ops::kReshape, &ops::kSqueeze, &ops::kExpandDims})) return {};
  const Value root = site.root();
  if (root.is(ops::kReshape)) return site.add(ops::kReshape, {inner.input(0), site.input(1)});
  return inner.input(0).has_shape_of(root) ? inner.input(0) : Value{};
}

Replacement reshape_once(Site& site) {
  Values chain;
  Value x = site.input(0);
  for (; x.is_used_once() && x.op().has(Trait::Elementwise) && x.node().inputs.size() == 1;
       x = x.input(0))
    chain.push_back(x);
  if (chain.empty() || !x.is(ops::kReshape) || !x.is_used_once()) return {};
  x = x.input(0);
  for (const Value function : chain | std::views::reverse) x = site.add_like(function, {x});
  return site.add(ops::kReshape, {x, site.input(1)});
}

// The elements that a slice by constants takes from a tensor of a known shape.
std::optional<kernels::View> view_of_slice(Value slice) {
  const PartialShape& shape = slice.input(0).shape();
  Tensors bounds;
  for (const Value bound : slice.inputs() | std::views::drop(1)) bounds.push_back(bound.constant());
  if (!shape.is_fully_defined() || !std::ranges::all_of(bounds, &Tensor::operator bool)) return {};
  return ops::SliceSpec{slice.node().attrs, bounds}.select(shape.dims());
}

// The length and stride of each axis along which there is anywhere to go.
Shape steps_of(const kernels::View& view) {
  Shape steps;
  for (std::size_t axis = 0; axis < view.shape.size(); ++axis) {
    if (view.shape[axis] == 1) continue;
    steps.push_back(view.shape[axis]);
    steps.push_back(view.strides[axis]);
  }
  return steps;
}

Replacement slice_of_stack(Site& site) {
  const Value stack = site.input(0);
  const auto taken = stack.is(ops::kPack) ? view_of_slice(site.root()) : std::nullopt;
  if (!taken || element_count(taken->shape) == 0) return {};
  const kernels::View whole{stack.shape().dims()};
  const int rank = stack.shape().rank();
  const auto axis = static_cast<int>((integer_attr(stack, "axis") + rank) % rank);
  const auto index = static_cast<int>(taken->offset / whole.strides[axis] % whole.shape[axis]);
  const kernels::View item = whole.at(axis, index);
  if (item.offset != taken->offset || steps_of(item) != steps_of(*taken)) return {};
  if (item.shape == taken->shape) return stack.input(index);
  const Value dims = site.constant(Tensor::of_integers(DType::Int64, taken->shape));
  return site.add(ops::kReshape, {stack.input(index), dims});
}

Replacement pick_from_stack(Site& site) {
  const Value root = site.root();
  const Value stack = site.input(0);
  if (!stack.is(ops::kPack)) return {};
  const std::int64_t axis = integer_attr(stack, "axis");
  const Values items = stack.inputs();
  if (root.is(ops::kUnpack)) return integer_attr(root, "axis") == axis ? items : Replacement{};
  if (axis != 0) return {};
  const Tensor begin = site.input(1).constant();
  if (!begin || begin.size() != 1 || integer_attr(root, "shrink_axis_mask") != 1 ||
      integer_attr(root, "new_axis_mask") != 0 || integer_attr(root, "ellipsis_mask") != 0) {
    return {};
  }
  const std::int64_t index =
      begin.integer_at(0) + (begin.integer_at(0) < 0 ? std::ssize(items) : 0);
  return index >= 0 && index < std::ssize(items) ? items[index] : Value{};
}

// An inner concatenation opens only for the outermost, so that a long chain is copied just once.
Replacement merge_concatenations(Site& site) {
  const Value root = site.root();
  if (root.is_used_once() && root.facts().user_op == &ops::kConcatV2) return {};
  Values pending = root.inputs();
  const Value axis = pending.back();
  pending.pop_back();
  Values parts{axis};
  while (!pending.empty()) {
    const Value part = pending.back();
    pending.pop_back();
    if (part.is(ops::kConcatV2) && part.is_used_once() && part.inputs().back() == axis) {
      for (const Value inner : part.inputs()) pending.push_back(inner);
      pending.pop_back();
    } else {
      parts.push_back(part);
    }
  }
  if (parts.size() == root.node().inputs.size()) return {};
  std::ranges::reverse(parts);
  return site.add(ops::kConcatV2, parts);
}

Replacement apply_after_joining(Site& site) {
  Values parts = site.root().inputs();
  const Value first = parts[0];
  if (!ops::unary_of(first.op())) return {};
  for (Value& part : std::span{parts}.first(parts.size() - 1)) {
    if (!part.is(first.op()) || !part.is_used_once()) return {};
    part = part.input(0);
  }
  return site.add_like(first, {site.add(ops::kConcatV2, parts)});
}

// Each part's op makes the same two nodes, which are then merged.
Replacement apply_before_splitting(Site& site) {
  if (site.node().inputs.size() != 1) return {};
  const Value part = site.input(0);
  if (!part.is_any({&ops::kSplit, &ops::kSplitV}) || part.facts().user_op != site.node().op ||
      !ops::unary_of(*site.node().op)) {
    return {};
  }
  const NodeId split = part.output().node;
  if (!site.seen.contains(split)) {
    if (part.facts().uses != std::ssize(part.node().outputs)) return {};
    site.seen.emplace(split, split);
  }
  Values inputs = part.inputs();
  Value& whole = inputs[part.is(ops::kSplit) ? 1 : 0];
  whole = site.add_like(site.root(), {whole});
  return site.add_like(part, inputs).sibling(part.output().index);
}

constexpr Rule kDataMovementRules[] = {
    {.name = "keeps-shape",
     .explanation = "The result has the input's shape, so no element moves.",
     .roots = {&ops::kReshape, &ops::kSqueeze, &ops::kBroadcastTo, &ops::kTile, &ops::kPad,
               &ops::kPadV2, &ops::kSlice, &ops::kStridedSlice, &ops::kEnsureShape},
     .rewrite = keeps_shape},
    {.name = "reduces-nothing",
     .explanation = "Each result comes from a single element.",
     .roots = {&ops::kSum, &ops::kMean, &ops::kProd, &ops::kMax, &ops::kMin, &ops::kAll,
               &ops::kAny},
     .rewrite = reduces_nothing},
    {.name = "splits-into-one",
     .explanation = "The only part is the whole.",
     .roots = {&ops::kSplit},
     .rewrite = splits_into_one},
    {.name = "reverses-nothing",
     .explanation = "The reversed axes have one element each.",
     .roots = {&ops::kReverseV2},
     .rewrite = reverses_nothing},
    {.name = "transposes-nothing",
     .explanation = "Every axis that is longer than one stays in its place.",
     .roots = {&ops::kTranspose},
     .rewrite = transposes_nothing},
    {.name = "merge-transposes",
     .explanation = "Two transposes are one, or none if the second undoes the first.",
     .roots = {&ops::kTranspose},
     .rewrite = merge_transposes},
    {.name = "transpose-in-matmul",
     .explanation = "A matrix product can read its operand transposed.",
     .roots = {&ops::kMatMul, &ops::kBatchMatMulV2},
     .rewrite = transpose_in_matmul},
    {.name = "merge-reshapes",
     .explanation = "Only the last of several shapes matters.",
     .roots = {&ops::kReshape, &ops::kSqueeze, &ops::kExpandDims},
     .rewrite = merge_reshapes,
     .kind = RuleKind::Discarding},
    {.name = "pick-from-stack",
     .explanation = "This takes out again what was just stacked.",
     .roots = {&ops::kStridedSlice, &ops::kUnpack},
     .rewrite = pick_from_stack,
     .kind = RuleKind::Discarding},
    {.name = "slice-of-stack",
     .explanation = "This slice holds just one of the tensors that were stacked.",
     .roots = {&ops::kStridedSlice},
     .rewrite = slice_of_stack,
     .kind = RuleKind::Discarding},
    {.name = "reshape-once",
     .explanation = "The elementwise ops between these reshapes work on any shape.",
     .roots = {&ops::kReshape},
     .rewrite = reshape_once,
     .kind = RuleKind::Discarding},
    {.name = "merge-concatenations",
     .explanation = "One concatenation along this axis does the work of several.",
     .roots = {&ops::kConcatV2},
     .rewrite = merge_concatenations},
    {.name = "apply-after-joining",
     .explanation = "The op that each part goes through is applied once, to the whole.",
     .roots = {&ops::kConcatV2},
     .rewrite = apply_after_joining},
    {.name = "apply-before-splitting",
     .explanation = "The op that each part goes through is applied once, before the split.",
     .rewrite = apply_before_splitting},
};

}  // namespace

constinit const Pass kDataMovement{.name = "arithmetic_optimization", .rules = kDataMovementRules};

}  // namespace tracelab::optimizer
