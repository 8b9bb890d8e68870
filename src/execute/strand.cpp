#include "execute/strand.h"

#include <algorithm>
#include <chrono>
#include <string>
#include <utility>

#include "base/budget.h"
#include "base/clock.h"
#include "base/error.h"
#include "base/thread_pool.h"
#include "execute/schedule.h"
#include "execute/timeline.h"
#include "graph/kernel_context.h"

namespace tracelab {
namespace {

// A unit of fuel is about as long as an instruction of the interpreter.
constexpr std::chrono::nanoseconds kTimeOfFuel{30};
constexpr std::int64_t kFuelOfStep = 2;
constexpr std::int64_t kElementsOfFuel = 64;
// About what it takes to wake a helper and wait for it.
constexpr std::int64_t kFuelOfSharing = 2000;
// Lanes wait for each other at every pause, so shared ones go on for a few milliseconds.
constexpr std::int64_t kLeastSharedFuel = 200'000;

Tensor fetch(Source source, Tensor* slots, const Routine& routine) {
  if (source.kind == Source::Kind::Move) return std::move(slots[source.index]);
  return source.kind == Source::Kind::Copy ? slots[source.index] : routine.constants[source.index];
}

std::int64_t total_elements(std::span<const Tensor> tensors) {
  std::int64_t total = 0;
  for (const Tensor& tensor : tensors) total += tensor ? tensor.size() : 0;
  return total;
}

std::int64_t largest_input(const Step& step, const Tensor* slots) {
  std::int64_t largest = 0;
  for (const Source source : step.sources) {
    if (source.kind != Source::Kind::Constant)
      largest = std::max(largest, slots[source.index].size());
  }
  return largest;
}

Shortcut* shortcut_of(const Step& step) {
  return std::atomic_ref{step.shortcut}.load(std::memory_order_acquire);
}

void release_all(std::span<Tensor> tensors) {
  for (Tensor& tensor : tensors) tensor = {};
}

bool predicate_holds(const Tensor& predicate) {
  if (predicate.rank() == 0 && predicate.dtype() == DType::Bool) return *predicate.data<bool>();
  throw Error{ErrorKind::InvalidArgument,
              concat("A condition must be one bool, not ", name_of(predicate.dtype()), " of shape ",
                     to_string(predicate.shape())),
              "Use & and | on elements, and tf.reduce_all or tf.reduce_any to get one bool."};
}

const Routine& chosen_branch(const Step& step, const Tensor& selector) {
  if (step.kind == Step::Kind::If) return *step.callees[predicate_holds(selector) ? 0 : 1];
  if (selector.rank() != 0) {
    fail(ErrorKind::InvalidArgument, "The branch index must be a scalar, but has the shape ",
         to_string(selector.shape()), ".");
  }
  const std::int64_t index = selector.integer_at(0);
  const bool is_listed = index >= 0 && std::cmp_less(index, step.callees.size());
  return is_listed ? *step.callees[index] : *step.callees.back();
}

}  // namespace

void Strand::start(const Routine& routine, Tensors arguments, Host& host, Timeline* timeline) {
  host_ = &host;
  timeline_ = timeline;
  depth_ = 0;
  call(routine, arguments);
  results_ = std::move(arguments);
}

bool Strand::advance(std::int64_t& fuel) {
  try {
    while (true) {
      Frame& frame = frames_[depth_ - 1];
      if (frame.next == frame.end && depth_ == 1) return true;
      if (fuel <= 0) return false;
      fuel -= kFuelOfStep;
      if (frame.next == frame.end) {
        return_to_caller();
      } else if (frame.awaits_loop_body) {
        run_loop_body(frame, *frame.next, fuel);
      } else {
        run_step(frame, *frame.next, fuel);
      }
    }
  } catch (Problem& problem) {
    blame_current_node(problem);
    throw;
  }
}

Tensors Strand::take_results() {
  const Frame& frame = frames_.front();
  results_.clear();
  for (const Source source : frame.routine->results) {
    results_.push_back(fetch(source, frame.slots, *frame.routine));
  }
  return std::move(results_);
}

Strand::Frame& Strand::push_frame(const Routine& routine) {
  if (depth_ == frames_.size()) frames_.emplace_back();
  Frame& frame = frames_[depth_++];
  if (std::cmp_less(frame.own_slots.size(), routine.slot_count)) {
    frame.own_slots.resize(routine.slot_count);
  }
  frame.routine = &routine;
  frame.slots = frame.own_slots.data();
  frame.next = routine.steps.data();
  frame.end = frame.next + routine.steps.size();
  frame.is_loop_condition = false;
  return frame;
}

void Strand::call(const Routine& routine, std::span<Tensor> arguments) {
  Tensor* slots = push_frame(routine).slots;
  for (const auto [argument, slot] : routine.parameters) {
    slots[slot] = std::move(arguments[argument]);
  }
  release_all(arguments);
}

void Strand::test_loop_condition(const Step& loop, const Tensor* variables) {
  const Routine& condition = *loop.callees[0];
  Frame& frame = push_frame(condition);
  frame.is_loop_condition = true;
  for (const auto [argument, slot] : condition.parameters) frame.slots[slot] = variables[argument];
}

// Between iterations, a loop's variables wait in the slots of its results.
void Strand::return_to_caller() {
  const Frame& callee = frames_[--depth_];
  Frame& caller = frames_[depth_ - 1];
  const Step& step = *caller.next;
  const std::span<Tensor> results{caller.slots + step.results,
                                  static_cast<std::size_t>(step.result_count)};
  const auto result = [&](std::size_t index) {
    return fetch(callee.routine->results[index], callee.slots, *callee.routine);
  };
  if (callee.is_loop_condition) {
    caller.awaits_loop_body = predicate_holds(result(0));
    if (!caller.awaits_loop_body) finish(caller, step);
    return;
  }
  for (std::size_t index = 0; index < results.size(); ++index) results[index] = result(index);
  step.kind == Step::Kind::While ? test_loop_condition(step, results.data()) : finish(caller, step);
}

void Strand::finish(Frame& frame, const Step& step) {
  for (const Slot slot : step.discards) frame.slots[slot] = {};
  ++frame.next;
}

std::span<Tensor> Strand::gather(const Frame& frame, const Step& step) {
  const std::size_t count = step.sources.size();
  if (inputs_.size() < count) inputs_.resize(count);
  for (std::size_t index = 0; index < count; ++index) {
    inputs_[index] = fetch(step.sources[index], frame.slots, *frame.routine);
  }
  return {inputs_.data(), count};
}

void Strand::run_step(Frame& frame, const Step& step, std::int64_t& fuel) {
  // Before the op runs, so that a first tensor that is huge finds generated code.
  if (step.op_count > 0 && !frame.routine->is_hot()) {
    frame.routine->warm(codegen::heat_of(step.op_count, largest_input(step, frame.slots)));
  }
  if (step.kind != Step::Kind::While && !is_forked_ &&
      take_shortcut(frame, step, fuel) == codegen::Outcome::Done) {
    frame.next = shortcut_of(step)->last + 1;
  } else if (step.kind == Step::Kind::Kernel) {
    run_kernel(frame, step, fuel);
  } else if (step.kind == Step::Kind::Fork) {
    advance_lanes(frame, step, fuel);
  } else {
    enter(frame, step);
  }
}

void Strand::run_loop_body(Frame& frame, const Step& loop, std::int64_t& fuel) {
  const Routine& body = *loop.callees[1];
  if (body.is_hot() && !frame.routine->is_hot()) frame.routine->warm(codegen::kHeatOfHotGraph);
  const codegen::Outcome outcome = take_shortcut(frame, loop, fuel);
  if (outcome == codegen::Outcome::OutOfFuel) return;
  frame.awaits_loop_body = false;
  if (outcome == codegen::Outcome::Done) {
    finish(frame, loop);
  } else {
    call(body, {frame.slots + loop.results, static_cast<std::size_t>(loop.result_count)});
  }
}

codegen::Outcome Strand::take_shortcut(const Frame& frame, const Step& step, std::int64_t& fuel) {
  Shortcut* shortcut = shortcut_of(step);
  if (shortcut == nullptr) return codegen::Outcome::Declined;
  const auto start = timeline_ != nullptr ? Clock::now() : Clock::time_point{};
  const codegen::Outcome outcome = shortcut->run(frame.slots, inputs_, host_->pool(), fuel);
  if (timeline_ != nullptr && outcome != codegen::Outcome::Declined) {
    timeline_->record(*shortcut->last->node, start, Clock::now(), shortcut);
  }
  return outcome;
}

// An op on large tensors is charged by the clock: sizes cannot tell a slice from a convolution.
void Strand::run_kernel(Frame& frame, const Step& step, std::int64_t& fuel) {
  const Node& node = *step.node;
  const std::span<Tensor> inputs = gather(frame, step);
  const std::span<Tensor> outputs{frame.slots + step.results,
                                  static_cast<std::size_t>(step.result_count)};
  const std::int64_t elements = total_elements(inputs);
  const bool is_large = elements >= kManyElements || node.op->has(Trait::CallerThread);
  const bool is_timed = is_large || timeline_ != nullptr;
  const auto start = is_timed ? Clock::now() : Clock::time_point{};
  KernelContext context{{.op = *node.op,
                         .attrs = node.attrs,
                         .inputs = inputs,
                         .outputs = outputs,
                         .host = host_,
                         .state = &step.kernel_state,
                         .span = node.span()}};
  node.op->kernel(context);
  const auto end = is_timed ? Clock::now() : start;
  if (timeline_ != nullptr) timeline_->record(node, start, end);
  if (is_large) {
    fuel -= (end - start) / kTimeOfFuel;
  } else {
    // A result that is shared, like a variable's value, took no time to make.
    const bool is_new = !outputs.empty() && outputs[0] && outputs[0].size() >= kElementsOfFuel &&
                        outputs[0].is_unique();
    fuel -= (elements + (is_new ? outputs[0].size() : 0)) / kElementsOfFuel;
  }
  release_all(inputs);
  finish(frame, step);
}

void Strand::enter(Frame& frame, const Step& step) {
  const std::span<Tensor> inputs = gather(frame, step);
  if (step.kind == Step::Kind::Call) {
    call(*step.callees[0], inputs);
  } else if (step.kind == Step::Kind::While) {
    Tensor* variables = frame.slots + step.results;
    std::ranges::move(inputs, variables);
    test_loop_condition(step, variables);
  } else {
    const Tensor selector = std::move(inputs[0]);
    call(chosen_branch(step, selector), inputs.subspan(1));
  }
}

void Strand::start_lanes(const Frame& frame, const Fork& fork) {
  while (lanes_.size() + 1 < fork.bounds.size()) lanes_.emplace_back();
  for (std::size_t index = 0; index + 1 < fork.bounds.size(); ++index) {
    Strand& lane = lanes_[index];
    if (lane.frames_.empty()) lane.frames_.emplace_back();
    Frame& first = lane.frames_.front();
    first.routine = frame.routine;
    first.slots = frame.slots;
    first.next = frame.routine->steps.data() + fork.bounds[index];
    first.end = frame.routine->steps.data() + fork.bounds[index + 1];
    lane.host_ = host_;
    lane.timeline_ = timeline_;
    lane.depth_ = 1;
    lane.lane_fuel_ = 0;
  }
  is_forked_ = true;
}

void Strand::advance_lanes(Frame& frame, const Step& step, std::int64_t& fuel) {
  // Forks nest as deeply as the control flow in their lanes.
  const DepthGuard depth;
  Fork& fork = *step.fork;
  if (!is_forked_) start_lanes(frame, fork);
  const int count = static_cast<int>(fork.bounds.size()) - 1;
  const bool is_shared = fork.is_large || fork.was_worth_sharing.load(std::memory_order_relaxed);
  const std::int64_t allowance = std::max(fuel, is_shared ? kLeastSharedFuel : 1);
  std::atomic<std::int64_t> spent = 0;
  std::atomic<int> paused = 0;
  const auto advance_lane = [&](int index) {
    std::int64_t left = allowance;
    if (!lanes_[index].advance(left)) ++paused;
    lanes_[index].lane_fuel_ += allowance - left;
    spent += allowance - left;
  };
  if (is_shared) {
    host_->pool().run(count, advance_lane);
  } else {
    for (int index = 0; index < count; ++index) advance_lane(index);
  }
  fuel -= spent;

  std::int64_t total = 0;
  std::int64_t longest = 0;
  for (const Strand& lane : std::span{lanes_}.first(count)) {
    total += lane.lane_fuel_;
    longest = std::max(longest, lane.lane_fuel_);
  }
  fork.was_worth_sharing.store(total - longest > kFuelOfSharing, std::memory_order_relaxed);
  if (paused > 0) return;
  is_forked_ = false;
  finish(frame, step);
  frame.next = frame.routine->steps.data() + fork.bounds.back();
}

// A node of library code has no span, and takes that of the nearest node that led to it.
void Strand::blame_current_node(Problem& problem) const {
  const Node* failed = frames_[depth_ - 1].next->node;
  if (failed != nullptr && dynamic_cast<Error*>(&problem) != nullptr) {
    problem.message += concat(" (in the graph's node '", failed->name, "')");
  }
  for (std::size_t level = depth_; level-- > 0 && !problem.span.known();) {
    if (const Node* node = frames_[level].next->node) problem.span = node->span();
  }
}

}  // namespace tracelab
