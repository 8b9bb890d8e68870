#pragma once

#include <cstddef>
#include <deque>
#include <set>

#include "autodiff/backpropagation.h"
#include "trace/runtime.h"

namespace tracelab::autodiff {

// tf.GradientTape: records the ops that depend on what it watches, eagerly or while tracing.
class Tape final : public Recorder {
 public:
  struct Options {
    // Whether gradient() may be asked while it records, and so be differentiated itself.
    bool persistent = false;
    // Whether it watches each variable that is read.
    bool watch_variables = true;
  };

  Tape(Differentiator& differentiator, Options options);
  ~Tape() override;
  Tape(const Tape&) = delete;
  Tape& operator=(const Tape&) = delete;

  // It sees the ops of the frame in which it was started.
  void start();
  void stop();

  void watch(const Operand& operand);
  // The handles of the variables that it watches, in order of first use.
  [[nodiscard]] const Operands& watched_variables() const { return variables_; }

  // A source that was not watched has no gradient, unless it is a target too.
  Gradients gradient(Query query);

  void record(const OpDef& op, const Attrs& attrs, std::span<const Operand> inputs,
              std::span<const Operand> outputs) override;
  GraphRef graph_to_run(const GraphRef& graph, std::span<const Operand> inputs) override;

 private:
  [[nodiscard]] bool watches(const Operand& operand) const;
  bool watches_any(std::span<const Operand> inputs);

  Differentiator& differentiator_;
  Runtime& runtime_;
  Options options_;
  std::deque<Step> steps_;
  std::set<Operand::Id> watched_;
  // The first outputs of nodes that may yet gain more, which are then watched as well.
  std::set<Operand::Id> growing_;
  Operands variables_;
};

// tf.gradients: differentiates the graph that is being traced, with no tape.
Gradients graph_gradients(Differentiator& differentiator, Query query, std::string_view name);

}  // namespace tracelab::autodiff
