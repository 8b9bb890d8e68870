#include "trace/graph_builder.h"

#include <algorithm>
#include <utility>

#include "base/budget.h"
#include "base/error.h"
#include "graph/core_ops.h"
#include "graph/op_schema.h"
#include "graph/shape_context.h"
#include "trace/call_shapes.h"
#include "trace/out_of_scope.h"
#include "trace/runtime.h"
#include "trace/state_order.h"

namespace tracelab {
namespace {

constexpr std::int64_t kLargestCapturedConst = 128;

void check_node_name(std::string_view name) {
  const auto allowed = [](char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') ||
           std::string_view{"_.\\/>-"}.contains(c);
  };
  if (!std::ranges::all_of(name, allowed)) {
    fail(ErrorKind::Value, "'", name,
         "' cannot name a node or scope: use letters, digits and the characters _ . / > -");
  }
}

std::vector<TensorSpec> infer_while_tracing(const Graph& graph, const Node& node) {
  try {
    std::vector<TensorSpec> specs = ShapeContext::infer(graph, node);
    if (!ops::is_call(*node.op)) return specs;
    std::vector<PartialShape> shapes = shapes_of_call(graph, node);
    for (std::size_t i = 0; i < specs.size(); ++i) specs[i].shape = std::move(shapes[i]);
    return specs;
  } catch (Error& error) {
    if (error.kind == ErrorKind::InvalidArgument) error.kind = ErrorKind::Value;
    throw;
  }
}

}  // namespace

GraphBuilder::GraphBuilder(Runtime& runtime, std::string name, GraphKind kind,
                           std::string name_scope)
    : runtime_{runtime},
      kind_{kind},
      graph_{std::make_shared<Graph>()},
      name_scope_{std::move(name_scope)} {
  graph_->name = std::move(name);
}

Operand GraphBuilder::operand(Output output) const { return {runtime_, graph_, output}; }

Operand GraphBuilder::add_placeholder(const TensorSpec& spec, std::string_view name) {
  Attrs attrs{{"dtype", spec.dtype}, {"shape", spec.shape}};
  if (!name.empty()) attrs.set("_user_specified_name", std::string{name});
  Operand placeholder = add(ops::kPlaceholder, {}, std::move(attrs), name)[0];
  graph_->nodes.back().outputs[0] = spec;
  return placeholder;
}

void GraphBuilder::add_placeholder_for(const Operand& handle, std::string_view name) {
  if (capture_inputs_.contains(handle.id())) return;
  const NodeId placeholder = add_placeholder(handle.spec(), name).output().node;
  capture_inputs_[handle.id()] = placeholder;
  variable_arguments_[placeholder] = handle;
}

void GraphBuilder::add_argument(const Operand& placeholder) {
  const auto place = graph_->inputs.begin() + static_cast<std::ptrdiff_t>(argument_count_++);
  graph_->inputs.insert(place, placeholder.output().node);
  // The running line is the caller's, which is no part of the function.
  graph_->nodes[placeholder.output().node].spans.clear();
}

Operands GraphBuilder::add(const OpDef& op, std::span<const Operand> inputs, Attrs attrs,
                           std::string_view name) {
  const std::int64_t limit = current_budgets().graph_nodes;
  if (std::ssize(graph_->nodes) >= limit) exceed_budget("graphNodes", limit);

  std::vector<DType> dtypes;
  for (const Operand& input : inputs) dtypes.push_back(input.dtype());
  op.schema().complete(attrs, dtypes);

  Node node{.op = &op, .attrs = std::move(attrs)};
  node.name = name.ends_with('/') ? std::string{name.substr(0, name.size() - 1)}
                                  : unique_name(name.empty() ? op.name : name);
  node.inputs = capture_inputs(node, inputs);
  if (&op != &ops::kPlaceholder) {
    if (!device.empty()) node.attrs.set(ops::kDeviceAttr, device);
    const auto waits = [&](Output input) { return input.node >= controlled_from; };
    for (const NodeId earlier : control_inputs) {
      if (std::ranges::none_of(node.inputs, waits) &&
          !std::ranges::contains(node.inputs, earlier, &Output::node)) {
        node.control_inputs.push_back(earlier);
      }
    }
  }
  node.outputs = infer_while_tracing(*graph_, node);
  if (const Span span = runtime_.user_span(); span.known()) node.spans = {span};

  const auto id = static_cast<NodeId>(graph_->nodes.size());
  Operands outputs;
  for (int i = 0; i < std::ssize(node.outputs); ++i) outputs.push_back(operand({id, i}));
  graph_->nodes.push_back(std::move(node));
  return outputs;
}

// An eager input is named after the argument that it fills, within the node's own scope: "mul/y".
std::vector<Output> GraphBuilder::capture_inputs(const Node& node,
                                                 std::span<const Operand> inputs) {
  std::vector<Output> edges;
  for (const ArgSchema& arg : node.op->schema().inputs()) {
    for (int i = 0, length = arg.length(node.attrs); i < length; ++i) {
      const Operand& input = inputs[edges.size()];
      if (input.graph() == graph_) {
        edges.push_back(input.output());
        continue;
      }
      const NameScope scope{runtime_, node.name + "/"};
      const std::string name = arg.is_list() ? concat(arg.name, "_", i) : std::string{arg.name};
      edges.push_back(capture(input, input.is_symbolic() ? "" : name).output());
    }
  }
  return edges;
}

Operand GraphBuilder::add_result(const Operand& result) {
  Operand identity = add(ops::kIdentity, {&result, 1}, {}, {})[0];
  Node& node = graph_->nodes.back();
  node.spans = graph_->nodes[node.inputs[0].node].spans;
  graph_->outputs.push_back(identity.output());
  return identity;
}

void GraphBuilder::refine_shape(const Operand& operand, const PartialShape& shape) {
  const auto merged = operand.shape().merged_with(shape);
  if (!merged) {
    fail(ErrorKind::Value, "A tensor of shape ", to_string(operand.shape()),
         " cannot have the shape ", to_string(shape));
  }
  if (operand.graph() == graph_) {
    graph_->nodes[operand.output().node].outputs[operand.output().index].shape = *merged;
  }
}

Operand GraphBuilder::capture(const Operand& operand, std::string_view name) {
  if (operand.graph() == graph_) return operand;
  if (const auto known = capture_inputs_.find(operand.id()); known != capture_inputs_.end()) {
    return this->operand({known->second});
  }
  if (operand.is_symbolic() && enclosed_.contains(operand.graph())) {
    fail_out_of_scope(runtime_, ErrorKind::InaccessibleTensor, operand);
  }

  std::string input_name{name};
  if (name.empty()) {
    input_name = operand.is_symbolic() ? operand.node().name : concat(runtime_.next_uid());
  }
  const bool is_small_value = !operand.is_symbolic() && !is_handle(operand.dtype()) &&
                              operand.value().size() <= kLargestCapturedConst;
  Operand input = is_small_value
                      ? add(ops::kConst, {},
                            {{"value", operand.value()}, {"dtype", operand.dtype()}}, input_name)[0]
                      : add_placeholder(operand.spec(), input_name);
  add_capture(operand, input.output().node);
  return input;
}

void GraphBuilder::add_capture(const Operand& operand, NodeId input) {
  captures_.push_back(operand);
  capture_inputs_[operand.id()] = input;
  graph_->inputs.push_back(input);
}

Operand GraphBuilder::captured_by(Output input) const {
  if (const auto found = variable_arguments_.find(input.node); found != variable_arguments_.end()) {
    return found->second;
  }
  const auto first_capture = graph_->inputs.begin() + static_cast<std::ptrdiff_t>(argument_count_);
  const auto found = std::find(first_capture, graph_->inputs.end(), input.node);
  return found == graph_->inputs.end() ? Operand{} : captures_[found - first_capture];
}

void GraphBuilder::enclose(GraphBuilder& inner) {
  enclosed_.merge(inner.enclosed_);
  enclosed_.insert(inner.graph_);
}

void GraphBuilder::finish() {
  order_stateful_ops(*graph_);
  if (graph_->outputs.empty() || graph_->control_outputs.empty()) return;
  graph_->completion = static_cast<NodeId>(graph_->nodes.size());
  graph_->nodes.push_back(
      {.op = &ops::kNoOp, .name = unique_name("NoOp"), .control_inputs = graph_->control_outputs});
}

void GraphBuilder::ignore_capture(const Operand& operand, const TensorSpec& spec,
                                  std::string_view name) {
  if (capture_inputs_.contains(operand.id())) return;
  add(ops::kPlaceholder, {}, {{"dtype", spec.dtype}, {"shape", spec.shape}}, name);
  graph_->nodes.back().outputs[0] = spec;
  add_capture(operand, static_cast<NodeId>(graph_->nodes.size() - 1));
}

void GraphBuilder::reorder_captures(const Operands& order) {
  captures_ = order;
  graph_->inputs.resize(argument_count_);
  for (const Operand& operand : order) graph_->inputs.push_back(capture_inputs_.at(operand.id()));
}

void GraphBuilder::return_captures() {
  for (const NodeId input : std::span{graph_->inputs}.subspan(argument_count_)) {
    graph_->outputs.push_back({input});
  }
}

std::string GraphBuilder::enter_name_scope(std::string_view name) {
  std::string scope =
      name.empty() || name.ends_with('/') ? std::string{name} : unique_name(name) + "/";
  return std::exchange(name_scope_, std::move(scope));
}

std::string GraphBuilder::unique_name(std::string_view name) {
  check_node_name(name);
  std::string full_name = concat(name_scope_, name);
  const std::string key = ascii_lower(full_name);
  std::int32_t suffix = name_uses_[key]++;
  if (suffix == 0) return full_name;
  while (!name_uses_.try_emplace(concat(key, "_", suffix), 1).second) ++suffix;
  return concat(full_name, "_", suffix);
}

}  // namespace tracelab
