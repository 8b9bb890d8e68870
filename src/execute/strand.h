#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "execute/routine.h"
#include "graph/host.h"

namespace tracelab {

class Problem;
class Timeline;

// One line of control through a plan: that of a whole call, or of one lane of a fork. Its frames
// are on the heap, so it can pause anywhere and go on later, on any thread.
class Strand {
 public:
  // `timeline` may be null. Once its results are taken, it can be started again.
  void start(const Routine& routine, Tensors arguments, Host& host, Timeline* timeline);
  // Whether it is done.
  bool advance(std::int64_t& fuel);
  // In the vector that the arguments came in.
  Tensors take_results();

 private:
  struct Frame {
    const Routine* routine = nullptr;
    // Its own, or for a lane those of the frame that forked.
    Tensor* slots = nullptr;
    const Step* next = nullptr;
    const Step* end = nullptr;
    bool is_loop_condition = false;
    // Whether `next` is a loop whose condition has held.
    bool awaits_loop_body = false;
    Tensors own_slots;
  };

  Frame& push_frame(const Routine& routine);
  void call(const Routine& routine, std::span<Tensor> arguments);
  void test_loop_condition(const Step& loop, const Tensor* variables);
  void return_to_caller();
  static void finish(Frame& frame, const Step& step);

  std::span<Tensor> gather(const Frame& frame, const Step& step);
  void run_step(Frame& frame, const Step& step, std::int64_t& fuel);
  void run_loop_body(Frame& frame, const Step& loop, std::int64_t& fuel);
  codegen::Outcome take_shortcut(const Frame& frame, const Step& step, std::int64_t& fuel);
  void run_kernel(Frame& frame, const Step& step, std::int64_t& fuel);
  void enter(Frame& frame, const Step& step);
  void advance_lanes(Frame& frame, const Step& step, std::int64_t& fuel);
  void start_lanes(const Frame& frame, const Fork& fork);
  void blame_current_node(Problem& problem) const;

  Host* host_ = nullptr;
  Timeline* timeline_ = nullptr;
  // Those from `depth_` on have returned, and are kept for their memory.
  std::vector<Frame> frames_;
  std::size_t depth_ = 0;
  // The inputs of the step at hand; all empty between steps.
  Tensors inputs_;
  Tensors results_;
  // Those of the fork at hand.
  std::vector<Strand> lanes_;
  bool is_forked_ = false;
  // What it has used since it began as a lane.
  std::int64_t lane_fuel_ = 0;
};

}  // namespace tracelab
