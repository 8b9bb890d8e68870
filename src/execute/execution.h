#pragma once

#include <cstdint>
#include <memory>

#include "base/clock.h"
#include "execute/plan.h"
#include "graph/host.h"
#include "report/sink.h"

namespace tracelab {

class Timeline;

// One run of a plan, which can be paused between any two ops. No helper thread works for it while
// it is paused, so it may be destroyed at any time.
class Execution {
 public:
  // There is an input for each of the graph's, of its dtype. With a `timeline`, every op's run is
  // recorded there, in microseconds since `origin`.
  Execution(std::shared_ptr<const Plan> plan, Tensors inputs, Host& host,
            report::Sink* timeline = nullptr, Clock::time_point origin = {});
  Execution(Execution&&) noexcept;
  Execution& operator=(Execution&&) noexcept;
  ~Execution();

  // Runs until it is done, which it returns, or until `fuel` is spent; a large op overdraws it.
  // An op's error names the node and has its span, and ends the execution.
  bool advance(std::int64_t& fuel);
  // Once, when it is done. They come in the vector that the inputs came in.
  Tensors take_results();

 private:
  std::shared_ptr<const Plan> plan_;
  std::unique_ptr<Timeline> timeline_;
  std::unique_ptr<Strand> strand_;
};

}  // namespace tracelab
