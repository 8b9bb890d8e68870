#include "serving/outliner.h"

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <unordered_map>
#include <utility>

#include "base/error.h"
#include "formats/tensor_proto.h"
#include "serving/node_def.h"
#include "serving/ops/registry.h"

namespace tracelab::serving {
namespace {

// Of an op that Tracelab does not know, only the edges tell how many outputs it has.
constexpr int kMostUnknownOutputs = 1 << 16;

class Outliner {
 public:
  explicit Outliner(const NodeIndex& nodes) : nodes_{nodes} {}

  void add_argument(std::string_view tensor, TensorSpec spec) {
    const EdgeName edge{tensor};
    const Output output{static_cast<NodeId>(outline_.items.size()), 0};
    if (!arguments_.emplace(std::pair{edge.node, edge.index}, output).second) {
      fail(ErrorKind::InvalidArgument, "The tensor '", tensor, "' is fed twice.");
    }
    outline_.items.push_back(
        {.kind = Item::Kind::Argument,
         .name = edge.index == 0 ? concat(edge.node) : concat(edge.node, "_", edge.index)});
    outline_.whole.feeds.push_back(output);
    outline_.inputs.push_back(std::move(spec));
  }

  void add_fetch(std::string_view tensor) {
    outline_.whole.fetches.push_back(output_named(EdgeName{tensor}));
  }
  void add_target(std::string_view node) {
    outline_.whole.targets.push_back(awaited_item(EdgeName{node}.node));
  }

  // The items serve as the work list: each one's inputs may add more.
  Outline finish() && {
    for (std::size_t id = 0; id < outline_.items.size(); ++id) {
      if (outline_.items[id].definition != nullptr) connect(id);
    }
    return std::move(outline_);
  }

 private:
  void connect(std::size_t id) {
    for (const formats::Field& input : outline_.items[id].definition->values("input")) {
      const EdgeName edge{input.text};
      if (nodes_.find(edge.node) == nullptr && !arguments_.contains({edge.node, edge.index})) {
        fail(ErrorKind::InvalidArgument, "The node '", outline_.items[id].name, "' has the input '",
             input.text, "', which is not in the graph.");
      }
      if (edge.is_control) {
        const NodeId awaited = awaited_item(edge.node);
        outline_.items[id].controls.push_back(awaited);
      } else {
        const Output output = output_named(edge);
        outline_.items[id].inputs.push_back(output);
      }
    }
  }

  NodeId item_named(std::string_view name) {
    const formats::Message& node = nodes_.at(name);
    const auto [entry, is_new] = ids_.emplace(&node, static_cast<NodeId>(outline_.items.size()));
    if (is_new) {
      outline_.items.push_back(
          {.name = concat(name), .definition = &node, .op = current_op_name(node.text("op"))});
    }
    return entry->second;
  }

  // Any other node still runs for those that wait for it, even if its value is fed.
  NodeId awaited_item(std::string_view name) {
    const auto fed = arguments_.find({name, 0});
    if (fed == arguments_.end()) return item_named(name);
    const formats::Message* node = nodes_.find(name);
    return node == nullptr || is_placeholder(*node) ? fed->second.node : item_named(name);
  }

  Output output_named(const EdgeName& edge) {
    if (const auto fed = arguments_.find({edge.node, edge.index}); fed != arguments_.end()) {
      return fed->second;
    }
    if (edge.index >= kMostUnknownOutputs) {
      fail(ErrorKind::InvalidArgument, "The node '", edge.node, "' has no output ", edge.index,
           ".");
    }
    const NodeId id = item_named(edge.node);
    Item& item = outline_.items[id];
    const int index = edge.argument.empty() ? edge.index : flat_index(item, id, edge);
    item.outputs_read = std::max(item.outputs_read, index + 1);
    return {id, index};
  }

  int flat_index(const Item& item, NodeId id, const EdgeName& edge) {
    const OpDef* op = find_model_op(item.op);
    if (op == nullptr) {
      const auto key = std::tuple{id, edge.argument, edge.index};
      return unknown_outputs_.emplace(key, item.outputs_read).first->second;
    }
    // An op's old spelling may have another name for its only output.
    const auto arguments = op->schema().outputs();
    int first = 0;
    for (const ArgSchema& argument : arguments) {
      if (argument.name == edge.argument || arguments.size() == 1) return first + edge.index;
      first += static_cast<int>(argument_types(*item.definition, argument).size());
    }
    fail(ErrorKind::InvalidArgument, "The node '", edge.node, "' has no output '", edge.argument,
         "'.");
  }

  const NodeIndex& nodes_;
  Outline outline_;
  std::map<std::pair<std::string_view, int>, Output> arguments_;
  std::unordered_map<const formats::Message*, NodeId> ids_;
  // They are numbered as they are met.
  std::map<std::tuple<NodeId, std::string_view, int>, int> unknown_outputs_;
};

// Variant, where neither the node nor the caller tells.
DType fed_dtype(const formats::Message& node, const EdgeName& edge, std::optional<DType> given) {
  const auto types = output_types(node);
  if (!types) return given.value_or(DType::Variant);
  if (edge.index >= std::ssize(*types)) {
    fail(ErrorKind::InvalidArgument, "The node '", edge.node, "' has no output ", edge.index, ".");
  }
  return dtype_standing_for((*types)[edge.index]);
}

std::vector<TensorSpec> argument_specs(const formats::Message& function) {
  std::vector<TensorSpec> specs;
  for (const formats::Field& argument : function.message("signature").values("input_arg")) {
    const DType dtype = dtype_standing_for(argument.message.integer("type"));
    std::vector<TensorSpec> held;
    for (const formats::Field& data : argument.message.values("handle_data")) {
      held.push_back({.dtype = dtype_standing_for(data.message.integer("dtype")),
                      .shape = formats::read_shape(data.message.message("shape"))});
    }
    const bool is_known_handle = dtype == DType::Resource && !held.empty();
    specs.push_back(is_known_handle ? TensorSpec::handle(dtype, std::move(held))
                                    : TensorSpec{.dtype = dtype});
  }
  // For a handle, some versions give the shape of what it holds here.
  const auto set_shape = [&](std::uint64_t index, const formats::Field& shape) {
    if (index >= specs.size() || is_handle(specs[index].dtype)) return;
    specs[index].shape = formats::read_shape(shape.message);
  };
  std::uint64_t index = 0;
  for (const auto& shape : attr_of(function, "_input_shapes").message("list").values("shape")) {
    set_shape(index++, shape);
  }
  for (const formats::Field& entry : function.values("arg_attr")) {
    const formats::Message& shapes = attr_of(entry.message.message("value"), "_output_shapes");
    for (const formats::Field& shape : shapes.message("list").values("shape")) {
      set_shape(entry.message.integer("key"), shape);
    }
  }
  return specs;
}

}  // namespace

Outline outline_request(const NodeIndex& nodes, std::int64_t producer, const Request& request,
                        std::span<const DType> feed_dtypes) {
  Outliner outliner{nodes};
  for (std::size_t index = 0; index < request.feeds.size(); ++index) {
    const EdgeName edge{request.feeds[index]};
    const formats::Message& node = nodes.at(edge.node);
    const auto given =
        index < feed_dtypes.size() ? std::optional{feed_dtypes[index]} : std::nullopt;
    TensorSpec spec{.dtype = fed_dtype(node, edge, given)};
    if (is_placeholder(node)) spec.shape = placeholder_shape(node, producer);
    outliner.add_argument(request.feeds[index], std::move(spec));
  }
  for (const std::string& fetch : request.fetches) outliner.add_fetch(fetch);
  for (const std::string& target : request.targets) outliner.add_target(target);
  return std::move(outliner).finish();
}

Outline outline_function(const formats::Message& function) {
  const formats::Message& signature = function.message("signature");
  const NodeIndex nodes{function.values("node_def")};
  Outliner outliner{nodes};
  const auto arguments = signature.values("input_arg");
  std::size_t index = 0;
  for (TensorSpec& spec : argument_specs(function)) {
    outliner.add_argument(arguments[index++].message.text("name"), std::move(spec));
  }

  std::unordered_map<std::string_view, std::string_view> returned;
  for (const formats::Field& pair : function.values("ret")) {
    returned[pair.message.text("key")] = pair.message.text("value");
  }
  std::vector<DType> result_dtypes;
  for (const formats::Field& result : signature.values("output_arg")) {
    outliner.add_fetch(returned[result.message.text("name")]);
    result_dtypes.push_back(dtype_standing_for(result.message.integer("type")));
  }
  for (const formats::Field& pair : function.values("control_ret")) {
    outliner.add_target(pair.message.text("value"));
  }
  Outline outline = std::move(outliner).finish();
  outline.name = signature.text("name");
  outline.result_dtypes = std::move(result_dtypes);
  return outline;
}

}  // namespace tracelab::serving
