#pragma once

#include <cstdint>
#include <vector>

#include "blocks/block.h"
#include "execute/execution.h"

namespace tracelab::blocks {

// One transform or differentiate, spreading from a block in waves. A block joins the next wave once
// something waits on each link that leads to it, and a wave's blocks share the pool's threads.
class Flow {
 public:
  // `given` is the inputs going forward, and going back the initial derivative, if there is one.
  Flow(Block& origin, Direction direction, Tensors given);
  ~Flow() { network_.is_flowing = false; }
  Flow(const Flow&) = delete;
  Flow& operator=(const Flow&) = delete;

  // Uses up some of `fuel`, and tells whether every block that can run has run.
  bool advance(std::int64_t& fuel);
  // The origin's output, or its derivatives.
  Tensors take_results() { return std::move(results_); }

 private:
  struct Arrival {
    Block* block;
    Tensors tensors;
  };

  struct Job {
    Block* block;
    Execution execution;
    // It has side effects, which happen on the calling thread, block after block.
    bool is_pinned;
    bool is_done = false;
    // Of its latest slice.
    report::TimelineEvent event;
  };

  void begin_wave();
  bool advance_wave(std::int64_t& fuel);
  void end_wave();
  void send(Block& from, const Tensors& tensors);

  Network& network_;
  Block& origin_;
  Direction direction_;
  std::vector<Arrival> arrivals_;
  std::vector<Job> wave_;
  Tensors results_;
};

}  // namespace tracelab::blocks
