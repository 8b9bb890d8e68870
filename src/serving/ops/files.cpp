#include "serving/ops/files.h"

#include <vector>

#include "formats/slices.h"
#include "ops/shape_rules.h"
#include "serving/ops/compose.h"
#include "serving/ops/registry.h"

namespace tracelab::serving {
namespace {

ModelFiles& files_of(const KernelContext& op) {
  return *op.attr<Tensor>(kStateAttr).held<ModelFiles>();
}

void restore_kernel(KernelContext& op) {
  const auto& dtypes = op.attr<std::vector<DType>>("dtypes");
  if (op.input(1).size() != op.output_count() || op.input(2).size() != op.output_count()) {
    ops::reject("RestoreV2 needs a name and a slice for each of its ", dtypes.size(), " dtypes.");
  }
  formats::BundleReader& bundle = ModelFiles::bundle(op, 0);
  for (int index = 0; index < op.output_count(); ++index) {
    const std::string& key = op.input(1).data<std::string>()[index];
    Tensor value = bundle.read(key);
    if (const std::string& text = op.input(2).data<std::string>()[index]; !text.empty()) {
      const formats::Slice slice = formats::parse_slice(text);
      value =
          compute(op, "Slice", {value, int64_vector(slice.starts), int64_vector(slice.lengths)});
    }
    if (value.dtype() != dtypes[index]) {
      ops::reject("The checkpoint's '", key, "' is ", name_of(value.dtype()),
                  ", but the graph expects ", name_of(dtypes[index]), ".");
    }
    op.set_output(index, std::move(value));
  }
}

constinit const OpDef kFileOps[]{
    {.name = "RestoreV2",
     .inputs = "prefix: string, tensor_names: string, shape_and_slices: string",
     .outputs = "tensors: dtypes",
     .attrs = "dtypes: list(type), _state: tensor",
     .traits = Trait::Stateful | Trait::Unordered,
     .kernel = restore_kernel},
    {.name = "ReadFile",
     .inputs = "filename: string",
     .outputs = "contents: string",
     .attrs = "_state: tensor",
     .traits = Trait::Stateful | Trait::Unordered,
     .shape = scalar_outputs,
     .kernel =
         [](KernelContext& op) { op.set_output(0, Tensor::scalar(*ModelFiles::read(op, 0))); }},
};

}  // namespace

formats::FileBytes ModelFiles::read(const KernelContext& op, int index) {
  const ModelFiles& files = files_of(op);
  const std::string_view name = files.name_of_path(op.input(index));
  return files.folder_->read(name);
}

formats::BundleReader& ModelFiles::bundle(const KernelContext& op, int index) {
  ModelFiles& files = files_of(op);
  const std::string prefix{files.name_of_path(op.input(index))};
  return files.bundles_.try_emplace(prefix, *files.folder_, prefix).first->second;
}

std::string_view ModelFiles::name_of_path(const Tensor& path) const {
  if (path.size() != 1) ops::reject("A file's path must be one string.");
  const std::string_view text = *path.data<std::string>();
  if (folder_ == nullptr) unsupported("reading '", text, "' from a graph that has no folder");
  const std::string start = folder_->path_of("");
  if (!text.starts_with(start)) formats::Folder::fail_outside(text);
  return text.substr(start.size());
}

std::span<const OpDef> file_ops() { return kFileOps; }

}  // namespace tracelab::serving
