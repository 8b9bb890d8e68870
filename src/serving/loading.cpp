#include "serving/loading.h"

#include <algorithm>
#include <string>
#include <utility>

#include "base/text.h"
#include "formats/parsing.h"
#include "formats/saved_model_types.h"

namespace tracelab::serving {
namespace {

void feed_path(Call& call, std::string_view tensor, std::string path) {
  call.request.feeds.emplace_back(tensor);
  call.values.push_back(Tensor::scalar(std::move(path)));
}

// TensorFlow 1 kept the assets in a collection.
Call feeding_assets(const formats::Message& definition, const formats::Folder& folder) {
  Call call;
  const auto feed_asset = [&](const formats::Message& asset) {
    feed_path(call, asset.message("tensor_info").text("name"),
              folder.path_of(concat("assets/", asset.text("filename"))));
  };
  for (const formats::Field& asset : definition.values("asset_file_def")) feed_asset(asset.message);
  const formats::Message* collection = definition.entry("collection_def", "saved_model_assets");
  if (collection == nullptr || !call.values.empty()) return call;
  for (const formats::Field& packed : collection->message("any_list").values("value")) {
    feed_asset(formats::parse_binary(formats::kAssetFileDefType, packed.message.text("value"),
                                     "The list of assets"));
  }
  return call;
}

std::string_view init_op_of(const MetaGraph& meta_graph) {
  for (const Signature& signature : meta_graph.signatures) {
    if (signature.name == kInitSignature && !signature.outputs.empty()) {
      return signature.outputs[0].name;
    }
  }
  for (const std::string_view key : {"saved_model_main_op", "legacy_init_op"}) {
    if (const formats::Message* collection = meta_graph.definition->entry("collection_def", key)) {
      return collection->message("node_list").text("value");
    }
  }
  return {};
}

// Without variables, TensorFlow does not miss their files.
bool needs_restoring(const formats::Message& definition, const formats::Folder& folder) {
  if (!definition.has("saver_def")) return false;
  const auto is_variable = [](const formats::Field& node) {
    const std::string_view op = node.message.text("op");
    return op == "VarHandleOp" || op == "VariableV2" || op == "Variable";
  };
  return std::ranges::any_of(definition.message("graph_def").values("node"), is_variable) ||
         folder.find("variables/variables.index") != nullptr;
}

}  // namespace

std::vector<Call> loading_calls(const MetaGraph& meta_graph, const formats::Folder& folder) {
  const formats::Message& definition = *meta_graph.definition;
  const Call with_assets = feeding_assets(definition, folder);
  std::vector<Call> calls;
  if (needs_restoring(definition, folder)) {
    const formats::Message& saver = definition.message("saver_def");
    Call& restore = calls.emplace_back(with_assets);
    feed_path(restore, saver.text("filename_tensor_name"), folder.path_of("variables/variables"));
    restore.request.targets.emplace_back(saver.text("restore_op_name"));
  }
  if (const std::string_view init_op = init_op_of(meta_graph); !init_op.empty()) {
    calls.emplace_back(with_assets).request.targets.emplace_back(init_op);
  }
  return calls;
}

}  // namespace tracelab::serving
