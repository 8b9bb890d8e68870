#include "autograph/analysis/reaching_definitions.h"

#include <utility>

namespace tracelab::autograph {

// The sets only grow, so in both analyses a change shows in their sizes.

std::vector<Names> defined_after(const FlowGraph& graph) {
  std::vector<Names> defined(graph.steps.size());
  for (bool changed = true; std::exchange(changed, false);) {
    for (std::size_t i = 0; i < graph.steps.size(); ++i) {
      const FlowStep& step = graph.steps[i];
      const std::size_t size = defined[i].size();
      for (const std::size_t from : step.predecessors) add_all(defined[i], defined[from]);
      add_all(defined[i], step.activity.bound);
      add_all(defined[i], step.activity.globals);
      remove_all(defined[i], step.activity.deleted);
      changed = changed || defined[i].size() != size;
    }
  }
  return defined;
}

std::vector<Names> captured_before(const FlowGraph& graph, const Names& outer) {
  std::vector<Names> own;
  for (const FlowStep& step : graph.steps) {
    const bool defines_function = step.node && step.node->kind == Kind::FunctionDef;
    own.push_back(defines_function ? free_names(*step.node) : Names{});
  }
  std::vector<Names> captured(graph.steps.size());
  captured.front() = outer;
  for (bool changed = true; std::exchange(changed, false);) {
    for (std::size_t i = 0; i < graph.steps.size(); ++i) {
      const std::size_t size = captured[i].size();
      for (const std::size_t from : graph.steps[i].predecessors) {
        add_all(captured[i], captured[from]);
        add_all(captured[i], own[from]);
      }
      changed = changed || captured[i].size() != size;
    }
  }
  return captured;
}

}  // namespace tracelab::autograph
