#include "trace/control_flow.h"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "base/error.h"
#include "graph/core_ops.h"
#include "ops/elementwise.h"
#include "ops/shapes.h"
#include "trace/runtime.h"
#include "trace/state_order.h"

namespace tracelab {
namespace {

// A While's inputs begin with these two.
constexpr std::size_t kCounter = 0;
constexpr std::size_t kMaximum = 1;
constexpr std::size_t kFirstLoopVariable = 2;

Operand squeezed_predicate(const Operand& predicate) {
  return predicate.shape().rank() == 0 ? predicate : apply(ops::kSqueeze, {predicate});
}

Operand int32_constant(Runtime& runtime, std::int32_t value, std::string_view name) {
  return runtime.constant(Tensor::scalar(value), name);
}

Attrs control_flow_attrs(std::span<const GraphRef> graphs, int first_input) {
  return {{"_lower_using_switch_merge", true},
          {"_read_only_resource_inputs", read_only_resource_inputs(graphs, first_input)}};
}

bool any_is_stateful(std::span<const GraphRef> graphs) {
  return std::ranges::any_of(graphs, [](const GraphRef& graph) { return is_stateful(*graph); });
}

}  // namespace

OpenStatement::OpenStatement(Runtime& runtime, std::string_view name)
    : runtime_{runtime},
      depth_{runtime.depth()},
      outer_scope_{runtime.enter_name_scope(name)},
      scope_{runtime.name_scope()} {}

void OpenStatement::abandon() {
  if (!outer_scope_) return;
  runtime_.unwind_to(depth_);
  runtime_.leave_name_scope(*std::exchange(outer_scope_, std::nullopt));
}

std::string OpenStatement::function_name(std::string_view role) const {
  std::string name = concat(scope_, role, "_", runtime_.next_uid());
  std::ranges::replace(name, '/', '_');
  return name;
}

std::unique_ptr<GraphBuilder> OpenStatement::end_graph(std::span<const Operand> results) {
  for (const Operand& result : results) runtime_.builder()->add_result(result);
  std::unique_ptr<GraphBuilder> builder = runtime_.end_graph();
  builder->finish();
  return builder;
}

Operands OpenStatement::add_node(const OpDef& op, std::span<const Operand> inputs, Attrs attrs) {
  return runtime_.apply(op, inputs, std::move(attrs), scope_);
}

BranchBuilder::BranchBuilder(Runtime& runtime, Kind kind, const Operand& selector,
                             std::string_view name)
    : OpenStatement{runtime, name}, kind_{kind} {
  selector_ = runtime.capture(selector);
  if (kind == Kind::If) selector_ = squeezed_predicate(selector_);
}

void BranchBuilder::begin_branch() {
  const std::string role = kind_ == Kind::Case ? concat("branch", branches_.size())
                           : branches_.empty() ? "true"
                                               : "false";
  runtime_.begin_graph(function_name(role), GraphKind::ControlFlow);
}

void BranchBuilder::end_branch(std::span<const Operand> results) {
  branches_.push_back(end_graph(results));
}

void BranchBuilder::check_results_agree() const {
  const Graph& first = *branches_.front()->graph();
  for (const auto& branch : branches_) {
    const Graph& other = *branch->graph();
    if (other.outputs.size() != first.outputs.size()) {
      fail(ErrorKind::Type, "One branch gives ", first.outputs.size(), " tensors, and another ",
           other.outputs.size());
    }
    for (std::size_t i = 0; i < first.outputs.size(); ++i) {
      const DType expected = first.spec(first.outputs[i]).dtype;
      const DType given = other.spec(other.outputs[i]).dtype;
      if (given == expected) continue;
      throw Error{ErrorKind::Type,
                  concat("Result ", i, " is ", name_of(expected), " in one branch, and ",
                         name_of(given), " in another"),
                  "Give it one dtype in every branch, with tf.cast if need be."};
    }
  }
}

// Gives every branch the captures of all, and returns these.
Operands BranchBuilder::share_captures() {
  Operands shared;
  std::set<Operand::Id> seen;
  for (const auto& branch : branches_) {
    for (const Operand& capture : branch->captures()) {
      if (seen.insert(capture.id()).second) shared.push_back(capture);
    }
  }
  for (const auto& branch : branches_) {
    for (const Operand& capture : shared) branch->ignore_capture(capture, capture.spec(), {});
    branch->reorder_captures(shared);
  }
  return shared;
}

Operands BranchBuilder::finish() {
  check_results_agree();
  Operands inputs = share_captures();
  inputs.insert(inputs.begin(), selector_);

  std::vector<GraphRef> graphs;
  graphs.reserve(branches_.size());
  for (const auto& branch : branches_) graphs.push_back(branch->graph());
  std::vector<DType> dtypes;
  std::vector<PartialShape> shapes;
  for (std::size_t i = 0; i < graphs[0]->outputs.size(); ++i) {
    TensorSpec spec = graphs[0]->spec(graphs[0]->outputs[i]);
    for (const GraphRef& graph : graphs)
      spec = spec.common_supertype(graph->spec(graph->outputs[i]));
    dtypes.push_back(spec.dtype);
    shapes.push_back(spec.shape);
  }

  Attrs attrs = control_flow_attrs(graphs, 1);
  attrs.set("Tout", std::move(dtypes));
  attrs.set("output_shapes", std::move(shapes));
  const bool stateful = any_is_stateful(graphs);
  const OpDef* op = stateful ? &ops::kCase : &ops::kStatelessCase;
  if (kind_ == Kind::If) {
    op = stateful ? &ops::kIf : &ops::kStatelessIf;
    attrs.set("then_branch", graphs[0]);
    attrs.set("else_branch", graphs[1]);
  } else {
    attrs.set("branches", std::move(graphs));
  }

  Operands outputs = add_node(*op, inputs, std::move(attrs));
  for (Operand& output : outputs) output = apply(ops::kIdentity, {output});
  abandon();
  return outputs;
}

WhileBuilder::WhileBuilder(Runtime& runtime, Operands initial_values, const Options& options)
    : OpenStatement{runtime, options.name},
      has_maximum_{options.maximum_iterations},
      parallel_iterations_{options.parallel_iterations},
      condition_name_{function_name("cond")},
      body_name_{function_name("body")},
      initial_values_{std::move(initial_values)} {
  Operand maximum = options.maximum_iterations;
  if (!maximum.is_symbolic()) {
    maximum = runtime.constant(has_maximum_ ? maximum.value() : Tensor::scalar<std::int32_t>(-1),
                               "maximum_iterations");
  }
  const Operand counter = int32_constant(runtime, 0, "loop_counter");
  initial_values_.insert(initial_values_.begin(), {counter, maximum});
  for (const Operand& value : initial_values_) specs_.push_back(value.spec());
  for (std::size_t i = 0; i < options.shape_invariants.size(); ++i) {
    specs_.at(kFirstLoopVariable + i).shape = options.shape_invariants[i];
  }
}

Operands WhileBuilder::begin_graph(const std::string& name) {
  GraphBuilder& builder = runtime_.begin_graph(name, GraphKind::ControlFlow);
  placeholders_.clear();
  for (std::size_t i = 0; i < specs_.size(); ++i) {
    const std::string placeholder_name =
        i < kFirstLoopVariable ? initial_values_[i].node().name : "";
    placeholders_.push_back(builder.add_placeholder(specs_[i], placeholder_name));
    builder.add_argument(placeholders_.back());
  }
  return {placeholders_.begin() + kFirstLoopVariable, placeholders_.end()};
}

Operands WhileBuilder::begin_condition() { return begin_graph(condition_name_); }

void WhileBuilder::end_condition(Operand predicate) {
  predicate = squeezed_predicate(predicate);
  if (has_maximum_) {
    const Operand within = apply(ops::kLess, {placeholders_[kCounter], placeholders_[kMaximum]});
    predicate = apply(ops::kLogicalAnd, {within, predicate});
  }
  condition_ = end_graph({&predicate, 1});
}

Operands WhileBuilder::begin_body() {
  Operands variables = begin_graph(body_name_);
  for (const Operand& capture : condition_->captures()) runtime_.capture(capture);
  return variables;
}

void WhileBuilder::end_body(std::span<const Operand> next_values) {
  Operands results;
  {
    const NameScope scope{runtime_, "add"};
    const Operand one = int32_constant(runtime_, 1, "y");
    results = {apply(ops::kAddV2, {placeholders_[kCounter], one}, {}, scope.name()),
               placeholders_[kMaximum]};
  }
  results.insert(results.end(), next_values.begin(), next_values.end());
  body_ = end_graph(results);
}

void WhileBuilder::check_body() const {
  const Graph& body = *body_->graph();
  if (body.outputs.size() != specs_.size()) {
    fail(ErrorKind::Value, "The loop has ", specs_.size() - kFirstLoopVariable,
         " variables, but its body gives ", body.outputs.size() - kFirstLoopVariable);
  }
  for (std::size_t i = kFirstLoopVariable; i < specs_.size(); ++i) {
    const TensorSpec& next = body.spec(body.outputs[i]);
    const std::string variable = concat("Loop variable ", i - kFirstLoopVariable);
    for (const PartialShape& shape : {initial_values_[i].shape(), next.shape}) {
      if (shape.is_subtype_of(specs_[i].shape)) continue;
      throw Error{ErrorKind::Value,
                  concat(variable, " must keep the shape ", to_string(specs_[i].shape),
                         ", but takes the shape ", to_string(shape)),
                  "Give it a shape invariant with None for the dimensions that change."};
    }
    if (next.dtype == specs_[i].dtype) continue;
    throw Error{ErrorKind::Type,
                concat(variable, " starts as ", name_of(specs_[i].dtype), ", but is ",
                       name_of(next.dtype), " after one iteration"),
                "Start it with the dtype that the body gives it."};
  }
}

Operands WhileBuilder::finish() {
  check_body();
  body_->return_captures();
  Operands inputs = initial_values_;
  std::vector<PartialShape> shapes;
  shapes.reserve(specs_.size());
  for (const TensorSpec& spec : specs_) shapes.push_back(spec.shape);
  const std::size_t condition_captures = condition_->captures().size();
  for (std::size_t i = 0; i < body_->captures().size(); ++i) {
    const Operand& capture = body_->captures()[i];
    inputs.push_back(capture);
    shapes.push_back(capture.shape());
    if (i < condition_captures) continue;
    condition_->ignore_capture(
        capture, {.dtype = capture.dtype()},
        concat(condition_name_, "___redundant_placeholder", i - condition_captures));
  }

  const std::array graphs{condition_->graph(), body_->graph()};
  Attrs attrs = control_flow_attrs(graphs, 0);
  attrs.set("cond", graphs[0]);
  attrs.set("body", graphs[1]);
  attrs.set("output_shapes", std::move(shapes));
  attrs.set("parallel_iterations", parallel_iterations_);
  attrs.set("_num_original_outputs", std::ssize(inputs));
  Operands outputs =
      add_node(any_is_stateful(graphs) ? ops::kWhile : ops::kStatelessWhile, inputs, attrs);
  abandon();
  outputs.resize(specs_.size());
  outputs.erase(outputs.begin(), outputs.begin() + kFirstLoopVariable);
  return outputs;
}

}  // namespace tracelab
