#include <algorithm>
#include <utility>
#include <vector>

#include "graph/core_ops.h"
#include "optimize/rule.h"

namespace tracelab::optimizer {
namespace {

// An edge says nothing if it comes from what never has to wait, or from an input, or comes twice.
Replacement drop_implied_edges(Site& site) {
  if (site.node().control_inputs.empty()) return {};
  const Node& node = site.node();
  std::vector<NodeId> edges = node.control_inputs;
  std::ranges::sort(edges);
  edges.erase(std::ranges::unique(edges).begin(), edges.end());
  std::erase_if(edges, [&](NodeId id) {
    const Value source = site.value({id, 0});
    return source.facts().is_input ||
           (source.is_constant() && source.node().control_inputs.empty()) ||
           std::ranges::contains(node.inputs, id, &Output::node);
  });
  if (edges.size() == node.control_inputs.size()) return {};
  Node copy = node;
  copy.name.clear();
  copy.control_inputs = std::move(edges);
  const Value made = site.add_node(std::move(copy));
  Replacement replacement{made.siblings(), made};
  replacement.inherits_control_inputs = false;
  return replacement;
}

Replacement bypass_no_op(Site& site) {
  if (site.node().control_inputs.size() > 1) return {};
  return Values{};
}

Replacement skip_awaited_value(Site& site) {
  const Value root = site.root();
  if (site.usage().control_uses == 0 || std::ranges::contains(site.used_outputs(), true) ||
      root.is(ops::kNoOp) || root.op().has(Trait::Stateful) || root.op().has(Trait::CallerThread)) {
    return {};
  }
  Node waiting;
  waiting.op = &ops::kNoOp;
  for (const Output input : root.node().inputs) waiting.control_inputs.push_back(input.node);
  return {{}, site.add_node(std::move(waiting))};
}

constexpr Rule kDependencyRules[] = {
    {.name = "skip-awaited-value",
     .explanation = "Ops only wait for this one; nothing reads its result, and it has no effect.",
     .rewrite = skip_awaited_value,
     .kind = RuleKind::Discarding},
    {.name = "bypass-no-op",
     .explanation = "This NoOp gathers at most one control edge.",
     .roots = {&ops::kNoOp},
     .rewrite = bypass_no_op},
    {.name = "drop-implied-control-edges",
     .explanation = "The op would run in the right order without these control edges.",
     .rewrite = drop_implied_edges},
};

}  // namespace

constinit const Pass kDependencies{.name = "dependency_optimization", .rules = kDependencyRules};

}  // namespace tracelab::optimizer
