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

struct Execution::State {
  State(std::shared_ptr<const Plan> planned, Host& host, std::unique_ptr<Timeline> events)
      : plan{std::move(planned)}, timeline{std::move(events)}, strand{host, timeline.get()} {}

  std::shared_ptr<const Plan> plan;
  std::unique_ptr<Timeline> timeline;
  Strand strand;
};

Execution::Execution(std::shared_ptr<const Plan> plan, Tensors inputs, Host& host,
                     report::Sink* timeline, std::chrono::steady_clock::time_point origin)
    : state_{std::make_unique<State>(
          std::move(plan), host,
          timeline != nullptr ? std::make_unique<Timeline>(*timeline, origin) : nullptr)} {
  check_arguments(*state_->plan->graph(), inputs);
  state_->strand.start(state_->plan->entry(), std::move(inputs));
}

Execution::Execution(Execution&&) noexcept = default;
Execution& Execution::operator=(Execution&&) noexcept = default;
Execution::~Execution() = default;

bool Execution::advance(std::int64_t& fuel) {
  if (state_->timeline == nullptr) return state_->strand.advance(fuel);
  try {
    const bool is_done = state_->strand.advance(fuel);
    state_->timeline->flush();
    return is_done;
  } catch (...) {
    state_->timeline->flush();
    throw;
  }
}

Tensors Execution::take_results() { return state_->strand.take_results(); }

}  // namespace tracelab
