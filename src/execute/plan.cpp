#include "execute/plan.h"

#include <map>
#include <utility>

#include "execute/routine.h"

namespace tracelab {

Plan::Plan(GraphRef graph) : graph_{std::move(graph)} {
  std::vector<GraphRef> functions = library_of(*graph_);
  functions.push_back(graph_);
  std::map<const Graph*, const Routine*> compiled;
  for (const GraphRef& function : functions) {
    routines_.push_back(std::make_unique<Routine>(compile_routine(
        *function, [&](const GraphRef& callee) { return compiled[callee.get()]; })));
    compiled[function.get()] = routines_.back().get();
  }
}

Plan::~Plan() = default;

}  // namespace tracelab
