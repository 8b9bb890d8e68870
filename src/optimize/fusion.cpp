#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "ops/elementwise.h"
#include "ops/linear_algebra.h"
#include "ops/neural.h"
#include "ops/row_ops.h"
#include "optimize/fused_ops.h"
#include "optimize/rule.h"

namespace tracelab::optimizer {
namespace {

using OpNames = std::vector<std::string>;
using Loops = std::vector<std::int64_t>;

// The rows of one chunk should fit the fastest cache together.
constexpr int kMaxClusterSize = 16;

// The loop of an op from floats to floats, or -1.
std::int64_t float_loop_of(const OpDef* op, DType dtype) {
  const auto loop = op != nullptr && is_float(dtype) ? ops::unary_of(*op) : std::nullopt;
  return loop && !kernels::gives_bool(*loop) ? static_cast<std::int64_t>(*loop) : -1;
}

// An error names one line, so the product must be sure to succeed: its inner sizes are known.
Replacement fuse_bias(Site& site) {
  for (const int side : {0, 1}) {
    const Value product = site.input(side);
    const Value bias = site.input(1 - side);
    if (!product.is(ops::kMatMul) || !product.is_used_once() || bias.shape().rank() != 1) continue;
    Attrs attrs = product.node().attrs;
    const std::int64_t depth = product.input(0).shape().dim(attrs.get<bool>("transpose_a") ? 0 : 1);
    if (depth == kUnknownDim || !product.input(1).shape().is_fully_defined() ||
        bias.shape().dim(0) != product.shape().dim(1)) {
      continue;
    }
    attrs.set("fused_ops", OpNames{"BiasAdd"});
    return site.add(ops::kFusedMatMul, {product.input(0), product.input(1), bias}, attrs);
  }
  return {};
}

Replacement fuse_activation(Site& site) {
  const Value layer = site.input(0);
  if (!layer.is(ops::kFusedMatMul) || !layer.is_used_once()) return {};
  Attrs attrs = layer.node().attrs;
  const std::int64_t loop = float_loop_of(site.node().op, layer.dtype());
  if (loop < 0 || !attrs.get<Loops>("loops").empty()) return {};
  attrs.set("fused_ops", OpNames{"BiasAdd", std::string{site.node().op->name}});
  attrs.set("loops", Loops{loop});
  return site.add(ops::kFusedMatMul, layer.inputs(), attrs);
}

// Whether the op is one loop that gives the dtype that it takes.
bool is_fusible(Value op) {
  if (!op.op().has(Trait::Elementwise)) return false;
  const DType dtype = op.dtype();
  if (!is_numeric(dtype) || kernels::working_dtype(dtype) != dtype) return false;
  if (const auto loop = ops::unary_of(op.op())) return kernels::unary_row(*loop, dtype) != nullptr;
  const auto loop = ops::binary_of(op.op());
  return loop && kernels::binary_row(*loop, dtype) != nullptr &&
         (op.op().shape == ops::broadcast_inputs || op.input(0).has_shape_of(op.input(1)));
}

// A fused op has the line of its last op, so none of the others may be one that could fail.
bool can_be_inside(const Graph& graph, Value op) {
  if (!op.node().control_inputs.empty()) return false;
  if (cannot_fail(graph, op.node())) return true;
  const auto fits = [&](Value operand) { return operand.broadcasts_into(op); };
  return is_float(op.dtype()) && std::ranges::all_of(op.inputs(), fits);
}

// Labels each op with twice the last op of its cluster, and that one with one more. Going
// backwards, an op joins the cluster that holds all its users, unless it would then be computed
// more often.
std::vector<std::int32_t> find_clusters(const Graph& graph) {
  constexpr NodeId kUnused = -1;
  constexpr NodeId kSeveral = -2;
  Draft draft;
  for (const Node& node : graph.nodes) draft.carry_over(node, {});
  std::vector<NodeId> clusters_of_users(graph.nodes.size(), kUnused);
  for (const Output output : graph.outputs) clusters_of_users[output.node] = kSeveral;
  for (const NodeId id : graph.control_outputs) clusters_of_users[id] = kSeveral;
  std::vector<int> sizes(graph.nodes.size());
  std::vector<std::int32_t> labels(graph.nodes.size(), -1);
  for (NodeId id = draft.size(); id-- > 0;) {
    const Value op{draft, {id, 0}};
    NodeId cluster = kSeveral;
    if (is_fusible(op)) {
      const NodeId wanted = clusters_of_users[id];
      const bool joins = wanted >= 0 && sizes[wanted] < kMaxClusterSize &&
                         op.shape() == graph.spec({wanted, 0}).shape && can_be_inside(graph, op);
      cluster = joins ? wanted : id;
      labels[id] = (2 * cluster) + (joins ? 0 : 1);
      ++sizes[cluster];
    }
    for (const Output input : op.node().inputs) {
      NodeId& known = clusters_of_users[input.node];
      known = known == kUnused || known == cluster ? cluster : kSeveral;
    }
    for (const NodeId input : op.node().control_inputs) clusters_of_users[input] = kSeveral;
  }
  return labels;
}

Replacement fuse_cluster(Site& site) {
  const std::int32_t label = site.root().facts().label;
  if (label < 0 || label % 2 == 0) return {};
  Values members{site.root()};
  Values values;
  for (std::size_t next = 0; next < members.size(); ++next) {
    for (const Value operand : members[next].inputs()) {
      Values& list = operand.facts().label == label - 1 ? members : values;
      if (!std::ranges::contains(list, operand)) list.push_back(operand);
    }
  }
  if (members.size() == 1) return {};
  sort_values(members, [](Value a, Value b) { return a.output() < b.output(); });

  const Values inputs = values;
  const auto number_of = [&](Value value) {
    return std::ranges::find(values, value) - values.begin();
  };
  OpNames names;
  std::vector<std::int64_t> code;
  for (const Value member : members) {
    const auto unary = ops::unary_of(member.op());
    code.push_back(unary ? std::to_underlying(*unary)
                         : std::to_underlying(*ops::binary_of(member.op())));
    code.push_back(number_of(member.input(0)));
    code.push_back(unary ? ops::FusedInstruction::kNoOperand : number_of(member.input(1)));
    names.emplace_back(member.op().name);
    values.push_back(member);
  }
  return site.add(ops::kFusedElementwise, inputs,
                  {{"fused_ops", std::move(names)}, {"code", std::move(code)}});
}

Replacement compose_unary_ops(Site& site) {
  const Value root = site.root();
  if (!root.op().has(Trait::Elementwise)) return {};
  const DType dtype = root.dtype();
  if (root.is_used_once() && float_loop_of(root.facts().user_op, dtype) >= 0) return {};
  OpNames names;
  Loops loops;
  Value x = root;
  for (; (x == root || x.is_used_once()) && float_loop_of(&x.op(), dtype) >= 0; x = x.input(0)) {
    names.emplace_back(x.op().name);
    loops.push_back(float_loop_of(&x.op(), dtype));
  }
  if (loops.size() < 2) return {};
  std::ranges::reverse(names);
  std::ranges::reverse(loops);
  return site.add(ops::kUnaryOpsComposition, {x},
                  {{"op_names", std::move(names)}, {"loops", std::move(loops)}});
}

constexpr Rule kMatMulRules[] = {
    {.name = "fuse-bias",
     .explanation = "One op multiplies the matrices and adds the bias.",
     .roots = {&ops::kBiasAdd, &ops::kAdd, &ops::kAddV2},
     .rewrite = fuse_bias},
    {.name = "fuse-activation",
     .explanation = "The activation becomes part of the layer's one op.",
     .roots = {&ops::kRelu, &ops::kRelu6, &ops::kElu, &ops::kSelu, &ops::kTanh, &ops::kSigmoid,
               &ops::kSoftplus},
     .rewrite = fuse_activation},
};

constexpr Rule kClusterRules[] = {
    {.name = "fuse-elementwise",
     .explanation = "These ops share one pass over the elements, with no tensors between them.",
     .rewrite = fuse_cluster},
};

constexpr Rule kUnaryChainRules[] = {
    {.name = "compose-unary-ops",
     .explanation = "One op applies this chain of functions in place.",
     .rewrite = compose_unary_ops},
};

}  // namespace

constinit const Pass kMatMulFusion{.name = "remapping", .rules = kMatMulRules, .max_sweeps = 1};
constinit const Pass kElementwiseFusion{
    .name = "fusion", .rules = kClusterRules, .max_sweeps = 1, .analyze = find_clusters};
constinit const Pass kUnaryChains{
    .name = "arithmetic_optimization", .rules = kUnaryChainRules, .max_sweeps = 1};

}  // namespace tracelab::optimizer
