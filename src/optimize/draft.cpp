#include "optimize/draft.h"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "graph/core_ops.h"
#include "graph/shape_context.h"
#include "ops/broadcast_to.h"
#include "ops/creation.h"
#include "ops/elementwise.h"
#include "ops/linear_algebra.h"
#include "ops/neural.h"
#include "ops/rearranging.h"
#include "ops/reductions.h"
#include "ops/shapes.h"

namespace tracelab::optimizer {

NodeId Draft::carry_over(Node node, Facts known) {
  const NodeId id = size();
  graph.nodes.push_back(std::move(node));
  known.shape_source = find_shape_source(id);
  facts.push_back(known);
  return id;
}

NodeId Draft::add(Node node) {
  const auto use = [&](NodeId input) {
    Facts& used = facts[input];
    used.user_op = used.uses++ == 0 || used.user_op == node.op ? node.op : nullptr;
  };
  for (const Output input : node.inputs) use(input.node);
  for (const NodeId input : node.control_inputs) use(input);
  return carry_over(std::move(node), {});
}

void Draft::add_control_input(NodeId id, NodeId input) {
  graph.nodes[id].control_inputs.push_back(input);
  ++facts[input].uses;
}

void Draft::roll_back(NodeId first) {
  for (; size() > first; graph.nodes.pop_back(), facts.pop_back()) {
    for (const Output input : graph.nodes.back().inputs) --facts[input.node].uses;
    for (const NodeId input : graph.nodes.back().control_inputs) --facts[input].uses;
  }
}

void Draft::remove(NodeId id, std::vector<NodeId>& removed, std::vector<NodeId>& controls) {
  std::size_t next = removed.size();
  for (removed.push_back(id); next < removed.size(); ++next) {
    facts[removed[next]].is_removed = true;
    const Node& node = graph.nodes[removed[next]];
    controls.insert(controls.end(), node.control_inputs.begin(), node.control_inputs.end());
    for (const Output input : node.inputs) {
      Facts& used = facts[input.node];
      if (--used.uses == 0 && !used.is_input) removed.push_back(input.node);
    }
  }
}

void Draft::release(std::vector<NodeId> nodes, std::vector<NodeId>& removed) {
  while (!nodes.empty()) {
    const NodeId id = nodes.back();
    nodes.pop_back();
    if (--facts[id].uses == 0 && !facts[id].is_input) remove(id, removed, nodes);
  }
}

Graph Draft::finish() && {
  if (std::ranges::none_of(facts, &Facts::is_removed)) return std::move(graph);
  std::vector<NodeId> new_ids(facts.size());
  NodeId count = 0;
  for (NodeId id = 0; id < size(); ++id) {
    Node& node = graph.nodes[id];
    fetch_ahead(graph, node);
    if (facts[id].is_removed) continue;
    for (Output& input : node.inputs) input.node = new_ids[input.node];
    for (NodeId& input : node.control_inputs) input = new_ids[input];
    if (count != id) graph.nodes[count] = std::move(node);
    new_ids[id] = count++;
  }
  graph.nodes.resize(count);
  for (NodeId& input : graph.inputs) input = new_ids[input];
  for (Output& output : graph.outputs) output.node = new_ids[output.node];
  for (NodeId& output : graph.control_outputs) output = new_ids[output];
  return std::move(graph);
}

bool Draft::have_same_shape(Output a, Output b) const {
  const PartialShape& shape = graph.spec(a).shape;
  return shape_source(a) == shape_source(b) ||
         (shape.is_fully_defined() && shape == graph.spec(b).shape);
}

bool Draft::broadcasts_into(Output small, Output large) const {
  const PartialShape& inner = graph.spec(small).shape;
  const PartialShape& outer = graph.spec(large).shape;
  if (inner.rank() == 0 || have_same_shape(small, large)) return true;
  if (!inner.is_fully_defined() || outer.rank() < inner.rank()) return false;
  for (int axis = -inner.rank(); axis < 0; ++axis) {
    if (inner.dim(axis) != 1 && inner.dim(axis) != outer.dim(axis)) return false;
  }
  return true;
}

Output Draft::shape_source(Output output) const {
  return output.index == 0 ? facts[output.node].shape_source : output;
}

Output Draft::find_shape_source(NodeId id) const {
  static constexpr std::array kShapePreserving{&ops::kIdentity, &ops::kZerosLike, &ops::kOnesLike,
                                               &ops::kSoftmax,  &ops::kBiasAdd,   &ops::kAddN};
  const Node& node = graph.nodes[id];
  if (node.op->shape == same_as_first_input || std::ranges::contains(kShapePreserving, node.op)) {
    return shape_source(node.inputs[0]);
  }
  if (node.is(ops::kFill) || node.is(ops::kReshape) || node.is(ops::kBroadcastTo)) {
    const Node& dims = graph.nodes[node.inputs[node.is(ops::kFill) ? 0 : 1].node];
    if (dims.is(ops::kShape)) return shape_source(dims.inputs[0]);
  }
  if (!node.op->has(Trait::Elementwise)) return {id, 0};
  for (const Output candidate : node.inputs) {
    const auto fits = [&](Output other) { return broadcasts_into(other, candidate); };
    if (std::ranges::all_of(node.inputs, fits)) return shape_source(candidate);
  }
  return {id, 0};
}

void fetch_ahead(const Graph& graph, const Node& next) {
  constexpr std::size_t kNodes = 64;
  const std::size_t first = &next - graph.nodes.data();
  if (first % kNodes != 0) return;
  const auto touch = [](const void* place) { return *static_cast<const volatile char*>(place); };
  for (const Node& node : std::span{&next, std::min(kNodes, graph.nodes.size() - first)}) {
    if (!node.inputs.empty()) touch(node.inputs.data());
    if (!node.outputs.empty()) touch(node.outputs.data());
  }
}

bool cannot_fail(const Graph& graph, const Node& node) {
  static constexpr std::array kAlwaysSafe{&ops::kConst,     &ops::kIdentity,     &ops::kNoOp,
                                          &ops::kShape,     &ops::kSize,         &ops::kRank,
                                          &ops::kZerosLike, &ops::kStopGradient, &ops::kOnesLike};
  static constexpr std::array kSafeOnKnownShapes{&ops::kMatMul, &ops::kBatchMatMulV2, &ops::kAddN,
                                                 &ops::kBiasAdd, &ops::kSoftmax};
  // Their second input says what to do, and the shape rule has checked it if it is a constant.
  static constexpr std::array kSafeOnConstants{&ops::kSum,     &ops::kMean,      &ops::kMax,
                                               &ops::kMin,     &ops::kProd,      &ops::kTranspose,
                                               &ops::kReshape, &ops::kExpandDims};
  static constexpr std::array kUnsafeOnIntegers{&ops::kDiv, &ops::kFloorDiv,    &ops::kFloorMod,
                                                &ops::kPow, &ops::kTruncateDiv, &ops::kTruncateMod};
  if (std::ranges::contains(kAlwaysSafe, node.op)) return true;
  if (node.op->has(Trait::Stateful) || node.inputs.empty()) return false;
  const auto shape_of = [&](Output input) -> const PartialShape& {
    return graph.spec(input).shape;
  };
  const bool are_known =
      std::ranges::all_of(node.inputs, &PartialShape::is_fully_defined, shape_of);
  const bool has_result = node.outputs.size() == 1 && node.outputs[0].shape.is_fully_defined();
  if (node.op->has(Trait::Elementwise)) {
    const DType dtype = graph.spec(node.inputs[0]).dtype;
    if (!is_plain(dtype)) return false;
    if (!is_float(dtype) && std::ranges::contains(kUnsafeOnIntegers, node.op)) return false;
    const auto is_array = [](const PartialShape& shape) { return shape.rank() != 0; };
    return (are_known && has_result) || std::ranges::count_if(node.inputs, is_array, shape_of) <= 1;
  }
  if (!are_known || !has_result) return false;
  return std::ranges::contains(kSafeOnKnownShapes, node.op) ||
         (std::ranges::contains(kSafeOnConstants, node.op) &&
          graph.nodes[node.inputs[1].node].is(ops::kConst));
}

}  // namespace tracelab::optimizer
