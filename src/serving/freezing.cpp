#include "serving/freezing.h"

#include <algorithm>
#include <map>
#include <memory>
#include <utility>
#include <vector>

#include "base/budget.h"
#include "base/error.h"
#include "graph/core_ops.h"
#include "graph/op_schema.h"
#include "graph/variable.h"
#include "ops/gathering.h"
#include "ops/shapes.h"
#include "optimize/optimizer.h"
#include "serving/node_functions.h"

namespace tracelab::serving {
namespace freezing {
namespace {

// Each op that only reads a variable, with the one that does the same to a value.
constexpr std::pair<std::string_view, const OpDef*> kOpsOnValues[] = {
    {"Identity", &ops::kIdentity},         {"ReadVariableOp", &ops::kIdentity},
    {"VariableShape", &ops::kShape},       {"ResourceGather", &ops::kGatherV2},
    {"ResourceGatherNd", &ops::kGatherNd},
};

void turn_into_constant(Node& node, const Tensor& value) {
  node.op = &ops::kConst;
  node.attrs = {{"dtype", value.dtype()}, {"value", value}};
  node.outputs = {value.spec()};
}

void turn_into_input(Node& node, const TensorSpec& spec) {
  node.attrs.set("dtype", spec.dtype);
  node.attrs.set("shape", spec.shape);
  node.outputs = {spec};
}

// Gives the node another op, with those of its attributes that still apply and are not inferred.
void change_op(Node& node, const OpDef& op, std::span<const TensorSpec> inputs) {
  Attrs attrs;
  for (const Attr& attr : node.attrs) {
    const AttrSchema* schema = op.schema().find_attr(attr.name);
    if (schema != nullptr && !schema->inferred) attrs.set(attr.name, attr.value);
  }
  std::vector<DType> dtypes;
  for (const TensorSpec& input : inputs) dtypes.push_back(input.dtype);
  op.schema().complete(attrs, dtypes);
  node.op = &op;
  node.attrs = std::move(attrs);
}

const OpDef& control_op_for(const Node& node) {
  const bool has_state = std::ranges::any_of(
      node.functions(), [](const GraphRef& each) { return is_stateful(*each); });
  if (ops::is_if(*node.op)) return has_state ? ops::kIf : ops::kStatelessIf;
  if (ops::is_case(*node.op)) return has_state ? ops::kCase : ops::kStatelessCase;
  if (ops::is_while(*node.op)) return has_state ? ops::kWhile : ops::kStatelessWhile;
  return has_state ? ops::kStatefulPartitionedCall : ops::kPartitionedCall;
}

// Wherever a variable's handle flowed, its value flows instead.
class Freezer {
 public:
  explicit Freezer(std::string suffix) : suffix_{std::move(suffix)} {}

  // `edited` is `graph`, except that some of its sources give values where they gave handles.
  Graph propagate(const Graph& graph, const Graph& edited) {
    const DepthGuard guard;
    Graph frozen;
    frozen.name = graph.name + suffix_;
    std::vector<NodeId> ids;
    for (Node node : edited.nodes) {
      bool takes_variable = false;
      for (Output& input : node.inputs) {
        const DType before = graph.spec(input).dtype;
        input.node = ids[input.node];
        takes_variable = takes_variable || frozen.spec(input).dtype != before;
      }
      for (NodeId& input : node.control_inputs) input = ids[input];
      if (takes_variable) take_values(frozen, node);
      ids.push_back(static_cast<NodeId>(frozen.nodes.size()));
      frozen.nodes.push_back(std::move(node));
    }
    for (const NodeId id : edited.inputs) frozen.inputs.push_back(ids[id]);
    for (const auto [id, index] : edited.outputs) frozen.outputs.push_back({ids[id], index});
    for (const NodeId id : edited.control_outputs) {
      if (frozen.nodes[ids[id]].op->has(Trait::Stateful)) frozen.control_outputs.push_back(ids[id]);
    }
    return frozen;
  }

 private:
  void take_values(Graph& frozen, Node& node) {
    if (node.op->name == "ResourceGather") {
      Node axis{.name = node.name + "/axis"};
      const auto batch_dims = static_cast<std::int32_t>(node.attrs.get<std::int64_t>("batch_dims"));
      turn_into_constant(axis, Tensor::scalar(batch_dims));
      node.inputs.push_back({.node = static_cast<NodeId>(frozen.nodes.size())});
      frozen.nodes.push_back(std::move(axis));
    }
    std::vector<TensorSpec> inputs;
    inputs.reserve(node.inputs.size());
    for (const Output input : node.inputs) inputs.push_back(frozen.spec(input));

    const OpDef& op = *node.op;
    if (ops::is_call(op) || ops::is_while(op) || ops::is_if(op) || ops::is_case(op)) {
      return pass_values(node, inputs);
    }
    for (const auto& [on_variable, on_value] : kOpsOnValues) {
      if (op.name != on_variable) continue;
      change_op(node, *on_value, inputs);
      if (node.is(ops::kIdentity)) node.outputs = {inputs[0]};
      return;
    }
    throw Error{ErrorKind::Value,
                concat("The graph cannot be frozen: its node '", node.name, "' (", op.name,
                       ") needs a variable, and would get a constant"),
                "Freeze a function that only reads its variables, such as a model's inference."};
  }

  void pass_values(Node& node, std::span<const TensorSpec> inputs) {
    replace_functions_of(node, [&](const GraphRef& function) {
      return on_values(function, inputs.last(function->inputs.size()));
    });
    change_op(node, control_op_for(node), inputs);

    const bool is_loop = ops::is_while(*node.op);
    const GraphRef body = is_loop ? node.attrs.get<GraphRef>("body") : node.functions()[0];
    std::vector<DType> dtypes;
    std::vector<PartialShape> shapes;
    for (std::size_t index = 0; index < node.outputs.size(); ++index) {
      TensorSpec& output = node.outputs[index];
      if (output.dtype == DType::Resource) output = body->spec(body->outputs[index]);
      dtypes.push_back(output.dtype);
      shapes.push_back(output.shape);
    }
    if (!is_loop) node.attrs.set("Tout", std::move(dtypes));
    if (!ops::is_call(*node.op)) node.attrs.set("output_shapes", std::move(shapes));
  }

  GraphRef on_values(const GraphRef& function, std::span<const TensorSpec> arguments) {
    if (const auto known = frozen_.find(function); known != frozen_.end()) return known->second;
    Graph edited = *function;
    for (std::size_t index = 0; index < arguments.size(); ++index) {
      Node& input = edited.nodes[edited.inputs[index]];
      if (input.outputs[0].dtype != arguments[index].dtype)
        turn_into_input(input, arguments[index]);
    }
    return frozen_[function] = std::make_shared<Graph>(propagate(*function, edited));
  }

  std::string suffix_;
  std::map<GraphRef, GraphRef> frozen_;
};

// Spells out the edge that a trace only implies. It points backwards until the nodes are reordered.
void await_completion(Graph& graph) {
  if (graph.nodes.empty() || !graph.nodes.back().is(ops::kNoOp)) return;
  const std::vector<NodeId> awaited = graph.nodes.back().control_inputs;
  for (const Output output : graph.outputs) {
    Node& result = graph.nodes[output.node];
    if (result.is(ops::kIdentity) &&
        std::ranges::all_of(awaited, [&](NodeId id) { return id < output.node; })) {
      result.control_inputs = {static_cast<NodeId>(graph.nodes.size() - 1)};
    }
  }
}

// As TensorFlow copies a graph: the arguments, the other nodes without inputs, and then the rest,
// each group in the reverse of a walk back from the results.
std::vector<NodeId> copying_order(const Graph& graph) {
  const auto sources_of = [&](NodeId id) {
    std::vector<NodeId> sources;
    for (const Output input : graph.nodes[id].inputs) sources.push_back(input.node);
    for (const NodeId input : graph.nodes[id].control_inputs) sources.push_back(input);
    return sources;
  };
  std::vector<int> readers(graph.nodes.size());
  for (const NodeId input : graph.inputs) ++readers[input];
  for (NodeId id = 0; id < std::ssize(readers); ++id) {
    for (const NodeId source : sources_of(id)) ++readers[source];
  }
  std::vector<NodeId> pending;
  for (NodeId id = 0; id < std::ssize(readers); ++id) {
    if (readers[id] == 0) pending.push_back(id);
  }
  std::vector<NodeId> constants;
  std::vector<NodeId> others;
  while (!pending.empty()) {
    const NodeId id = pending.back();
    pending.pop_back();
    const std::vector<NodeId> sources = sources_of(id);
    (sources.empty() ? constants : others).push_back(id);
    for (const NodeId source : sources) {
      if (--readers[source] == 0) pending.push_back(source);
    }
  }
  std::vector<NodeId> order{graph.inputs.begin(), graph.inputs.end()};
  order.insert(order.end(), constants.rbegin(), constants.rend());
  order.insert(order.end(), others.rbegin(), others.rend());
  return order;
}

Graph reordered(Graph graph, const std::vector<NodeId>& order) {
  std::vector<NodeId> places(order.size());
  for (NodeId place = 0; place < std::ssize(order); ++place) places[order[place]] = place;
  const Graph original = graph;
  for (NodeId id = 0; id < std::ssize(order); ++id) {
    Node& node = graph.nodes[places[id]] = original.nodes[id];
    for (Output& input : node.inputs) input.node = places[input.node];
    for (NodeId& input : node.control_inputs) input = places[input];
  }
  for (NodeId& input : graph.inputs) input = places[input];
  for (Output& output : graph.outputs) output.node = places[output.node];
  for (NodeId& output : graph.control_outputs) output = places[output];
  return graph;
}

Tensor present_value(const Tensor& capture) {
  if (!is_handle(capture.dtype())) return capture;
  const auto* variable = capture.held<VariableState>();
  if (variable == nullptr) unsupported("freezing a graph that uses a table or a dataset");
  if (!variable->value) {
    fail(ErrorKind::FailedPrecondition, "The variable ", variable->name, " has no value yet");
  }
  return variable->value;
}

}  // namespace
}  // namespace freezing

GraphRef freeze(const GraphRef& graph, std::span<const Tensor> captures,
                const std::string& suffix) {
  OptimizerOptions only_inlining;
  only_inlining.disable_all();
  only_inlining.set_enabled("function_optimization", true);
  const GraphRef inlined = optimize(graph, only_inlining).graph;

  Graph edited = *inlined;
  const std::size_t argument_count = edited.inputs.size() - captures.size();
  for (std::size_t index = 0; index < captures.size(); ++index) {
    freezing::turn_into_constant(edited.nodes[edited.inputs[argument_count + index]],
                                 freezing::present_value(captures[index]));
  }
  edited.inputs.resize(argument_count);
  Graph frozen = freezing::Freezer{suffix}.propagate(*inlined, edited);
  // Effects must keep their order.
  if (is_stateful(frozen)) return std::make_shared<Graph>(frozen);
  freezing::await_completion(frozen);
  return std::make_shared<Graph>(freezing::reordered(frozen, freezing::copying_order(frozen)));
}

}  // namespace tracelab::serving
