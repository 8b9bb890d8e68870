#include "autograph/analysis/liveness.h"

#include <utility>

namespace tracelab::autograph {

std::vector<Names> live_before(const FlowGraph& graph, const std::vector<Names>& captured) {
  std::vector<Names> live(graph.steps.size());
  for (bool changed = true; std::exchange(changed, false);) {
    for (std::size_t i = graph.steps.size(); i-- > 0;) {
      const FlowStep& step = graph.steps[i];
      Names needed;
      for (const std::size_t next : step.successors) add_all(needed, live[next]);
      remove_all(needed, step.activity.assigned);
      remove_all(needed, step.activity.deleted);
      add_all(needed, step.activity.read);
      if (!step.node || step.node->kind != Kind::Pass) add_all(needed, captured[i]);
      changed = changed || needed.size() != live[i].size();
      live[i] = std::move(needed);
    }
  }
  return live;
}

}  // namespace tracelab::autograph
