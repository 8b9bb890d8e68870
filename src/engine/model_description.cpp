#include "engine/model_description.h"

#include <map>
#include <optional>
#include <set>
#include <vector>

#include "base/text.h"
#include "formats/data_types.h"
#include "report/json_writer.h"

namespace tracelab::serving {
namespace {

using formats::Field;
using formats::Message;
using report::JsonWriter;

// Those that saved_model_cli lists: it follows calls, but neither branches nor loops.
std::vector<std::string> listed_ops(const Message& graph_def) {
  std::map<std::string_view, const Message*> functions;
  for (const Field& function : graph_def.message("library").values("function")) {
    functions.emplace(function.message.message("signature").text("name"), &function.message);
  }
  std::set<std::string_view> used;
  std::vector<std::span<const Field>> unread{graph_def.values("node")};
  const auto use = [&](std::string_view name) {
    const auto function = functions.find(name);
    if (used.insert(name).second && function != functions.end()) {
      unread.push_back(function->second->values("node_def"));
    }
  };
  while (!unread.empty()) {
    const std::span<const Field> nodes = unread.back();
    unread.pop_back();
    for (const Field& node : nodes) {
      const std::string_view op = node.message.text("op");
      use(op);
      const Message* callee =
          op.ends_with("PartitionedCall") ? node.message.entry("attr", "f") : nullptr;
      if (callee != nullptr) use(callee->message("func").text("name"));
    }
  }
  std::vector<std::string> ops;
  for (const std::string_view name : used) {
    if (!functions.contains(name)) ops.emplace_back(name);
  }
  return ops;
}

// DT_COMPLEX64 is complex64.
std::string python_name_of(std::int64_t data_type) {
  if (const auto dtype = formats::find_dtype(data_type)) return std::string{name_of(*dtype)};
  const std::string name = formats::data_type_name(data_type);
  return ascii_lower(name.starts_with("DT_") ? name.substr(3) : name);
}

}  // namespace

// JsonWriter finds these by their arguments' namespace.
static void write_members(JsonWriter& json, const TensorInfo& info) {
  json.member("key", info.key).member("name", info.name);
  json.member("dtype", python_name_of(info.data_type));
  json.member("protoDtype", formats::data_type_name(info.data_type));
  const Shape& dims = info.shape.dims();
  if (info.shape.has_rank())
    json.member("shape", std::vector<std::int64_t>{dims.begin(), dims.end()});
}

static void write_members(JsonWriter& json, const Signature& signature) {
  json.member("key", signature.name).member("method", signature.method_name);
  json.member("inputs", signature.inputs).member("outputs", signature.outputs);
}

static void write_members(JsonWriter& json, const MetaGraph& meta_graph) {
  json.member("tags", meta_graph.tags).member("signatures", meta_graph.signatures);
  json.member("ops", listed_ops(meta_graph.definition->message("graph_def")));
}

std::string describe(const Model& model) {
  const std::span<const MetaGraph> meta_graphs = model.meta_graphs();
  return JsonWriter::text_of(std::vector<MetaGraph>{meta_graphs.begin(), meta_graphs.end()});
}

}  // namespace tracelab::serving
