#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>

namespace tracelab::formats {

using FileBytes = std::shared_ptr<const std::string>;

// All the files that a model may read.
class Folder {
 public:
  explicit Folder(std::string path);
  virtual ~Folder();

  // What messages call it, and what the paths of a model's assets start with.
  [[nodiscard]] const std::string& path() const { return path_; }
  [[nodiscard]] std::string path_of(std::string_view name) const;

  // A name is relative, with "/" between its parts; one that leaves the folder is an
  // InvalidArgument error. Null when there is no such file.
  [[nodiscard]] FileBytes find(std::string_view name) const;
  // The same, where a missing file is a NotFound error.
  [[nodiscard]] FileBytes read(std::string_view name) const;

  [[noreturn]] static void fail_outside(std::string_view name);

 private:
  // Only sees names that stay inside.
  [[nodiscard]] virtual FileBytes load(std::string_view name) const = 0;

  std::string path_;
};

class MemoryFolder final : public Folder {
 public:
  using Folder::Folder;

  void add(std::string name, std::string bytes);

 private:
  [[nodiscard]] FileBytes load(std::string_view name) const override;

  std::map<std::string, FileBytes, std::less<>> files_;
};

// A folder of the machine's file system. It follows no link that leads out of it.
class DiskFolder final : public Folder {
 public:
  using Folder::Folder;

 private:
  [[nodiscard]] FileBytes load(std::string_view name) const override;
};

}  // namespace tracelab::formats
