#include "blocks/flow.h"

#include <algorithm>
#include <atomic>
#include <utility>

#include "base/thread_pool.h"
#include "trace/runtime.h"

namespace tracelab::blocks {
namespace {

// A wave's blocks wait for each other at every pause, so they go on for a few milliseconds.
constexpr std::int64_t kLeastWaveFuel = 200'000;

bool has_side_effects(const GraphRef& graph) {
  std::vector<GraphRef> functions = library_of(*graph);
  functions.push_back(graph);
  for (const GraphRef& function : functions) {
    for (const Node& node : function->nodes) {
      const OpDef& op = *node.op;
      const bool writes =
          op.kernel != nullptr && op.has(Trait::Stateful) && !op.has(Trait::ReadOnly);
      if (writes || op.has(Trait::CallerThread)) return true;
    }
  }
  return false;
}

}  // namespace

Flow::Flow(Block& origin, Direction direction, Tensors given)
    : network_{origin.network_}, origin_{origin}, direction_{direction} {
  network_.expect_idle();
  origin.forget_beyond(direction);
  arrivals_.push_back({&origin, std::move(given)});
  network_.is_flowing = true;
}

bool Flow::advance(std::int64_t& fuel) {
  while (!wave_.empty() || !arrivals_.empty()) {
    if (fuel <= 0) return false;
    if (wave_.empty()) begin_wave();
    if (advance_wave(fuel)) end_wave();
  }
  return true;
}

void Flow::begin_wave() {
  for (auto& [block, tensors] : std::exchange(arrivals_, {})) {
    auto [function, arguments] = direction_ == kForward
                                     ? block->begin_transform(std::move(tensors), block != &origin_)
                                     : block->begin_derivative(tensors);
    for (const Operand& capture : function.captures())
      arguments.push_back(network_.runtime().capture(capture).value());
    wave_.push_back({.block = block,
                     .execution = {function.plan(), std::move(arguments), network_.runtime()},
                     .is_pinned = has_side_effects(function.plan()->graph()),
                     .event = {.node = block->name(),
                               .op = direction_ == kForward ? "transform" : "differentiate"}});
  }
}

// Blocks that only read variables go first, so that none of them sees a write half done.
bool Flow::advance_wave(std::int64_t& fuel) {
  std::vector<Job*> jobs;
  for (Job& job : wave_) {
    if (!job.is_done && !job.is_pinned) jobs.push_back(&job);
  }
  const auto unfinished = std::ranges::find(wave_, false, &Job::is_done);
  if (unfinished == wave_.end()) return true;
  if (jobs.empty()) jobs.push_back(&*unfinished);

  Runtime& runtime = network_.runtime();
  const std::int64_t allowance = std::max(fuel, kLeastWaveFuel);
  std::atomic<std::int64_t> spent = 0;
  runtime.pool().run(static_cast<int>(jobs.size()), [&](int index) {
    Job& job = *jobs[index];
    std::int64_t left = allowance;
    job.event.thread = ThreadPool::current_thread();
    job.event.start = runtime.microseconds();
    job.is_done =
        job.is_pinned ? runtime.advance(job.execution, left) : job.execution.advance(left);
    job.event.end = runtime.microseconds();
    spent += allowance - left;
  });
  fuel -= spent;
  if (runtime.options().record_timeline) {
    for (const Job* job : jobs) runtime.sink().add_timeline_event(job->event);
  }
  return false;
}

void Flow::end_wave() {
  for (Job& job : std::exchange(wave_, {})) {
    Block& block = *job.block;
    Tensors results = job.execution.take_results();
    results = direction_ == kForward ? block.end_transform(std::move(results), job.event.thread)
                                     : block.end_derivative(std::move(results), job.event.thread);
    if (direction_ == kForward || block.is_fed_by_links_) send(block, results);
    if (&block == &origin_) results_ = std::move(results);
  }
}

void Flow::send(Block& from, const Tensors& tensors) {
  const auto& links = from.links_[direction_];
  for (std::size_t index = 0; index < links.size(); ++index) {
    links[index]->waiting[direction_] = tensors[direction_ == kForward ? 0 : index];
    Block* target = links[index]->target[direction_];
    const auto& incoming = target->links_[direction_ == kForward ? kBackward : kForward];
    const auto is_empty = [this](const auto& link) { return !link->waiting[direction_]; };
    if (std::ranges::any_of(incoming, is_empty)) continue;
    Tensors& taken = arrivals_.emplace_back(target).tensors;
    for (const auto& link : incoming) taken.push_back(std::exchange(link->waiting[direction_], {}));
  }
}

}  // namespace tracelab::blocks
