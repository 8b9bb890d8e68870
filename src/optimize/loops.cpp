#include <algorithm>
#include <cstddef>
#include <memory>
#include <utility>
#include <vector>

#include "graph/core_ops.h"
#include "optimize/function_edits.h"
#include "optimize/inlining.h"

namespace tracelab::optimizer {
namespace {

struct Loop {
  explicit Loop(const Site& site)
      : condition{site.node().attrs.get<GraphRef>("cond")},
        body{site.node().attrs.get<GraphRef>("body")},
        initial{site.root().inputs()} {
    for (const TensorSpec& spec : site.node().outputs) shapes.push_back(spec.shape);
  }

  // Whether the body hands this variable on as it got it.
  [[nodiscard]] bool is_invariant(std::size_t index) const {
    Output next = body->outputs[index];
    while (body->nodes[next.node].is(ops::kIdentity)) next = body->nodes[next.node].inputs[0];
    return next.node == body->inputs[index];
  }

  // Leaves out the variables that are not `kept`, and has `constants` stand in for some.
  void narrow(const Mask& kept, const Tensors& constants = {}) {
    condition = narrowed(with_constant_inputs(*condition, constants), kept, {true});
    body = narrowed(with_constant_inputs(*body, constants), kept, kept);
    initial = selected(initial, kept);
    shapes = selected(shapes, kept);
  }

  Value add_to(Site& site) const {
    Attrs attrs = site.node().attrs;
    attrs.set("cond", condition);
    attrs.set("body", body);
    attrs.set("output_shapes", shapes);
    return site.add(*site.node().op, initial, attrs);
  }

  GraphRef condition;
  GraphRef body;
  Values initial;
  std::vector<PartialShape> shapes;
};

Replacement drop_unused_variables(Site& site) {
  Loop loop{site};
  Mask needed = site.used_outputs();
  mark_needed_inputs(*loop.condition, {true}, false, needed);
  mark_needed_inputs(*loop.body, Mask{needed}, true, needed);
  if (!std::ranges::contains(needed, false)) return {};
  loop.narrow(needed);
  return Replacement::spread(loop.add_to(site), needed);
}

Replacement pass_constants_to_loop(Site& site) {
  Loop loop{site};
  Tensors constants;
  Mask kept;
  for (std::size_t index = 0; index < loop.initial.size(); ++index) {
    constants.push_back(loop.is_invariant(index) ? loop.initial[index].constant() : Tensor{});
    kept.push_back(!constants.back());
  }
  if (!std::ranges::contains(kept, false)) return {};
  loop.narrow(kept, constants);
  Replacement replacement = Replacement::spread(loop.add_to(site), kept);
  for (int index = 0; index < std::ssize(kept); ++index) {
    if (!kept[index]) replacement.outputs[index] = site.input(index);
  }
  return replacement;
}

// Copies the body's invariant ops to before the loop, and returns the copies by node. A loop may
// make no iteration at all, so an op that could fail stays.
Values copy_invariants(Site& site, const Loop& loop) {
  const Graph& body = *loop.body;
  Values copies(body.nodes.size());
  for (std::size_t index = 0; index < loop.initial.size(); ++index) {
    if (loop.is_invariant(index)) copies[body.inputs[index]] = loop.initial[index];
  }
  const auto is_invariant = [&](Output input) {
    return copies[input.node] || body.nodes[input.node].is(ops::kConst);
  };
  for (std::size_t id = 0; id < copies.size(); ++id) {
    const Node& node = body.nodes[id];
    if (node.inputs.empty() || node.is(ops::kIdentity) || !node.control_inputs.empty() ||
        !std::ranges::all_of(node.inputs, is_invariant) || !cannot_fail(body, node)) {
      continue;
    }
    for (const Output input : node.inputs) {
      if (copies[input.node]) continue;
      copies[input.node] = site.constant(body.nodes[input.node].attrs.get<Tensor>("value"));
    }
    copies[id] = copy_node(site, node, copies);
  }
  return copies;
}

// Each op that moves out becomes a variable; those that the body no longer reads are dropped later.
Replacement hoist_invariants(Site& site) {
  Loop loop{site};
  const Values copies = copy_invariants(site, loop);
  Graph condition = *loop.condition;
  Graph body = *loop.body;
  const Mask all(loop.initial.size(), true);
  for (NodeId id = 0; id < std::ssize(copies); ++id) {
    Node& node = body.nodes[id];
    if (!copies[id] || node.inputs.empty()) continue;
    turn_into_placeholder(node);
    body.inputs.push_back(id);
    body.outputs.push_back({id, 0});
    condition.inputs.push_back(static_cast<NodeId>(condition.nodes.size()));
    condition.nodes.push_back(node);
    loop.initial.push_back(copies[id]);
    loop.shapes.push_back(node.outputs[0].shape);
  }
  if (loop.initial.size() == all.size()) return {};
  loop.condition = std::make_shared<const Graph>(std::move(condition));
  loop.body = std::make_shared<const Graph>(std::move(body));
  return Replacement::spread(loop.add_to(site), all);
}

constexpr Rule::Roots kLooping{&ops::kWhile, &ops::kStatelessWhile};

constexpr Rule kLoopRules[] = {
    {.name = "drop-loop-variables",
     .explanation = "Neither the condition nor anything after the loop depends on these variables.",
     .roots = kLooping,
     .rewrite = drop_unused_variables,
     .kind = RuleKind::OwnDiscarding},
    {.name = "constants-into-loop",
     .explanation = "Constants move into the loop, where they can be folded.",
     .roots = kLooping,
     .rewrite = pass_constants_to_loop,
     .kind = RuleKind::Own},
    {.name = "hoist-invariants",
     .explanation = "What is the same in every iteration is computed once, before the loop.",
     .roots = kLooping,
     .rewrite = hoist_invariants,
     .kind = RuleKind::Own},
};

}  // namespace

// A changed body is simplified before the next round, so that nothing dead is hoisted from it.
constinit const Pass kLoops{.name = "loop_optimization", .rules = kLoopRules, .max_sweeps = 1};

}  // namespace tracelab::optimizer
