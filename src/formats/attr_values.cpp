#include "formats/attr_values.h"

#include <algorithm>
#include <set>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "base/text.h"
#include "graph/core_ops.h"

namespace tracelab::formats {
namespace {

using std::string_view_literals::operator""sv;

// The serialized ConfigProto that every call carries: one CPU, no GPU, and soft placement.
constexpr std::string_view kCallConfig =
    "\n\007\n\003CPU\020\001\n\007\n\003GPU\020\0002\002J\0008\001\202\001\000\222\001\002J\000"sv;

void write_element(Message& message, const Tensor& tensor, std::int64_t index) {
  switch (const DType dtype = tensor.dtype()) {
    case DType::Float32: return message.add_real("float_val", tensor.number_at(index));
    case DType::Float64: return message.add_real("double_val", tensor.number_at(index));
    case DType::Float16: return message.add_integer("half_val", tensor.data<Half>()[index].bits);
    case DType::String: return message.add_text("string_val", tensor.data<std::string>()[index]);
    case DType::Bool:
    case DType::Int64:
    case DType::UInt32:
    case DType::UInt64:
      return message.add_integer(concat(name_of(dtype), "_val"), tensor.integer_at(index));
    default: return message.add_integer("int_val", tensor.integer_at(index));
  }
}

// A tensor that was made by repeating one value is written as that value.
void write_tensor(Message& message, const Tensor& tensor, bool is_repeated_value) {
  message.add_integer("dtype", static_cast<int>(tensor.dtype()));
  write_shape(message.add_message("tensor_shape"), tensor.shape());
  if (is_handle(tensor.dtype())) return;
  const std::int64_t count =
      is_repeated_value ? std::min<std::int64_t>(tensor.size(), 1) : tensor.size();
  if (count > 1 && is_numeric(tensor.dtype())) {
    message.add_text("tensor_content", {tensor.data<char>(), tensor.byte_size()});
    return;
  }
  for (std::int64_t index = 0; index < count; ++index) write_element(message, tensor, index);
}

// An AttrValue and its list name their fields alike.
struct AttrWriter {
  Message& message;

  void operator()(std::int64_t value) const { message.add_integer("i", value); }
  void operator()(float value) const { message.add_real("f", value); }
  void operator()(bool value) const { message.add_integer("b", value ? 1 : 0); }
  void operator()(const std::string& value) const { message.add_text("s", value); }
  void operator()(DType value) const { message.add_integer("type", static_cast<int>(value)); }
  void operator()(const PartialShape& value) const {
    write_shape(message.add_message("shape"), value);
  }
  void operator()(const Tensor& value) const {
    write_tensor(message.add_message("tensor"), value, false);
  }
  void operator()(const GraphRef& value) const {
    message.add_message("func").add_text("name", value->name);
  }
  void operator()(const OpaqueRef& /*host_function*/) const { message.add_text("s", "pyfunc"); }
  template <class T>
  void operator()(const std::vector<T>& values) const {
    const AttrWriter list{message.add_message("list")};
    for (const T& value : values) list(value);
  }
};

// A branch's inputs are those of its node after the one that picks it.
std::size_t first_argument(const Node& node) {
  return ops::is_if(*node.op) || ops::is_case(*node.op) ? 1 : 0;
}

// Whether anything that the node runs, at any depth, changes the resource at that input.
bool writes_resource(const Node& caller, std::size_t input) {
  std::set<const Node*> seen;
  for (std::vector<std::pair<const Node*, std::size_t>> pending{{&caller, input}};
       !pending.empty();) {
    const auto [node, position] = pending.back();
    pending.pop_back();
    const std::vector<GraphRef> functions = node->functions();
    if (functions.empty() && node->op->has(Trait::Stateful) && !node->op->has(Trait::ReadOnly)) {
      return true;
    }
    if (node->op->kernel != nullptr) continue;
    for (const GraphRef& function : functions) {
      const NodeId parameter = function->inputs[position - first_argument(*node)];
      if (!seen.insert(&function->nodes[parameter]).second) continue;
      for (const Node& user : function->nodes) {
        for (std::size_t index = 0; index < user.inputs.size(); ++index) {
          if (user.inputs[index].node == parameter) pending.emplace_back(&user, index);
        }
      }
    }
  }
  return false;
}

// What the importer of a model hangs on a node, such as its variable, exists only in memory.
bool is_live_state(const Attr& attr) {
  const auto* tensor = std::get_if<Tensor>(&attr.value);
  return attr.name.starts_with('_') && (std::holds_alternative<OpaqueRef>(attr.value) ||
                                        (tensor != nullptr && is_handle(tensor->dtype())));
}

// Whether an IdentityN passes on x * sigmoid(beta * x), x and beta.
bool is_swish(const Graph& graph, const Node& node) {
  const auto made_by = [&](Output value, std::string_view op) -> const Node* {
    return graph.nodes[value.node].op->name == op ? &graph.nodes[value.node] : nullptr;
  };
  const Node* product = node.inputs.size() == 3 ? made_by(node.inputs[0], "Mul") : nullptr;
  if (product == nullptr || product->inputs[0] != node.inputs[1]) return false;
  const Node* gate = made_by(product->inputs[1], "Sigmoid");
  const Node* scaled = gate != nullptr ? made_by(gate->inputs[0], "Mul") : nullptr;
  return scaled != nullptr && scaled->inputs == std::vector{node.inputs[2], node.inputs[1]};
}

Attrs with_runtime_attrs(const Graph& graph, const Node& node) {
  Attrs attrs = node.attrs;
  std::vector<std::int64_t> read_only;
  for (std::size_t index = 0; index < node.inputs.size(); ++index) {
    if (graph.spec(node.inputs[index]).dtype == DType::Resource && !writes_resource(node, index)) {
      read_only.push_back(static_cast<std::int64_t>(index));
    }
  }
  attrs.set("_read_only_resource_inputs", std::move(read_only));
  if (ops::is_call(*node.op)) {
    attrs.set("_collective_manager_ids", std::vector<std::int64_t>{});
    attrs.set("config_proto", std::string{kCallConfig});
  } else {
    attrs.set("_lower_using_switch_merge", true);
  }
  if (ops::is_while(*node.op)) {
    attrs.set("_num_original_outputs", static_cast<std::int64_t>(node.outputs.size()));
  }
  return attrs;
}

}  // namespace

void write_tensor_proto(Message& message, const Tensor& tensor) {
  write_tensor(message, tensor, false);
}

void write_shape(Message& message, const PartialShape& shape) {
  for (const std::int64_t dim : shape.dims()) message.add_message("dim").add_integer("size", dim);
  message.add_integer("unknown_rank", shape.has_rank() ? 0 : 1);
}

void write_attr_value(Message& message, const AttrValue& value) {
  std::visit(AttrWriter{message}, value);
}

void mark_lost_gradient(const Graph& graph, const Node& node, Attrs& attrs) {
  // That of tf.nn.silu only saves memory.
  if (!is_swish(graph, node)) attrs.set(kGradientAttr, std::string{kCustomGradient});
}

void write_node_attrs(Message& node_def, const Graph& graph, const Node& node) {
  const bool runs_functions = node.op->kernel == nullptr && !node.is(ops::kPlaceholder);
  const bool is_repeated_value = node.attrs.find(ops::kRepeatedValueAttr) != nullptr;
  if (node.attrs.find(ops::kDeviceAttr) != nullptr) {
    node_def.add_text("device", node.attrs.get<std::string>(ops::kDeviceAttr));
  }
  Attrs attrs = runs_functions ? with_runtime_attrs(graph, node) : node.attrs;
  if (attrs.find(kGradientAttr) != nullptr) mark_lost_gradient(graph, node, attrs);
  for (const Attr& attr : attrs) {
    if (attr.name == ops::kRepeatedValueAttr || attr.name == ops::kDeviceAttr) continue;
    if (is_live_state(attr)) continue;
    Message& value = node_def.add_entry("attr", attr.name);
    if (const auto* tensor = std::get_if<Tensor>(&attr.value)) {
      write_tensor(value.add_message("tensor"), *tensor, is_repeated_value);
    } else {
      write_attr_value(value, attr.value);
    }
  }
}

}  // namespace tracelab::formats
