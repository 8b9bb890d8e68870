#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/clock.h"
#include "base/function_ref.h"
#include "graph/context.h"
#include "graph/host.h"
#include "optimize/optimizer.h"
#include "report/sink.h"
#include "trace/eager_executor.h"
#include "trace/graph_builder.h"

namespace tracelab {

class Execution;
class Plan;

// Sees each op that is applied while it is active: a gradient tape.
class Recorder {
 public:
  virtual ~Recorder() = default;
  // The inputs are as the caller gave them, before any capture.
  virtual void record(const OpDef& op, const Attrs& attrs, std::span<const Operand> inputs,
                      std::span<const Operand> outputs) = 0;
  // Asked before an eager call: a graph to run in its place, with more outputs after its own; or
  // null.
  virtual GraphRef graph_to_run(const GraphRef& graph, std::span<const Operand> inputs) = 0;
};

struct RuntimeOptions {
  // Overrides what the program says, by function name; "*" stands for every function.
  std::map<std::string, bool> reduce_retracing;
  // Function names, each with the embedder's source for an input signature to use instead.
  std::vector<std::pair<std::string, std::string>> input_signatures;
  bool run_functions_eagerly = false;
  bool record_timeline = false;
  OptimizerOptions optimizer;
};

struct TracedGraph {
  GraphRef graph;
  std::size_t capture_count = 0;
  // Of the first gradient that was taken through it, or null.
  GraphRef backward;
};

// All the TensorFlow state of one program. Ops go to the innermost of a stack of frames, each of
// which either runs them or builds a graph.
class Runtime final : public Context, public Host {
 public:
  Runtime(ThreadPool& pool, report::Sink& sink, RuntimeOptions options = {});
  ~Runtime() override;
  Runtime(const Runtime&) = delete;
  Runtime& operator=(const Runtime&) = delete;

  Operands apply(const OpDef& op, std::span<const Operand> inputs, Attrs attrs = {},
                 std::string_view name = {}) override;
  Operand constant(Tensor value, std::string_view name = {}) override;
  std::string enter_name_scope(std::string_view name) override;
  void leave_name_scope(std::string outer) override;
  [[nodiscard]] const std::string& name_scope() const override;

  ThreadPool& pool() override { return pool_; }
  void print(std::string_view text, report::Stream stream, Span span) override;
  Tensors run(const GraphRef& graph, Tensors inputs) override;
  void count_steps(std::int64_t steps) override { on_steps(steps); }

  // An eager operand, even while tracing.
  Operand eager(Tensor value);
  // The operand as the innermost frame must see it: captured under `name` while tracing. Eagerly,
  // a symbolic operand is a TypeError.
  Operand capture(const Operand& operand, std::string_view name = {});
  // What the operand stands for outside every graph that captured it: for a captured variable's
  // placeholder, the eager handle.
  [[nodiscard]] Operand origin_of(Operand operand) const;

  // The caller runs a function's body between these two, and then finishes or drops the builder.
  GraphBuilder& begin_graph(std::string name, GraphKind kind = GraphKind::Function);
  std::unique_ptr<GraphBuilder> end_graph();
  // Ops run at once between these two, as under tf.init_scope.
  void begin_eager();
  void end_eager();
  // For leaving, after an error, the frames that were begun since depth() was taken.
  [[nodiscard]] std::size_t depth() const { return frames_.size(); }
  void unwind_to(std::size_t depth);
  // Null when ops run eagerly.
  [[nodiscard]] GraphBuilder* builder() const { return frames_.back().builder.get(); }
  // Whether any frame builds a graph, even under an init scope.
  [[nodiscard]] bool is_tracing() const { return graph_frames_ > 0; }

  // A recorder sees the ops of the frame in which it was added.
  void add_recorder(Recorder& recorder) { frames_.back().recorders.push_back(&recorder); }
  void remove_recorder(Recorder& recorder);
  [[nodiscard]] const std::vector<Recorder*>& recorders() const { return frames_.back().recorders; }
  void record(const OpDef& op, const Attrs& attrs, std::span<const Operand> inputs,
              std::span<const Operand> outputs);

  // The optimized graph, planned, and kept for as long as the graph lives.
  [[nodiscard]] std::shared_ptr<const Plan> kept_plan(const GraphRef& graph);
  // A run of a plan, which is recorded if the options ask for a timeline.
  [[nodiscard]] Execution start(std::shared_ptr<const Plan> plan, Tensors inputs);
  // Execution::advance, with what it prints marked as a graph's.
  bool advance(Execution& execution, std::int64_t& fuel);
  // Runs something that has advance(fuel) to its end.
  void run_to_end(FunctionRef<bool(std::int64_t&)> advance) const;
  // Restarts the seeded random ops, eager and in functions, as tf.random.set_seed does.
  void reset_kernel_state();
  // For the numbers that end TensorFlow's function names.
  std::int64_t next_uid() { return next_uid_++; }

  // The graph of each trace in the report.
  void keep_trace(report::TraceId id, TracedGraph graph);
  // Does nothing unless `forward` is one of these.
  void keep_backward(const GraphRef& forward, const GraphRef& backward);
  [[nodiscard]] const TracedGraph& traced_graph(report::TraceId id) const;
  // Lets go of every graph, and so of the embedder's objects that graphs hold.
  void forget_graphs();

  // Since the program began, as the timeline counts. Any thread may ask.
  [[nodiscard]] double microseconds() const;

  report::Sink& sink() { return sink_; }
  RuntimeOptions& options() { return options_; }

  // The embedder's line that is running now, for new nodes, calls and eager errors.
  std::function<Span()> user_span = [] { return Span{}; };
  // What the embedder's running code calls a tensor, for errors; empty if it has no name for it.
  std::function<std::string(const Operand&)> user_name = [](const Operand&) { return ""; };
  // Called now and then by run(), which cannot pause, with the steps taken. It may throw a Halt.
  std::function<void(std::int64_t)> on_steps = [](std::int64_t) {};

 private:
  struct Frame {
    // Null in an eager frame.
    std::unique_ptr<GraphBuilder> builder;
    std::string eager_name_scope;
    std::vector<Recorder*> recorders;
  };

  Operands apply_eagerly(const OpDef& op, std::span<const Operand> inputs, Attrs& attrs);

  ThreadPool& pool_;
  report::Sink& sink_;
  RuntimeOptions options_;
  EagerExecutor eager_;
  std::vector<Frame> frames_;
  Clock::time_point started_ = Clock::now();
  int graph_frames_ = 0;
  int running_graphs_ = 0;
  std::uint64_t next_serial_ = 1;
  std::int64_t next_uid_ = 1;
  std::int64_t kernel_resets_ = 0;
  std::map<report::TraceId, TracedGraph> traced_graphs_;
  std::map<std::weak_ptr<const Graph>, std::shared_ptr<const Plan>, std::owner_less<>> run_plans_;
  OptimizerOptions planned_with_;
};

}  // namespace tracelab
