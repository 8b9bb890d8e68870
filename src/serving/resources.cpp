#include "serving/resources.h"

#include <utility>

#include "base/error.h"
#include "graph/variable.h"
#include "serving/node_def.h"
#include "serving/ops/files.h"
#include "serving/ops/registry.h"
#include "serving/ops/table.h"

namespace tracelab::serving {
namespace {

// With this for its shared name, a node makes a new resource each time that it runs.
constexpr std::string_view kAnonymousName = "cd2c89b7-88b7-44c8-ad83-06c2a9158347";

template <class T>
const T& required_attr(const Attrs& attrs, std::string_view name) {
  if (const T* value = std::get_if<T>(attrs.find(name))) return *value;
  fail(ErrorKind::InvalidArgument, "The attribute '", name, "' is missing.");
}

OpaqueRef new_variable(const formats::Message& node, const Attrs& attrs) {
  TensorSpec spec{.dtype = required_attr<DType>(attrs, "dtype"),
                  .shape = required_attr<PartialShape>(attrs, "shape")};
  // The first Variable op wrote an unknown shape as a scalar's.
  if (node.text("op") == "Variable" && spec.shape.rank() == 0) spec.shape = PartialShape::unknown();
  return std::make_shared<VariableState>(concat(node.text("name")), std::move(spec), false);
}

OpaqueRef new_table(const formats::Message& node, const Attrs& attrs) {
  return std::make_shared<Table>(node.text("name"), required_attr<DType>(attrs, "key_dtype"),
                                 required_attr<DType>(attrs, "value_dtype"),
                                 node.text("op").starts_with("Mutable"));
}

}  // namespace

Resources::Resources(std::shared_ptr<const formats::Folder> folder)
    : files_{Tensor::handle(DType::Resource, std::make_shared<ModelFiles>(std::move(folder)))} {}

Tensor Resources::state_of(const formats::Message& node, const Attrs& attrs) {
  const OpDef& op = *find_model_op(node.text("op"));
  if (!op.inputs.empty()) return files_;
  const bool is_table = op.name.contains("Table");
  std::string name{attr_of(node, "shared_name").text("s")};
  if (name == kAnonymousName) unsupported("a resource that each run makes anew");
  if (name.empty() && (!is_table || attr_of(node, "use_node_name_sharing").integer("b") != 0)) {
    name = node.text("name");
  }
  Tensor& handle =
      name.empty() ? unshared_[&node]
                   : named_[concat(op.name, ":", attr_of(node, "container").text("s"), ":", name)];
  if (!handle) {
    handle = Tensor::handle(DType::Resource, (is_table ? new_table : new_variable)(node, attrs));
  }
  return handle;
}

void Resources::close_files() { files_.held<ModelFiles>()->close(); }

}  // namespace tracelab::serving
