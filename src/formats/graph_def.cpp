#include "formats/graph_def.h"

#include <algorithm>
#include <set>
#include <string_view>
#include <utility>
#include <vector>

#include "base/text.h"
#include "formats/attr_values.h"
#include "formats/message_types.h"

namespace tracelab::formats {
namespace {

// The GraphDef version of TensorFlow 2.19.1, and the first that had function libraries.
constexpr int kProducerVersion = 2129;
constexpr int kLibraryVersion = 12;

// TensorFlow lists functions in the order of a hash table. Here they stand as they were traced,
// which the counter at the end of a name tells.
std::vector<GraphRef> in_tracing_order(std::vector<GraphRef> functions) {
  std::ranges::stable_sort(functions, {}, [](const GraphRef& function) {
    const std::string_view name = function->name;
    const std::string_view counter = name.substr(name.rfind('_') + 1);
    return std::pair{counter.size(), counter};
  });
  return functions;
}

}  // namespace

Message node_def(const Graph& graph, NodeId id) {
  const Node& node = graph.nodes[id];
  Message message{kNodeDefType};
  message.add_text("name", node.name);
  message.add_text("op", node.op->name);
  for (const Output input : node.inputs) {
    message.add_text("input",
                     input.index == 0 ? graph.nodes[input.node].name : graph.tensor_name(input));
  }
  std::set<std::string> controls;
  for (const NodeId input : graph.listed_control_inputs(id))
    controls.insert(graph.nodes[input].name);
  for (const std::string& name : controls) message.add_text("input", concat("^", name));
  write_node_attrs(message, graph, node);
  return message;
}

Message graph_def(const Graph& graph) {
  Message message{kGraphDefType};
  for (NodeId id = 0; std::cmp_less(id, graph.nodes.size()); ++id) {
    message.add_message("node") = node_def(graph, id);
  }
  const std::vector<GraphRef> functions = in_tracing_order(library_of(graph));
  if (!functions.empty()) {
    Message& library = message.add_message("library");
    for (const GraphRef& function : functions) {
      library.add_message("function") = function_def(*function);
    }
  }
  Message& versions = message.add_message("versions");
  versions.add_integer("producer", kProducerVersion);
  if (!functions.empty()) versions.add_integer("min_consumer", kLibraryVersion);
  return message;
}

std::string graph_def_text(const Graph& graph) { return to_text(graph_def(graph)); }

}  // namespace tracelab::formats
