#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/folder.h"
#include "formats/message.h"
#include "tensor/shape.h"

namespace tracelab::serving {

// An input or output of a signature.
struct TensorInfo {
  std::string key;
  // "x:0". Empty for a sparse or composite tensor.
  std::string name;
  // A DataType, which Tracelab may lack: see formats/data_types.h.
  std::int64_t data_type = 0;
  PartialShape shape;
  // The TensorProto that an input has when a call leaves it out, or null.
  const formats::Message* default_value = nullptr;
  // Whether the graph has a value of its own for it, as a PlaceholderWithDefault does.
  bool is_optional = false;
};

struct Signature {
  std::string name;
  std::string method_name;
  // In order of key.
  std::vector<TensorInfo> inputs;
  std::vector<TensorInfo> outputs;
};

// The signature whose one output names the op that finishes loading. It cannot be called.
inline constexpr std::string_view kInitSignature = "__saved_model_init_op";

struct MetaGraph {
  // In the file's order.
  std::vector<std::string> tags;
  // In order of name.
  std::vector<Signature> signatures;
  // The MetaGraphDef.
  const formats::Message* definition = nullptr;

  // A wrong name is a NotFound error that lists the right ones.
  [[nodiscard]] const Signature& signature(std::string_view name) const;
};

// What a model's file says. It never changes, and reads no variable: a Session does.
class Model {
 public:
  // Reads saved_model.pb or saved_model.pbtxt.
  static std::shared_ptr<const Model> open(std::shared_ptr<const formats::Folder> folder);
  // A GraphDef, binary or text, that messages call `source`. It gets one meta graph without tags.
  // Its signature "default" leads from the placeholders to the tensors that no node reads, and has
  // the tensors' names for keys.
  static std::shared_ptr<const Model> of_graph_def(std::string_view bytes, std::string_view source);

  // Takes a SavedModel message. The folder may be null.
  Model(formats::Message saved_model, std::shared_ptr<const formats::Folder> folder);

  [[nodiscard]] std::span<const MetaGraph> meta_graphs() const { return meta_graphs_; }
  // The one with just these tags, or a NotFound error that lists the sets of tags.
  [[nodiscard]] const MetaGraph& meta_graph(std::span<const std::string> tags) const;
  [[nodiscard]] const std::shared_ptr<const formats::Folder>& folder() const { return folder_; }

 private:
  formats::Message saved_model_;
  std::shared_ptr<const formats::Folder> folder_;
  std::vector<MetaGraph> meta_graphs_;
};

}  // namespace tracelab::serving
