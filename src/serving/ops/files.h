#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "formats/bundle_reader.h"
#include "formats/folder.h"
#include "graph/kernel_context.h"

namespace tracelab::serving {

// The only way from a graph to a file. Graphs name files by paths, which must lie in the folder.
class ModelFiles final : public Opaque {
 public:
  // Without a folder, no file can be read.
  explicit ModelFiles(std::shared_ptr<const formats::Folder> folder) : folder_{std::move(folder)} {}

  // Those in the kernel's kStateAttr, with the path in its scalar input `index`.
  static formats::FileBytes read(const KernelContext& op, int index);
  // It stays open, as old graphs have an op for each variable that they restore.
  static formats::BundleReader& bundle(const KernelContext& op, int index);

  void close() { bundles_.clear(); }

 private:
  [[nodiscard]] std::string_view name_of_path(const Tensor& path) const;

  std::shared_ptr<const formats::Folder> folder_;
  std::map<std::string, formats::BundleReader, std::less<>> bundles_;
};

}  // namespace tracelab::serving
