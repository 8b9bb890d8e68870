#include "trace/runtime.h"

#include <ranges>
#include <utility>

#include "base/budget.h"
#include "base/clock.h"
#include "base/error.h"
#include "base/scope_exit.h"
#include "execute/execution.h"
#include "graph/core_ops.h"
#include "trace/out_of_scope.h"

namespace tracelab {
namespace {

constexpr std::int64_t kStepsBetweenChecks = 100'000;

}  // namespace

Runtime::Runtime(ThreadPool& pool, report::Sink& sink, RuntimeOptions options)
    : pool_{pool}, sink_{sink}, options_{std::move(options)}, eager_{*this}, frames_(1) {}

Runtime::~Runtime() = default;

Operands Runtime::apply(const OpDef& op, std::span<const Operand> inputs, Attrs attrs,
                        std::string_view name) {
  GraphBuilder* building = builder();
  if (building == nullptr) {
    Operands outputs = apply_eagerly(op, inputs, attrs);
    record(op, attrs, inputs, outputs);
    return outputs;
  }
  Operands outputs = building->add(op, inputs, std::move(attrs), name);
  if (!recorders().empty())
    record(op, Attrs{building->graph()->nodes.back().attrs}, inputs, outputs);
  return outputs;
}

Operands Runtime::apply_eagerly(const OpDef& op, std::span<const Operand> inputs, Attrs& attrs) {
  Tensors values;
  values.reserve(inputs.size());
  for (const Operand& input : inputs) {
    if (input.is_symbolic()) fail_out_of_scope(*this, ErrorKind::Type, input);
    values.push_back(input.value());
  }
  const Span span = op.has(Trait::CallerThread) ? user_span() : Span{};
  Tensors results = ops::is_call(op) ? run(attrs.get<GraphRef>("f"), std::move(values))
                                     : eager_.run(op, attrs, std::move(values), span);
  Operands outputs;
  outputs.reserve(results.size());
  for (Tensor& result : results) outputs.push_back(eager(std::move(result)));
  return outputs;
}

Operand Runtime::constant(Tensor value, std::string_view name) {
  if (builder() == nullptr) return eager(std::move(value));
  const DType dtype = value.dtype();
  return builder()->add(ops::kConst, {}, {{"value", std::move(value)}, {"dtype", dtype}}, name)[0];
}

Operand Runtime::eager(Tensor value) { return {*this, std::move(value), next_serial_++}; }

Operand Runtime::capture(const Operand& operand, std::string_view name) {
  if (builder() == nullptr) {
    if (operand.is_symbolic()) fail_out_of_scope(*this, ErrorKind::Type, operand);
    return operand;
  }
  return builder()->capture(operand, name);
}

Operand Runtime::origin_of(Operand operand) const {
  for (const Frame& frame : frames_ | std::views::reverse) {
    if (frame.builder == nullptr || frame.builder->graph() != operand.graph()) continue;
    if (Operand outer = frame.builder->captured_by(operand.output())) operand = std::move(outer);
  }
  return operand;
}

std::string Runtime::enter_name_scope(std::string_view name) {
  if (builder() != nullptr) return builder()->enter_name_scope(name);
  std::string& scope = frames_.back().eager_name_scope;
  const bool is_whole = name.empty() || name.ends_with('/');
  return std::exchange(scope, is_whole ? std::string{name} : concat(scope, name, "/"));
}

void Runtime::leave_name_scope(std::string outer) {
  if (builder() != nullptr) {
    builder()->leave_name_scope(std::move(outer));
  } else {
    frames_.back().eager_name_scope = std::move(outer);
  }
}

const std::string& Runtime::name_scope() const {
  return builder() != nullptr ? builder()->name_scope() : frames_.back().eager_name_scope;
}

GraphBuilder& Runtime::begin_graph(std::string name, GraphKind kind) {
  std::string scope = kind == GraphKind::ControlFlow ? name_scope() : "";
  auto inner = std::make_unique<GraphBuilder>(*this, std::move(name), kind, std::move(scope));
  if (builder() != nullptr) inner->seeds.of_graph = builder()->seeds.of_graph;
  if (builder() != nullptr && kind == GraphKind::ControlFlow) inner->device = builder()->device;
  frames_.push_back({.builder = std::move(inner)});
  ++graph_frames_;
  return *builder();
}

std::unique_ptr<GraphBuilder> Runtime::end_graph() {
  if (builder() == nullptr) fail(ErrorKind::Runtime, "A tf.init_scope was left open");
  std::unique_ptr<GraphBuilder> ended = std::move(frames_.back().builder);
  frames_.pop_back();
  --graph_frames_;
  if (builder() != nullptr) builder()->enclose(*ended);
  return ended;
}

void Runtime::begin_eager() { frames_.push_back({.eager_name_scope = name_scope()}); }

void Runtime::end_eager() {
  if (builder() == nullptr && frames_.size() > 1) frames_.pop_back();
}

void Runtime::unwind_to(std::size_t depth) {
  while (frames_.size() > std::max<std::size_t>(depth, 1)) {
    if (builder() != nullptr) {
      end_graph();
    } else {
      end_eager();
    }
  }
}

void Runtime::remove_recorder(Recorder& recorder) {
  for (Frame& frame : frames_) std::erase(frame.recorders, &recorder);
}

void Runtime::record(const OpDef& op, const Attrs& attrs, std::span<const Operand> inputs,
                     std::span<const Operand> outputs) {
  for (Recorder* recorder : recorders()) recorder->record(op, attrs, inputs, outputs);
}

void Runtime::print(std::string_view text, report::Stream stream, Span span) {
  sink_.print(text, stream, running_graphs_ > 0 ? report::Origin::Graph : report::Origin::Eager,
              span);
}

void Runtime::reset_kernel_state() {
  eager_.reset_state();
  ++kernel_resets_;
}

Execution Runtime::start(std::shared_ptr<const Plan> plan, Tensors inputs) {
  plan->begin_epoch(kernel_resets_);
  return {std::move(plan), std::move(inputs), *this, options_.record_timeline ? &sink_ : nullptr,
          started_};
}

double Runtime::microseconds() const {
  return std::chrono::duration<double, std::micro>{Clock::now() - started_}.count();
}

bool Runtime::advance(Execution& execution, std::int64_t& fuel) {
  ++running_graphs_;
  const ScopeExit stopped{[this] { --running_graphs_; }};
  return execution.advance(fuel);
}

void Runtime::run_to_end(FunctionRef<bool(std::int64_t&)> advance) const {
  const DepthGuard guard;
  for (bool done = false; !done;) {
    std::int64_t fuel = kStepsBetweenChecks;
    done = advance(fuel);
    on_steps(kStepsBetweenChecks - fuel);
  }
}

std::shared_ptr<const Plan> Runtime::kept_plan(const GraphRef& graph) {
  if (std::exchange(planned_with_, options_.optimizer) != options_.optimizer) run_plans_.clear();
  auto known = run_plans_.find(graph);
  if (known == run_plans_.end()) {
    std::erase_if(run_plans_, [](const auto& entry) { return entry.first.expired(); });
    known = run_plans_.emplace(graph, std::make_shared<Plan>(optimize(graph, planned_with_).graph))
                .first;
  }
  return known->second;
}

Tensors Runtime::run(const GraphRef& graph, Tensors inputs) {
  // Not by start(): an iterator that is under way goes on with its random numbers after set_seed.
  Execution execution{kept_plan(graph), std::move(inputs), *this,
                      options_.record_timeline ? &sink_ : nullptr, started_};
  run_to_end([&](std::int64_t& fuel) { return advance(execution, fuel); });
  return execution.take_results();
}

void Runtime::forget_graphs() {
  unwind_to(0);
  traced_graphs_.clear();
  run_plans_.clear();
  eager_.reset_state();
}

void Runtime::keep_trace(report::TraceId id, TracedGraph graph) {
  traced_graphs_[id] = std::move(graph);
}

void Runtime::keep_backward(const GraphRef& forward, const GraphRef& backward) {
  for (auto& [id, traced] : traced_graphs_) {
    if (traced.graph != forward || traced.backward != nullptr) continue;
    traced.backward = backward;
    sink_.edit_trace(id).has_backward = true;
  }
}

const TracedGraph& Runtime::traced_graph(report::TraceId id) const {
  const auto found = traced_graphs_.find(id);
  if (found == traced_graphs_.end()) fail(ErrorKind::Value, "There is no trace with the id ", id);
  return found->second;
}

}  // namespace tracelab
