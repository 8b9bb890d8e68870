#include "autograph/analysis/liveness.h"

#include <utility>

namespace tracelab::autograph {

std::vector<NameSet> live_before(const FlowGraph& graph, const std::vector<NameSet>& captured,
                                 const NameSet& none) {
  std::vector<NameSet> live(graph.steps.size(), none);
  for (bool changed = true; std::exchange(changed, false);) {
    for (std::size_t i = graph.steps.size(); i-- > 0;) {
      const FlowStep& step = graph.steps[i];
      NameSet needed = none;
      for (const std::size_t next : step.successors) needed.add(live[next]);
      needed.remove(step.activity.assigned);
      needed.remove(step.activity.deleted);
      needed.add(step.activity.read);
      if (!step.node || step.node->kind != Kind::Pass) needed.add(captured[i]);
      changed |= live[i].add(needed);
    }
  }
  return live;
}

}  // namespace tracelab::autograph
