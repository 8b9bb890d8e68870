#include <algorithm>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "base/text.h"
#include "formats/attr_values.h"
#include "formats/graph_def.h"
#include "formats/message_types.h"
#include "graph/op_schema.h"

namespace tracelab::formats {
namespace {

void write_handle_data(Message& argument, const TensorSpec& spec) {
  if (spec.dtype != DType::Resource || spec.content() == nullptr) return;
  Message& data = argument.add_message("handle_data");
  data.add_integer("dtype", static_cast<int>(spec.content()->dtype));
  write_shape(data.add_message("shape"), spec.content()->shape);
}

// Inside a function, an argument's name is in lower case, and an edge names the op's output.
class FunctionWriter {
 public:
  FunctionWriter(const Graph& graph, bool keeps_shapes)
      : graph_{graph},
        keeps_shapes_{keeps_shapes},
        names_(graph.nodes.size()),
        is_input_(graph.nodes.size()) {
    for (const Output output : graph.outputs) result_names_.push_back(argument_name(output.node));
    for (const NodeId input : graph.inputs) {
      names_[input] = argument_name(input);
      is_input_[input] = 1;
    }
    for (std::size_t id = 0; id < names_.size(); ++id) {
      if (is_input_[id] == 0) names_[id] = unique(graph.nodes[id].name);
    }
  }

  [[nodiscard]] Message write() const {
    Message function{kFunctionDefType};
    write_signature(function.add_message("signature"));
    for (std::size_t id = 0; id < names_.size(); ++id) {
      if (is_input_[id] == 0) write_node(function.add_message("node_def"), static_cast<NodeId>(id));
    }
    const auto add_pair = [&](std::string_view map, std::string_view key, std::string_view value) {
      Message& entry = function.add_message(map);
      entry.add_text("key", key);
      entry.add_text("value", value);
    };
    for (std::size_t index = 0; index < result_names_.size(); ++index) {
      add_pair("ret", result_names_[index], edge_name(graph_.outputs[index]));
    }
    function.add_entry("attr", "_construction_context").add_text("s", "kEagerRuntime");
    for (const NodeId id : graph_.control_outputs) add_pair("control_ret", names_[id], names_[id]);
    for (std::size_t index = 0; index < graph_.inputs.size(); ++index) {
      write_argument_attrs(function, index);
    }
    return function;
  }

 private:
  std::string unique(const std::string& wanted) {
    std::string name = wanted;
    while (!taken_.try_emplace(name).second) name = concat(wanted, "_", taken_[wanted]++);
    return name;
  }

  std::string argument_name(NodeId id) {
    const auto is_letter = [](char c) { return c >= 'a' && c <= 'z'; };
    std::string name = ascii_lower(graph_.nodes[id].name);
    std::ranges::replace_if(
        name, [&](char c) { return !is_letter(c) && (c < '0' || c > '9'); }, '_');
    name.erase(name.begin(), std::ranges::find_if(name, is_letter));
    return unique(name.empty() ? "unknown" : name);
  }

  [[nodiscard]] std::string edge_name(Output output) const {
    const Node& node = graph_.nodes[output.node];
    if (is_input_[output.node] != 0) return names_[output.node];
    const ArgSchema* argument = node.op->schema().outputs().data();
    for (; output.index >= argument->length(node.attrs); ++argument) {
      output.index -= argument->length(node.attrs);
    }
    return concat(names_[output.node], ":", argument->name, ":", output.index);
  }

  void write_signature(Message& signature) const {
    const auto add_argument = [&](std::string_view list, std::string_view name, Output value) {
      Message& argument = signature.add_message(list);
      argument.add_text("name", name);
      argument.add_integer("type", static_cast<int>(graph_.spec(value).dtype));
      if (keeps_shapes_) write_handle_data(argument, graph_.spec(value));
    };
    signature.add_text("name", graph_.name);
    for (const NodeId input : graph_.inputs) add_argument("input_arg", names_[input], {input, 0});
    for (std::size_t index = 0; index < result_names_.size(); ++index) {
      add_argument("output_arg", result_names_[index], graph_.outputs[index]);
    }
    signature.add_integer("is_stateful", is_stateful(graph_) ? 1 : 0);
    std::set<std::string> controls;
    for (const NodeId id : graph_.control_outputs) controls.insert(names_[id]);
    for (const std::string& name : controls) signature.add_text("control_output", name);
  }

  void write_node(Message& message, NodeId id) const {
    const Node& node = graph_.nodes[id];
    message.add_text("name", names_[id]);
    message.add_text("op", node.op->name);
    for (const Output input : node.inputs) message.add_text("input", edge_name(input));
    std::set<std::string> controls;
    for (const NodeId input : graph_.listed_control_inputs(id)) controls.insert(names_[input]);
    for (const std::string& name : controls) message.add_text("input", concat("^", name));
    write_node_attrs(message, graph_, node);
    if (!keeps_shapes_ || node.attrs.find("_output_shapes") != nullptr) return;
    std::vector<PartialShape> shapes;
    shapes.reserve(node.outputs.size());
    for (const TensorSpec& output : node.outputs) shapes.push_back(output.shape);
    write_attr_value(message.add_entry("attr", "_output_shapes"), shapes);
  }

  void write_argument_attrs(Message& function, std::size_t index) const {
    const Node& input = graph_.nodes[graph_.inputs[index]];
    const AttrValue* name = input.attrs.find("_user_specified_name");
    const bool has_shape = input.outputs[0].dtype != DType::Resource;
    if (name == nullptr && !has_shape) return;
    Message& entry = function.add_message("arg_attr");
    entry.add_integer("key", static_cast<std::int64_t>(index));
    Message& attrs = entry.add_message("value");
    if (name != nullptr) write_attr_value(attrs.add_entry("attr", "_user_specified_name"), *name);
    if (has_shape) {
      write_attr_value(attrs.add_entry("attr", "_output_shapes"),
                       std::vector<PartialShape>{input.outputs[0].shape});
    }
  }

  const Graph& graph_;
  bool keeps_shapes_;
  std::vector<std::string> names_;
  std::vector<char> is_input_;
  std::vector<std::string> result_names_;
  // Each name in use, with the next suffix to try for it.
  std::unordered_map<std::string, int> taken_;
};

}  // namespace

Message function_def(const Graph& graph) { return FunctionWriter{graph, false}.write(); }

Message saved_function_def(const Graph& graph) { return FunctionWriter{graph, true}.write(); }

}  // namespace tracelab::formats
