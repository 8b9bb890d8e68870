#include "serving/standalone_host.h"

#include <cstdint>
#include <cstdio>
#include <utility>

#include "base/budget.h"
#include "execute/execution.h"

namespace tracelab::serving {

void StandaloneHost::print(std::string_view text, report::Stream stream, Span /*span*/) {
  std::fwrite(text.data(), 1, text.size(), stream == report::Stream::Stdout ? stdout : stderr);
}

Tensors StandaloneHost::run(const GraphRef& graph, Tensors inputs) {
  const DepthGuard depth;
  Execution execution{plan_of(graph), std::move(inputs), *this};
  for (std::int64_t fuel = INT32_MAX; !execution.advance(fuel);) fuel = INT32_MAX;
  return execution.take_results();
}

std::shared_ptr<const Plan> StandaloneHost::plan_of(const GraphRef& graph) {
  const std::scoped_lock lock{planning_};
  std::shared_ptr<const Plan>& plan = plans_[graph];
  if (plan == nullptr) plan = std::make_shared<const Plan>(graph);
  return plan;
}

}  // namespace tracelab::serving
