#include "graph/core_ops.h"
#include "ops/shapes.h"
#include "optimize/rule.h"

namespace tracelab::optimizer {
namespace {

Replacement remove_unused(Site& site) {
  if (site.root().facts().uses > 0) return {};
  return Values{};
}

// A result keeps its Identity, which gives it its name.
Replacement forward_inputs(Site& site) {
  const bool is_identity = site.root().is(ops::kIdentity);
  if (is_identity && (site.usage().is_result || !site.node().control_inputs.empty())) return {};
  return site.root().inputs();
}

constexpr Rule kPruningRules[] = {
    {.name = "remove-unused",
     .explanation = "No result and no side effect depends on this.",
     .rewrite = remove_unused,
     .kind = RuleKind::Discarding},
    {.name = "remove-identity",
     .explanation = "When a graph runs, this op only passes its input on.",
     .roots = {&ops::kIdentity, &ops::kIdentityN, &ops::kStopGradient},
     .rewrite = forward_inputs},
};

}  // namespace

constinit const Pass kPruning{.name = "pruning", .rules = kPruningRules, .max_sweeps = 1};

}  // namespace tracelab::optimizer
