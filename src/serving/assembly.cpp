#include "serving/assembly.h"

#include <algorithm>
#include <map>
#include <memory>
#include <span>
#include <unordered_map>
#include <utility>

#include "base/error.h"
#include "graph/core_ops.h"
#include "ops/variables.h"
#include "serving/item_order.h"
#include "serving/node_checks.h"
#include "serving/node_def.h"
#include "serving/node_maker.h"
#include "serving/ops/registry.h"

namespace tracelab::serving {
namespace {

// A variable of TensorFlow 1 is a tensor that changes in place, and so is an Identity of it. Here
// it is a handle that is marked as a reference, and whatever needs the value reads it just before.
struct Wire {
  Output output;
  bool is_reference = false;
};

struct Parameter {
  TensorSpec spec;
  bool is_reference = false;
};

// Makes the graph of one cut.
class Assembler {
 public:
  Assembler(const Outline& outline, Referents& referents, std::string name)
      : items_{outline.items}, outline_{outline}, referents_{referents}, maker_{graph_, referents} {
    graph_.name = std::move(name);
  }

  // The last `passed_on` results stay references, if they are.
  GraphRef assemble(const Cut& cut, std::span<const Parameter> parameters,
                    std::span<const DType> result_dtypes = {}, std::size_t passed_on = 0) && {
    for (std::size_t index = 0; index < cut.feeds.size(); ++index) {
      const Output feed = cut.feeds[index];
      const std::string& name = items_[feed.node].name;
      const NodeId input = maker_.add_input(feed.index == 0 ? name : concat(name, "_", feed.index),
                                            parameters[index].spec);
      fed_[feed] = {{input, 0}, parameters[index].is_reference};
    }
    const auto order = item_order(items_, cut);
    if (!order) fail(ErrorKind::InvalidArgument, "The graph ", graph_.name, " has a cycle.");
    for (const NodeId id : *order) made_[id] = make(items_[id]);

    for (std::size_t index = 0; index < cut.fetches.size(); ++index) {
      const Output fetch = cut.fetches[index];
      const bool is_passed_on = index + passed_on >= cut.fetches.size();
      graph_.outputs.push_back(is_passed_on
                                   ? wire_of(fetch).output
                                   : value_of(wire_of(fetch), items_[fetch.node].name, {}));
      if (!result_dtypes.empty()) maker_.learn_dtype(graph_.outputs.back(), result_dtypes[index]);
    }
    list_effects(cut);
    return std::make_shared<const Graph>(std::move(graph_));
  }

 private:
  struct Made {
    std::vector<Wire> outputs;
    // What to wait for, for the item to have run.
    NodeId node = -1;
  };

  Wire wire_of(Output output) {
    if (const auto fed = fed_.find(output); fed != fed_.end()) return fed->second;
    const std::vector<Wire>& outputs = made_[output.node].outputs;
    if (output.index < std::ssize(outputs)) return outputs[output.index];
    fail(ErrorKind::InvalidArgument, "The node '", items_[output.node].name, "' has no output ",
         output.index, ": it has ", outputs.size(), ".");
  }

  // Feeds are there from the start.
  std::vector<NodeId> awaited(std::span<const NodeId> items) {
    std::vector<NodeId> nodes;
    for (const NodeId id : items) {
      if (made_[id].node >= std::ssize(graph_.inputs)) nodes.push_back(made_[id].node);
    }
    std::ranges::sort(nodes);
    nodes.erase(std::ranges::unique(nodes).begin(), nodes.end());
    return nodes;
  }

  Output value_of(Wire wire, std::string_view reader, std::vector<NodeId> controls) {
    const TensorSpec* held = graph_.spec(wire.output).content();
    if (!wire.is_reference || held == nullptr) return wire.output;
    Node read{.name = concat(reader, "/ReadVariableOp_", graph_.nodes.size()),
              .inputs = {wire.output},
              .control_inputs = std::move(controls)};
    return {maker_.add(std::move(read), ops::kReadVariableOp, {{"dtype", held->dtype}}), 0};
  }

  Made outputs_of(NodeId id) {
    Made made{.node = id};
    const Node& node = graph_.nodes[id];
    for (int index = 0; index < std::ssize(node.outputs); ++index) {
      made.outputs.push_back({{id, index}, gives_reference(*node.op)});
    }
    return made;
  }

  Made make(const Item& item) {
    Node node{.name = item.name, .control_inputs = awaited(item.controls)};
    switch (item.kind) {
      case Item::Kind::Alias: return make_alias(std::move(node), item);
      case Item::Kind::If: return make_if(std::move(node), item);
      case Item::Kind::While: return make_while(std::move(node), item);
      case Item::Kind::Number:
        return outputs_of(
            maker_.add(std::move(node), ops::kConst,
                       {{"value", Tensor::scalar(item.number)}, {"dtype", DType::Int32}}));
      default: return make_defined(std::move(node), item);
    }
  }

  Made make_defined(Node node, const Item& item) {
    if (item.op == "Identity" && item.inputs.size() == 1 && wire_of(item.inputs[0]).is_reference) {
      return make_alias(std::move(node), item);
    }
    const OpDef* op = find_model_op(item.op);
    for (const Output input : item.inputs) {
      if (is_back_edge(items_, item, input)) continue;
      const bool keeps_reference = node.inputs.empty() && op != nullptr && takes_reference(*op);
      const Wire wire = wire_of(input);
      node.inputs.push_back(keeps_reference || !wire.is_reference
                                ? wire.output
                                : value_of(wire, item.name, node.control_inputs));
    }
    return outputs_of(maker_.add_defined(std::move(node), item));
  }

  Made make_alias(Node node, const Item& item) {
    Made made;
    for (const Output input : item.inputs) made.outputs.push_back(wire_of(input));
    Wire& first = made.outputs.front();
    if (!first.is_reference) {
      const std::int64_t type = attr_of(*item.definition, "T").integer("type");
      if (type != 0) maker_.learn_dtype(first.output, dtype_standing_for(type));
    }
    if (!node.control_inputs.empty()) {
      node.inputs = {first.output};
      first.output = {maker_.add(std::move(node), ops::kIdentity), 0};
    }
    made.node = first.output.node;
    if (item.op == "Switch") made.outputs.push_back(made.outputs.front());
    return made;
  }

  Parameter pass(Node& node, Output input) {
    const Wire wire = wire_of(input);
    node.inputs.push_back(wire.output);
    return {graph_.spec(wire.output), wire.is_reference};
  }

  // Scopes nest only so deeply, and so does this.
  Assembler inner(const Item& item, std::string_view role) {
    std::string name = concat(graph_.name, "_", item.name, "_", role);
    std::ranges::replace(name, '/', '_');
    return {outline_, referents_, std::move(name)};
  }

  Made make_if(Node node, const Item& item) {
    node.inputs = {value_of(wire_of(item.inputs[0]), item.name, node.control_inputs)};
    maker_.learn_dtype(node.inputs[0], DType::Bool);
    std::vector<Parameter> parameters;
    for (const Output input : std::span{item.inputs}.subspan(1)) {
      parameters.push_back(pass(node, input));
    }
    const GraphRef if_true = inner(item, "true").assemble(item.bodies[0], parameters);
    const std::vector<DType> dtypes = dtypes_at(*if_true, if_true->outputs);
    const GraphRef if_false = inner(item, "false").assemble(item.bodies[1], parameters, dtypes);
    return outputs_of(
        maker_.add(std::move(node), ops::kStatelessIf,
                   {{"then_branch", if_true}, {"else_branch", if_false}, {"Tout", dtypes}}));
  }

  // The file does not say which shapes stay the same from one iteration to the next.
  Made make_while(Node node, const Item& item) {
    const Cut& body = item.bodies[1];
    std::vector<Parameter> parameters;
    std::vector<PartialShape> shapes;
    std::vector<DType> dtypes;
    std::size_t captures = 0;
    for (std::size_t index = 0; index < item.inputs.size(); ++index) {
      if (body.fetches[index] == body.feeds[index]) {
        parameters.push_back(pass(node, item.inputs[index]));
        ++captures;
      } else {
        node.inputs.push_back(
            value_of(wire_of(item.inputs[index]), item.name, node.control_inputs));
        parameters.push_back({{.dtype = graph_.spec(node.inputs.back()).dtype}});
      }
      shapes.push_back(parameters.back().spec.shape);
      dtypes.push_back(parameters.back().spec.dtype);
    }
    const DType truth = DType::Bool;
    return outputs_of(
        maker_.add(std::move(node), ops::kStatelessWhile,
                   {{"cond", inner(item, "cond").assemble(item.bodies[0], parameters, {&truth, 1})},
                    {"body", inner(item, "body").assemble(body, parameters, dtypes, captures)},
                    {"output_shapes", std::move(shapes)}}));
  }

  // All that the cut reaches runs, even if the optimizer finds that no result needs it.
  void list_effects(const Cut& cut) {
    const std::vector<NodeId> targets = awaited(cut.targets);
    for (NodeId id = 0; id < std::ssize(graph_.nodes); ++id) {
      const OpDef& op = *graph_.nodes[id].op;
      if (has_effect(op) || std::ranges::binary_search(targets, id)) {
        graph_.control_outputs.push_back(id);
      }
    }
  }

  static bool has_effect(const OpDef& op) {
    return op.has(Trait::Stateful) && !op.has(Trait::ReadOnly) && !op.has(Trait::Unordered);
  }

  std::span<const Item> items_;
  const Outline& outline_;
  Referents& referents_;
  Graph graph_;
  NodeMaker maker_;
  std::map<Output, Wire> fed_;
  std::unordered_map<NodeId, Made> made_;
};

}  // namespace

GraphRef assemble(const Outline& outline, Referents& referents) {
  std::vector<Parameter> parameters;
  parameters.reserve(outline.inputs.size());
  for (const TensorSpec& spec : outline.inputs) parameters.push_back({spec});
  return Assembler{outline, referents, outline.name}.assemble(outline.whole, parameters,
                                                              outline.result_dtypes);
}

}  // namespace tracelab::serving
