#include "autograph/analysis/state.h"

#include <utility>

#include "autograph/analysis/flow_graph.h"
#include "autograph/analysis/liveness.h"
#include "autograph/analysis/reaching_definitions.h"

namespace tracelab::autograph {
namespace {

// What holds at the edges of one `if` or loop.
struct Boundary {
  NameSet defined_before;
  NameSet live_before;
  NameSet live_after;
};

Boundary boundary_of(const FlowRegion& region, const FlowGraph& graph,
                     const std::vector<NameSet>& defined, const std::vector<NameSet>& live,
                     const NameSet& none) {
  Boundary boundary{.defined_before = none, .live_before = live[region.begin], .live_after = none};
  for (const std::size_t from : graph.steps[region.begin].predecessors) {
    if (!region.holds(from)) boundary.defined_before.add(defined[from]);
  }
  for (std::size_t step = region.begin; step < region.end; ++step) {
    for (const std::size_t next : graph.steps[step].successors) {
      if (!region.holds(next)) boundary.live_after.add(live[next]);
    }
  }
  return boundary;
}

// `a.b[k]` can be read before the statement only if `a` and `k` come from before it.
bool is_reachable_from(Node& composite, const NameSet& live) {
  bool reachable = true;
  walk(composite, [&](const Node& part) {
    reachable = reachable && (part.kind != Kind::Name || live.contains(part.text));
  });
  return reachable;
}

StatementState state_of(const Node& statement, const Boundary& boundary, const Activity& function) {
  Activity inside;
  inside.add(statement.target());
  inside.add(statement.body());
  inside.add(statement.orelse());

  std::map<std::string, NodePtr, std::less<>> outputs;
  std::vector<StateVariable> inputs;
  for (const std::string& name : inside.bound) {
    if (boundary.live_before.contains(name) && !boundary.live_after.contains(name)) {
      inputs.push_back({name, nullptr, function.globals.contains(name)});
    } else if (boundary.live_after.contains(name) || function.nonlocals.contains(name)) {
      outputs.emplace(name, nullptr);
    }
  }
  for (const auto& [name, composite] : inside.composites) {
    if (is_reachable_from(*composite, boundary.live_before)) outputs.emplace(name, composite);
  }

  StatementState state{.outputs = outputs.size(), .undefined = inside.bound};
  for (const auto& [name, composite] : outputs) {
    state.variables.push_back({name, composite, function.globals.contains(name)});
  }
  state.variables.insert(state.variables.end(), inputs.begin(), inputs.end());
  std::erase_if(state.undefined, [&](const std::string& name) {
    return boundary.defined_before.contains(name) || function.globals.contains(name) ||
           function.nonlocals.contains(name);
  });
  return state;
}

}  // namespace

std::map<NodePtr, StatementState> analyze_state(Conversion& conversion) {
  std::map<NodePtr, StatementState> states;
  NameSet::Numbering numbering;
  const NameSet none{numbering};
  // Definitions, each with what the functions defined before it capture.
  std::vector<std::pair<NodePtr, NameSet>> pending{{conversion.root, none}};
  while (!pending.empty()) {
    const auto [scope, outer] = std::move(pending.back());
    pending.pop_back();
    const FlowGraph graph = build_flow_graph(scope, conversion);
    const std::vector<NameSet> captured = captured_before(graph, outer, none);
    for (std::size_t i = 1; i < graph.steps.size(); ++i) {
      const NodePtr& node = graph.steps[i].node;
      if (node->kind == Kind::ClassDef) pending.emplace_back(node, none);
      if (node->kind != Kind::FunctionDef) continue;
      pending.emplace_back(node, scope->kind == Kind::ClassDef ? none : captured[i]);
    }
    if (graph.regions.empty()) continue;

    const Activity function = inner_activity(*scope);
    const std::vector<NameSet> defined = defined_after(graph, none);
    const std::vector<NameSet> live = live_before(graph, captured, none);
    for (const FlowRegion& region : graph.regions) {
      const Boundary boundary = boundary_of(region, graph, defined, live, none);
      states.emplace(region.statement, state_of(*region.statement, boundary, function));
    }
  }
  return states;
}

}  // namespace tracelab::autograph
