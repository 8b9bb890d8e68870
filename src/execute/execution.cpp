#include "execute/execution.h"

#include <utility>

#include "base/error.h"
#include "execute/strand.h"
#include "execute/timeline.h"

namespace tracelab {
namespace {

// Kernels trust the dtypes that they were planned for, though never the shapes.
void check_arguments(const Graph& graph, const Tensors& arguments) {
  if (arguments.size() != graph.inputs.size()) {
    fail(ErrorKind::InvalidArgument, "The graph takes ", graph.inputs.size(),
         " tensors, but was given ", arguments.size(), ".");
  }
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    const Node& input = graph.nodes[graph.inputs[index]];
    if (arguments[index] && arguments[index].dtype() == input.outputs[0].dtype) continue;
    fail(ErrorKind::InvalidArgument, "The graph's input '", input.name, "' must be a tensor of ",
         name_of(input.outputs[0].dtype), ".");
  }
}

}  // namespace

Execution::Execution(std::shared_ptr<const Plan> plan, Tensors inputs, Host& host,
                     report::Sink* timeline, Clock::time_point origin)
    : plan_{std::move(plan)}, strand_{plan_->take_strand()} {
  check_arguments(*plan_->graph(), inputs);
  if (timeline != nullptr) timeline_ = std::make_unique<Timeline>(*timeline, origin);
  strand_->start(plan_->entry(), std::move(inputs), host, timeline_.get());
}

Execution::Execution(Execution&&) noexcept = default;
Execution& Execution::operator=(Execution&&) noexcept = default;
Execution::~Execution() = default;

bool Execution::advance(std::int64_t& fuel) {
  if (timeline_ == nullptr) return strand_->advance(fuel);
  try {
    const bool is_done = strand_->advance(fuel);
    timeline_->flush();
    return is_done;
  } catch (...) {
    timeline_->flush();
    throw;
  }
}

Tensors Execution::take_results() {
  Tensors results = strand_->take_results();
  plan_->keep_strand(std::move(strand_));
  return results;
}

}  // namespace tracelab
