#include <algorithm>
#include <cstdint>
#include <vector>

#include "graph/core_ops.h"
#include "graph/shape_context.h"
#include "graph/static_value.h"
#include "ops/broadcast_to.h"
#include "ops/reductions.h"
#include "ops/shapes.h"
#include "ops/slicing.h"
#include "optimize/rule.h"

namespace tracelab::optimizer {
namespace {

// Folding and inlining make known what tracing could not know. This never replaces the node.
Replacement refine_shapes(Site& site) {
  const Node& node = site.node();
  const auto is_known = [](const TensorSpec& spec) { return spec.shape.is_fully_defined(); };
  if (node.op->kernel == nullptr || std::ranges::all_of(node.outputs, is_known)) return {};
  const std::vector<TensorSpec> inferred = ShapeContext::infer(site.graph(), node);
  for (std::size_t index = 0; index < inferred.size(); ++index) {
    PartialShape& shape = site.edit().outputs[index].shape;
    shape = shape.merged_with(inferred[index].shape).value_or(shape);
  }
  return {};
}

Replacement fold_known_shape(Site& site) {
  const Tensor value = static_value(site.graph(), site.root().output());
  return value ? site.constant(value) : Value{};
}

Replacement fold_known_dimension(Site& site) {
  if (!site.input(0).is(ops::kShape)) return {};
  const Tensor value = inferred_value(site.graph(), site.root().output());
  return value ? site.constant(value) : Value{};
}

Replacement ask_shape_of_source(Site& site) {
  const Value x = site.input(0);
  const Value source = x.output().index == 0 ? site.value(x.facts().shape_source) : x;
  if (source == x || source.facts().is_removed) return {};
  // While x is computed anyway, whatever error it has is still raised.
  return x.is_used_once() ? Value{} : site.add_like(site.root(), {source});
}

Replacement product_of_shape_is_size(Site& site) {
  const Value dims = site.input(0);
  if (!dims.is(ops::kShape) || site.root().shape().rank() != 0) return {};
  return site.add(ops::kSize, {dims.input(0)}, {{"out_type", dims.dtype()}});
}

// A gradient sums over the axes along which its operand was stretched, and often these are known
// where the lengths are not.
Replacement fold_broadcast_axes(Site& site) {
  const Value x = site.input(0);
  const Value y = site.input(1);
  const bool are_same =
      x == y || (x.is(ops::kShape) && y.is(ops::kShape) && x.input(0).has_shape_of(y.input(0)));
  const PartialShape shapes[] = {inferred_shape_value(site.graph(), x.output()),
                                 inferred_shape_value(site.graph(), y.output())};
  if (!are_same && !(shapes[0].has_rank() && shapes[1].has_rank())) return {};
  if (x.is_constant() && y.is_constant()) return {};
  const int rank = are_same ? 0 : std::max(shapes[0].rank(), shapes[1].rank());
  Shape axes[2];
  for (int axis = -rank; axis < 0; ++axis) {
    const auto dim = [&](int side) {
      return -axis > shapes[side].rank() ? 1 : shapes[side].dim(axis);
    };
    if (dim(0) != 1 && dim(1) != 1 && (dim(0) != dim(1) || dim(0) == kUnknownDim)) return {};
    for (const int side : {0, 1}) {
      if (dim(side) == 1) axes[side].push_back(rank + axis);
    }
  }
  return Values{site.constant(Tensor::of_integers(x.dtype(), axes[0])),
                site.constant(Tensor::of_integers(x.dtype(), axes[1]))};
}

constexpr Rule kShapeRules[] = {
    {.name = "refine-shapes",
     .explanation = "More is known of its inputs.",
     .rewrite = refine_shapes},
    {.name = "fold-shape",
     .explanation = "The shape is known without running the graph.",
     .roots = {&ops::kShape, &ops::kSize, &ops::kRank},
     .rewrite = fold_known_shape,
     .kind = RuleKind::Discarding},
    {.name = "fold-broadcast-axes",
     .explanation = "The axes along which these shapes broadcast are known.",
     .roots = {&ops::kBroadcastGradientArgs},
     .rewrite = fold_broadcast_axes},
    {.name = "size-of-shape",
     .explanation = "The product of a shape is the size.",
     .roots = {&ops::kProd},
     .rewrite = product_of_shape_is_size},
    {.name = "fold-dimension",
     .explanation = "This dimension is known, though others are not.",
     .roots = {&ops::kStridedSlice},
     .rewrite = fold_known_dimension,
     .kind = RuleKind::Own},
    {.name = "shape-of-source",
     .explanation = "An earlier tensor is sure to have the same shape.",
     .roots = {&ops::kShape, &ops::kSize},
     .rewrite = ask_shape_of_source,
     .kind = RuleKind::Own},
};

}  // namespace

constinit const Pass kShapeFolding{
    .name = "shape_optimization", .rules = kShapeRules, .max_sweeps = 1};

}  // namespace tracelab::optimizer
