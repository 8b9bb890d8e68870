#include "execute/plan.h"

#include <map>
#include <utility>

#include "execute/routine.h"
#include "execute/strand.h"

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

Plan::~Plan() { keep_strand(nullptr); }

std::unique_ptr<Strand> Plan::take_strand() const {
  std::unique_ptr<Strand> strand{spare_strand_.exchange(nullptr)};
  return strand != nullptr ? std::move(strand) : std::make_unique<Strand>();
}

void Plan::keep_strand(std::unique_ptr<Strand> strand) const {
  strand.reset(spare_strand_.exchange(strand.release()));
}

void Plan::begin_epoch(std::int64_t epoch) const {
  if (std::exchange(epoch_, epoch) == epoch) return;
  for (const auto& routine : routines_) {
    for (const Step& step : routine->steps) step.kernel_state = nullptr;
  }
}

}  // namespace tracelab
