#include "library/tensorflow/_function/graph_handle.h"
#include "graph/core_ops.h"

#include <array>
#include <map>

#include "formats/graph_def.h"
#include "library/tensorflow/_function/function.h"
#include "library/tensorflow/_function/message_view.h"
#include "trace/runtime.h"

namespace tracelab::library {
namespace {

// A live handle keeps its graph alive, so an address is only reused once the entry is dead.
struct GraphHandles {
  std::map<const Graph*, std::uint64_t> serials;
};

const Graph& held_graph(Args args) { return *args.self<GraphHandle>().graph; }

NodeId node_argument(Interpreter& py, Args args) {
  const std::int64_t id = to_index(py, args[1]);
  if (id < 0 || id >= std::ssize(held_graph(args).nodes)) fail(ErrorKind::Index, "No such node");
  return static_cast<NodeId>(id);
}

Value edge_list(Interpreter& py, std::span<const Output> edges) {
  auto pairs = py.make_list();
  for (const auto [node, index] : edges) {
    pairs->items.push_back(py.make_tuple({Value::integer(node), Value::integer(index)}));
  }
  return pairs;
}

Value node_list(Interpreter& py, std::span<const NodeId> ids) {
  auto numbers = py.make_list();
  for (const NodeId id : ids) numbers->items.push_back(Value::integer(id));
  return numbers;
}

Value describe_node(Interpreter& py, Args args) {
  const NodeId id = node_argument(py, args);
  const GraphRef& graph = args.self<GraphHandle>().graph;
  const Node& node = graph->nodes[id];
  Operands outputs;
  for (int i = 0; i < std::ssize(node.outputs); ++i) {
    outputs.emplace_back(runtime_of(py), graph, Output{id, i});
  }
  return py.make_tuple({py.make_str(node.name), py.make_str(std::string{node.op->name}),
                        edge_list(py, node.inputs), wrap_all(py, outputs)});
}

Value called_graphs(Interpreter& py, Args args) {
  auto graphs = py.make_list();
  for (const GraphRef& graph : library_of(held_graph(args))) {
    graphs->items.push_back(wrap_graph(py, graph));
  }
  return graphs;
}

constexpr auto kGraphHandleMembers = std::to_array<NativeDef>({
    {"__new__(cls, ...)",
     [](Interpreter&, Args) -> Value { unsupported("building a tf.Graph without tf.function"); }},
    {"@property _function_name(self)",
     [](Interpreter& py, Args args) -> Value { return py.make_str(held_graph(args).name); }},
    {"num_operations(self)",
     [](Interpreter&, Args args) { return Value::count(held_graph(args).nodes.size()); }},
    {"_node(self, id)", describe_node},
    {"_control_inputs(self, id)",
     [](Interpreter& py, Args args) {
       return node_list(py, held_graph(args).listed_control_inputs(node_argument(py, args)));
     }},
    {"_inputs(self)",
     [](Interpreter& py, Args args) { return node_list(py, held_graph(args).inputs); }},
    {"_outputs(self)",
     [](Interpreter& py, Args args) { return edge_list(py, held_graph(args).outputs); }},
    {"_control_outputs(self)",
     [](Interpreter& py, Args args) { return node_list(py, held_graph(args).control_outputs); }},
    {"_library(self)", called_graphs},
    {"_device(self, id)",
     [](Interpreter& py, Args args) -> Value {
       const Attrs& attrs = held_graph(args).nodes[node_argument(py, args)].attrs;
       const auto* device = std::get_if<std::string>(attrs.find(ops::kDeviceAttr));
       return py.make_str(device != nullptr ? *device : "");
     }},
    {"_node_def(self, id)",
     [](Interpreter& py, Args args) {
       return wrap_message(py, formats::node_def(held_graph(args), node_argument(py, args)));
     }},
    {"_function_def(self)",
     [](Interpreter& py, Args args) {
       return wrap_message(py, formats::function_def(held_graph(args)));
     }},
    {"as_graph_def(self, !from_version=None, !add_shapes=False)",
     [](Interpreter& py, Args args) {
       return wrap_message(py, formats::graph_def(held_graph(args)));
     }},
});

}  // namespace

constinit const TypeSpec GraphHandle::kType{.name = "tensorflow._function.native.GraphHandle",
                                            .flags = python::TypeFlags::Subclassable,
                                            .members = kGraphHandleMembers};

Value wrap_graph(Interpreter& py, const GraphRef& graph) {
  const Value cls = py.import_from("tensorflow._graph", "FuncGraph");
  std::uint64_t& serial = py.state<GraphHandles>().serials[graph.get()];
  if (Value known = py.find_watched(serial); !known.empty()) return known;
  Value handle = py.make_as<GraphHandle>(cls.cast<python::Type>(), graph);
  serial = py.watch(*handle.object());
  py.call_method(handle, "__init__");
  return handle;
}

Value wrap_operation(Interpreter& py, const GraphRef& graph, NodeId id) {
  return py.call_method(wrap_graph(py, graph), "_operation", {Value::integer(id)});
}

}  // namespace tracelab::library
