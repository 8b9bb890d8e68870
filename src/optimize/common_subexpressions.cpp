#include <algorithm>
#include <cstddef>
#include <vector>

#include "base/hash.h"
#include "graph/core_ops.h"
#include "ops/elementwise.h"
#include "optimize/rule.h"

namespace tracelab::optimizer {
namespace {

bool is_named_before(Value a, Value b) {
  if (a.output().node == b.output().node) return a.output().index < b.output().index;
  return a.node().name < b.node().name;
}

// Whether TensorFlow's kernel for AddN can put its result in this term's buffer.
bool is_temporary(Value term) {
  return term.is_used_once() && !term.facts().is_input && !term.is_constant() &&
         !term.op().has(Trait::ReadOnly);
}

// Operands go in order of name, as Grappler puts them: a + b and b + a then look alike, and longer
// sums are added up in TensorFlow's order, which starts at the first term that it can overwrite.
void order_operands(Site& site) {
  const Value root = site.root();
  const bool is_long_sum = root.is(ops::kAddN) && root.node().inputs.size() > 2;
  if (!root.op().has(Trait::Commutative) && !is_long_sum) return;
  if (!is_plain(root.input(0).dtype()) || (is_long_sum && !site.notes().is_mirroring)) return;
  Values operands = root.inputs();
  sort_values(operands, is_named_before);
  if (const auto first = std::ranges::find_if(operands, is_temporary);
      is_long_sum && first != operands.end()) {
    std::iter_swap(operands.begin(), first);
  }
  std::ranges::transform(operands, site.edit().inputs.begin(), &Value::output);
}

std::size_t hash_of(const Node& node) {
  if (node.is(ops::kConst)) return node.attrs.get<Tensor>("value").hash();
  std::size_t hash = mix_hash(node.attrs.hash(), std::hash<const OpDef*>{}(node.op));
  for (const Output input : node.inputs) hash = mix_hash(mix_hash(hash, input.node), input.index);
  return hash;
}

bool compute_the_same(const Node& a, const Node& b) {
  if (a.op != b.op || a.inputs != b.inputs) return false;
  if (!a.is(ops::kConst)) return a.attrs == b.attrs;
  return a.attrs.get<Tensor>("value").is_identical_to(b.attrs.get<Tensor>("value"));
}

// An earlier node that computes the same, if there is one in the same `era`.
Replacement earlier_twin(Site& site, NodeId era) {
  const NodeId id = site.root().output().node;
  const auto is_twin = [&](NodeId earlier) {
    const Value twin = site.value({earlier, 0});
    return earlier > era && !twin.facts().is_removed && compute_the_same(twin.node(), site.node());
  };
  // Twins share their latest input. Its first user is noted beside it, which keeps most nodes out
  // of the table, where each would miss the cache.
  if (!site.node().inputs.empty()) {
    site.first_users.resize(id, -1);
    NodeId& first = site.first_users[std::ranges::max(site.node().inputs, {}, &Output::node).node];
    if (first < 0) {
      first = id;
      return {};
    }
    if (is_twin(first)) return site.value({first, 0}).siblings();
  }
  const std::size_t hash = mix_hash(hash_of(site.node()), era);
  for (auto [entry, end] = site.seen.equal_range(hash); entry != end; ++entry) {
    if (is_twin(entry->second)) return site.value({entry->second, 0}).siblings();
  }
  site.seen.emplace(hash, id);
  return {};
}

Replacement merge_duplicate(Site& site) {
  const Value root = site.root();
  if (root.op().has(Trait::Stateful) || root.op().has(Trait::CallerThread) ||
      root.is_any({&ops::kPlaceholder, &ops::kIdentity}) || root.node().outputs.empty()) {
    return {};
  }
  order_operands(site);
  return earlier_twin(site, -1);
}

// Any write ends the era, since two handles may lead to one variable.
Replacement merge_read(Site& site) {
  if (!site.root().op().has(Trait::ReadOnly) || site.node().outputs.empty()) return {};
  return earlier_twin(site, site.last_write);
}

constexpr Rule kCommonSubexpressionRules[] = {
    {.name = "merge-duplicates",
     .explanation = "The same op on the same inputs has been computed already.",
     .rewrite = merge_duplicate},
    {.name = "merge-reads",
     .explanation = "Nothing has been written since the variable was last read.",
     .rewrite = merge_read,
     .kind = RuleKind::Own},
};

}  // namespace

constinit const Pass kCommonSubexpressions{
    .name = "common_subgraph_elimination", .rules = kCommonSubexpressionRules, .max_sweeps = 1};

}  // namespace tracelab::optimizer
