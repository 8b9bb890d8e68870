#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "graph/core_ops.h"
#include "optimize/function_edits.h"
#include "optimize/inlining.h"

namespace tracelab::optimizer {
namespace {

// An If's are in the order then, else.
std::vector<GraphRef> branches_of(const Node& node) {
  if (ops::is_case(*node.op)) return node.attrs.get<std::vector<GraphRef>>("branches");
  return {node.attrs.get<GraphRef>("then_branch"), node.attrs.get<GraphRef>("else_branch")};
}

Values branch_arguments(const Site& site) {
  Values arguments = site.root().inputs();
  arguments.erase(arguments.begin());
  return arguments;
}

Replacement take_constant_branch(Site& site) {
  const Tensor selector = site.input(0).constant();
  if (!selector || selector.rank() != 0 || !is_plain(selector.dtype())) return {};
  if (!ops::is_case(*site.node().op) && selector.dtype() != DType::Bool) return {};
  const std::vector<GraphRef> branches = branches_of(site.node());
  std::int64_t index = selector.number_at(0) != 0 ? 0 : 1;
  if (ops::is_case(*site.node().op)) index = selector.integer_at(0);
  if (index < 0 || index >= std::ssize(branches)) index = std::ssize(branches) - 1;
  return inlined(site, *branches[index], branch_arguments(site));
}

// The same choice between other branches, which take and give only what the masks have.
Replacement with_branches(Site& site, std::vector<GraphRef> branches, const Mask& inputs,
                          const Mask& outputs) {
  std::vector<DType> dtypes;
  for (const Output output : branches[0]->outputs)
    dtypes.push_back(branches[0]->spec(output).dtype);
  Attrs attrs{{"Tout", std::move(dtypes)}};
  if (ops::is_if(*site.node().op)) {
    attrs.set("then_branch", branches[0]);
    attrs.set("else_branch", branches[1]);
  } else {
    attrs.set("branches", std::move(branches));
  }
  Values operands = selected(branch_arguments(site), inputs);
  operands.insert(operands.begin(), site.input(0));
  return Replacement::spread(site.add(*site.node().op, operands, attrs), outputs);
}

Replacement pass_constants_to_branches(Site& site) {
  Tensors constants;
  Mask kept;
  for (const Value argument : branch_arguments(site)) {
    constants.push_back(argument.constant());
    kept.push_back(!constants.back());
  }
  if (!std::ranges::contains(kept, false)) return {};
  const Mask all(site.node().outputs.size(), true);
  std::vector<GraphRef> branches = branches_of(site.node());
  for (GraphRef& branch : branches) {
    branch = narrowed(with_constant_inputs(*branch, constants), kept, all);
  }
  return with_branches(site, std::move(branches), kept, all);
}

Replacement narrow_branches(Site& site) {
  const Mask used = site.used_outputs();
  Mask needed(site.node().inputs.size() - 1);
  std::vector<GraphRef> branches = branches_of(site.node());
  for (const GraphRef& branch : branches) mark_needed_inputs(*branch, used, false, needed);
  if (!std::ranges::contains(used, false) && !std::ranges::contains(needed, false)) return {};
  for (GraphRef& branch : branches) branch = narrowed(*branch, needed, used);
  return with_branches(site, std::move(branches), needed, used);
}

constexpr Rule::Roots kBranching{&ops::kIf, &ops::kStatelessIf, &ops::kCase, &ops::kStatelessCase};

constexpr Rule kBranchRules[] = {
    {.name = "constant-condition",
     .explanation = "The same branch is always taken, so its ops take the place of the choice.",
     .roots = kBranching,
     .rewrite = take_constant_branch},
    {.name = "narrow-branches",
     .explanation = "Some of what goes into these branches, or comes out, is never used.",
     .roots = kBranching,
     .rewrite = narrow_branches,
     .kind = RuleKind::OwnDiscarding},
    {.name = "constants-into-branches",
     .explanation = "Constants move into the branches, where they can be folded.",
     .roots = kBranching,
     .rewrite = pass_constants_to_branches,
     .kind = RuleKind::Own},
};

}  // namespace

constinit const Pass kBranches{.name = "loop_optimization", .rules = kBranchRules};

}  // namespace tracelab::optimizer
