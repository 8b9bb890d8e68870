// Float sums and products round by how they are grouped, so these rules group them as Grappler
// does.
#include "optimize/regrouping.h"

#include <algorithm>
#include <cstdint>
#include <deque>
#include <ranges>
#include <vector>

#include "ops/elementwise.h"

namespace tracelab::optimizer {
namespace {

bool is_sum_op(const OpDef* op) {
  return op == &ops::kAddV2 || op == &ops::kAdd || op == &ops::kAddN;
}

bool is_product_op(const OpDef* op) { return op == &ops::kMul; }

struct SignedTerm {
  Value value;
  bool is_negative = false;
};

SignedTerm operand_of(Value op, int side, bool is_op_negative) {
  return {op.input(side), is_op_negative != (side == 1 && op.is(ops::kSub))};
}

// `join` is the op for two terms of the same sign.
SignedTerm combined(Site& site, const OpDef& join, SignedTerm a, SignedTerm b) {
  if (a.is_negative == b.is_negative) {
    return {site.add_folded(join, {a.value, b.value}), a.is_negative};
  }
  if (a.is_negative) std::swap(a, b);
  return {site.add_folded(ops::kSub, {a.value, b.value}), false};
}

// Whether the constant would stretch the inner op, where `x` does not.
bool is_larger(const PartialShape& constant, const PartialShape& x) {
  if (x.is_fully_defined() && constant.element_count() > x.element_count()) return true;
  for (int axis = 0; axis < std::min(constant.rank(), x.rank()); ++axis) {
    if (x.dim(axis) != kUnknownDim && constant.dim(axis) > x.dim(axis)) return true;
  }
  return false;
}

// The operands of a tree of like ops that ends at the root, from left to right; none if the root
// is not the end, has no such op below it, or has been regrouped before.
Values leaves_of_tree(Site& site, bool (*is_kin)(const OpDef*)) {
  const Value root = site.root();
  const auto can_join = [&](Value op) {
    return is_kin(&op.op()) && op.node().control_inputs.empty() && op.shape().has_rank() &&
           !site.notes().regrouped.contains(op.node().name) &&
           std::ranges::all_of(op.inputs(), [&](Value x) { return x.broadcasts_into(root); });
  };
  if (root.is_used_once() && is_kin(root.facts().user_op)) return {};
  if (!is_numeric(root.dtype()) || !can_join(root)) return {};
  Values leaves;
  for (Values pending{root}; !pending.empty();) {
    const Value next = pending.back();
    pending.pop_back();
    if (next != root && !(next.is_used_once() && can_join(next))) {
      leaves.push_back(next);
      continue;
    }
    for (const Value input : next.inputs() | std::views::reverse) pending.push_back(input);
  }
  return leaves.size() > root.node().inputs.size() ? leaves : Values{};
}

// A shape with an unknown dimension is the root's own, and so the largest.
bool is_smaller(Value a, Value b) {
  return a.shape().element_count().value_or(INT64_MAX) <
         b.shape().element_count().value_or(INT64_MAX);
}

bool may_regroup(Site& site) {
  return site.may_round(site.root().dtype()) &&
         site.notes().regrouped.insert(site.node().name).second;
}

Replacement gather_sum(Site& site) {
  Values terms = leaves_of_tree(site, is_sum_op);
  if (terms.empty() || !may_regroup(site)) return {};
  sort_values(terms, is_smaller);
  Value sum;
  while (!terms.empty()) {
    Values alike;
    Values others;
    for (const Value term : terms) (term.has_shape_of(terms[0]) ? alike : others).push_back(term);
    const Value part = alike.size() == 1 ? alike[0] : site.add(ops::kAddN, alike);
    sum = sum ? site.add(ops::kAddV2, {sum, part}) : part;
    terms = std::move(others);
  }
  return sum;
}

// Pairs the factors off from the smallest up. An odd one out is the largest, and comes last.
Replacement multiply_small_first(Site& site) {
  Values factors = leaves_of_tree(site, is_product_op);
  const auto is_like_first = [&](Value factor) { return factor.has_shape_of(factors[0]); };
  if (std::ranges::all_of(factors, is_like_first) || !may_regroup(site)) return {};
  sort_values(factors, is_smaller);
  const bool has_odd_one = factors.size() % 2 != 0;
  std::deque<Value> queue(factors.begin(), factors.end() - (has_odd_one ? 1 : 0));
  while (queue.size() > 1) {
    const Value product = site.add(ops::kMul, {queue[0], queue[1]});
    queue.pop_front();
    queue.pop_front();
    const bool is_before_a_step_up = queue.size() >= 2 && is_smaller(queue[0], queue[1]);
    is_before_a_step_up ? queue.push_front(product) : queue.push_back(product);
  }
  return has_odd_one ? site.add(ops::kMul, {queue[0], factors.back()}) : queue[0];
}

constexpr Rule kRegroupingRules[] = {
    {.name = "gather-sum",
     .explanation = "A chain of additions becomes one AddN for each shape, the smallest first.",
     .roots = {&ops::kAdd, &ops::kAddV2, &ops::kAddN},
     .rewrite = gather_sum},
    {.name = "multiply-small-first",
     .explanation = "Small factors are multiplied before they are broadcast.",
     .roots = {&ops::kMul},
     .rewrite = multiply_small_first},
};

}  // namespace

Replacement push_constant_down(Site& site) {
  const Value root = site.root();
  const int constant_side = site.input(0).is_constant() ? 0 : 1;
  const SignedTerm constant = operand_of(root, constant_side, false);
  const auto [child, is_child_negative] = operand_of(root, 1 - constant_side, false);
  const bool is_product = root.is(ops::kMul);
  const bool is_kin =
      is_product ? child.is(ops::kMul) : child.is_any({&ops::kAdd, &ops::kAddV2, &ops::kSub});
  if (!constant.value.is_constant() || !is_kin || !child.is_used_once()) return {};

  const int x_side = child.input(0).is_constant() ? 1 : 0;
  const SignedTerm x = operand_of(child, x_side, is_child_negative);
  const SignedTerm y = operand_of(child, 1 - x_side, is_child_negative);
  if (x.value.is_constant() || !is_numeric(root.dtype())) return {};
  if (!y.value.is_constant() &&
      (!is_float(root.dtype()) || is_larger(constant.value.shape(), x.value.shape()))) {
    return {};
  }
  if (!site.may_round(root.dtype())) return {};
  const OpDef& join = is_product ? ops::kMul : ops::kAddV2;
  return combined(site, join, x, combined(site, join, constant, y)).value;
}

Replacement fold_constant_terms(Site& site) {
  Values constants;
  Values terms;
  for (const Value term : site.root().inputs()) {
    (term.is_constant() ? constants : terms).push_back(term);
  }
  if (constants.size() < 2 || terms.empty() || !site.may_round(site.root().dtype())) return {};
  terms.insert(terms.begin(), site.add(ops::kAddN, constants));
  return site.add(ops::kAddN, terms);
}

constinit const Pass kRegrouping{
    .name = "arithmetic_optimization", .rules = kRegroupingRules, .max_sweeps = 1};

}  // namespace tracelab::optimizer
