#include "autograph/analysis/reaching_definitions.h"

#include <utility>

namespace tracelab::autograph {

std::vector<NameSet> defined_after(const FlowGraph& graph, const NameSet& none) {
  std::vector<NameSet> defined(graph.steps.size(), none);
  for (bool changed = true; std::exchange(changed, false);) {
    for (std::size_t i = 0; i < graph.steps.size(); ++i) {
      const FlowStep& step = graph.steps[i];
      NameSet reaching = none;
      for (const std::size_t from : step.predecessors) reaching.add(defined[from]);
      reaching.add(step.activity.bound);
      reaching.add(step.activity.globals);
      reaching.remove(step.activity.deleted);
      changed |= defined[i].add(reaching);
    }
  }
  return defined;
}

std::vector<NameSet> captured_before(const FlowGraph& graph, const NameSet& outer,
                                     const NameSet& none) {
  std::vector<NameSet> own(graph.steps.size(), none);
  for (std::size_t i = 0; i < graph.steps.size(); ++i) {
    const NodePtr& node = graph.steps[i].node;
    if (node && node->kind == Kind::FunctionDef) own[i].add(free_names(*node));
  }
  std::vector<NameSet> captured(graph.steps.size(), none);
  captured.front() = outer;
  for (bool changed = true; std::exchange(changed, false);) {
    for (std::size_t i = 0; i < graph.steps.size(); ++i) {
      for (const std::size_t from : graph.steps[i].predecessors) {
        changed |= captured[i].add(captured[from]);
        changed |= captured[i].add(own[from]);
      }
    }
  }
  return captured;
}

}  // namespace tracelab::autograph
