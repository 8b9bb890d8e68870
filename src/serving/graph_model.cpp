#include "serving/graph_model.h"

#include <unordered_set>
#include <utility>

#include "base/error.h"
#include "formats/message_types.h"
#include "formats/parsing.h"
#include "formats/saved_model_types.h"
#include "serving/node_def.h"
#include "serving/node_index.h"

namespace tracelab::serving {
namespace {

void add_tensor_info(formats::Message& signature, std::string_view field,
                     const formats::Message& node, int index, std::int64_t data_type,
                     const PartialShape& shape) {
  const std::string name = concat(node.text("name"), ":", index);
  formats::Message& info = signature.add_entry(field, name);
  info.add_text("name", name);
  info.add_integer("dtype", data_type);
  formats::Message& dims = info.add_message("tensor_shape");
  for (const std::int64_t dim : shape.dims()) dims.add_message("dim").add_integer("size", dim);
  dims.add_integer("unknown_rank", shape.has_rank() ? 0 : 1);
}

void fill_default_signature(formats::Message& signature, const formats::Message& graph_def) {
  std::unordered_set<std::string_view> read;
  for (const formats::Field& node : graph_def.values("node")) {
    for (const formats::Field& input : node.message.values("input")) {
      read.insert(EdgeName{input.text}.node);
    }
    if (is_placeholder(node.message) && !node.message.has("input")) {
      add_tensor_info(
          signature, "inputs", node.message, 0, attr_of(node.message, "dtype").integer("type"),
          placeholder_shape(node.message, graph_def.message("versions").integer("producer")));
    }
  }
  for (const formats::Field& node : graph_def.values("node")) {
    // What has no input computes nothing, and a cond leaves pivots that nothing reads.
    if (!node.message.has("input") || read.contains(node.message.text("name"))) continue;
    const std::string_view name = node.message.text("name");
    if (name.ends_with("/switch_t") || name.ends_with("/switch_f")) continue;
    int index = 0;
    for (const std::int64_t type :
         output_types(node.message).value_or(std::vector<std::int64_t>{0})) {
      add_tensor_info(signature, "outputs", node.message, index++, type, PartialShape::unknown());
    }
  }
}

}  // namespace

formats::Message parse_graph_def(std::string_view bytes, std::string_view source) {
  formats::Message graph_def = formats::parse_message(formats::kGraphDefType, bytes, source);
  if (graph_def.has("node")) return graph_def;
  throw Error{ErrorKind::InvalidArgument, concat(source, " is not a GraphDef: it has no nodes."),
              "If it belongs to a SavedModel, open the folder that it is in."};
}

formats::Message saved_model_around(formats::Message graph_def) {
  formats::Message saved_model{formats::kSavedModelType};
  formats::Message& meta_graph = saved_model.add_message("meta_graphs");
  fill_default_signature(meta_graph.add_entry("signature_def", "default"), graph_def);
  meta_graph.add_message("graph_def") = std::move(graph_def);
  return saved_model;
}

}  // namespace tracelab::serving
