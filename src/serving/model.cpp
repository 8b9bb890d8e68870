#include "serving/model.h"

#include <map>
#include <set>
#include <utility>

#include "base/error.h"
#include "formats/parsing.h"
#include "formats/saved_model_types.h"
#include "formats/tensor_proto.h"
#include "serving/graph_model.h"

namespace tracelab::serving {
namespace {

// The values of a map from text to messages, in order of key.
std::map<std::string_view, const formats::Message*> by_key(const formats::Message& message,
                                                           std::string_view field) {
  std::map<std::string_view, const formats::Message*> entries;
  for (const formats::Field& entry : message.values(field)) {
    entries[entry.message.text("key")] = &entry.message.message("value");
  }
  return entries;
}

std::vector<TensorInfo> tensor_infos(const formats::Message& signature, std::string_view field) {
  auto defaults = by_key(signature, "defaults");
  std::vector<TensorInfo> infos;
  for (const auto& [key, info] : by_key(signature, field)) {
    infos.push_back({.key = concat(key),
                     .name = concat(info->text("name")),
                     .data_type = info->integer("dtype"),
                     .shape = formats::read_shape(info->message("tensor_shape")),
                     .default_value = field == "inputs" ? defaults[key] : nullptr});
  }
  return infos;
}

void mark_optional_inputs(MetaGraph& meta_graph) {
  std::set<std::string> with_default;
  for (const formats::Field& node : meta_graph.definition->message("graph_def").values("node")) {
    if (node.message.text("op") != "PlaceholderWithDefault") continue;
    with_default.insert(concat(node.message.text("name"), ":0"));
  }
  for (Signature& signature : meta_graph.signatures) {
    for (TensorInfo& input : signature.inputs)
      input.is_optional = with_default.contains(input.name);
  }
}

MetaGraph read_meta_graph(const formats::Message& definition) {
  MetaGraph meta_graph{.definition = &definition};
  for (const formats::Field& tag : definition.message("meta_info_def").values("tags")) {
    meta_graph.tags.push_back(tag.text);
  }
  for (const auto& [name, signature] : by_key(definition, "signature_def")) {
    meta_graph.signatures.push_back({.name = concat(name),
                                     .method_name = concat(signature->text("method_name")),
                                     .inputs = tensor_infos(*signature, "inputs"),
                                     .outputs = tensor_infos(*signature, "outputs")});
  }
  mark_optional_inputs(meta_graph);
  return meta_graph;
}

std::string quoted_tags(std::span<const std::string> tags) {
  return concat("'", join(tags, ","), "'");
}

}  // namespace

const Signature& MetaGraph::signature(std::string_view name) const {
  std::vector<std::string> names;
  for (const Signature& known : signatures) {
    if (known.name == kInitSignature) continue;
    if (known.name == name) return known;
    names.push_back(concat("'", known.name, "'"));
  }
  fail(ErrorKind::NotFound, "The model has no signature '", name, "'. It has ",
       names.empty() ? "none" : join(names, ", "), ".");
}

std::shared_ptr<const Model> Model::open(std::shared_ptr<const formats::Folder> folder) {
  for (const std::string_view name : {"saved_model.pb", "saved_model.pbtxt"}) {
    const formats::FileBytes bytes = folder->find(name);
    if (bytes == nullptr) continue;
    const std::string source = folder->path_of(name);
    const auto parse = name.ends_with(".pb") ? formats::parse_binary : formats::parse_text;
    formats::Message saved_model = parse(formats::kSavedModelType, *bytes, source);
    if (!saved_model.has("meta_graphs") || !saved_model.message("meta_graphs").has("graph_def")) {
      throw Error{ErrorKind::InvalidArgument, concat(source, " holds no meta graph."),
                  "If it is a frozen graph, open the file itself. If not, copy or save it again."};
    }
    return std::make_shared<const Model>(std::move(saved_model), std::move(folder));
  }
  throw Error{ErrorKind::NotFound,
              concat("There is no SavedModel at ", folder->path_of("saved_model.pb"), "."),
              "Name the folder that holds saved_model.pb or saved_model.pbtxt."};
}

std::shared_ptr<const Model> Model::of_graph_def(std::string_view bytes, std::string_view source) {
  return std::make_shared<const Model>(saved_model_around(parse_graph_def(bytes, source)), nullptr);
}

Model::Model(formats::Message saved_model, std::shared_ptr<const formats::Folder> folder)
    : saved_model_{std::move(saved_model)}, folder_{std::move(folder)} {
  for (const formats::Field& definition : saved_model_.values("meta_graphs")) {
    meta_graphs_.push_back(read_meta_graph(definition.message));
  }
}

const MetaGraph& Model::meta_graph(std::span<const std::string> tags) const {
  using Tags = std::set<std::string_view>;
  for (const MetaGraph& known : meta_graphs_) {
    if (Tags{known.tags.begin(), known.tags.end()} == Tags{tags.begin(), tags.end()}) return known;
  }
  fail(ErrorKind::NotFound, "The model has no meta graph with the tags ", quoted_tags(tags),
       ". Its sets of tags are ",
       join(meta_graphs_, ", ", [](const MetaGraph& known) { return quoted_tags(known.tags); }),
       ".");
}

}  // namespace tracelab::serving
