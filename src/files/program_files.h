#pragma once

#include <cstdint>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "files/file_system.h"

namespace tracelab::files {

struct WrittenFile {
  // Relative to the working folder if it lies there.
  std::string path;
  std::int64_t size = 0;
};

// One program's file system, and what the program has written to it.
class ProgramFiles {
 public:
  // Without this call, the program gets a memory file system when it first needs one.
  void use(std::shared_ptr<FileSystem> system) { system_ = std::move(system); }
  const std::shared_ptr<FileSystem>& shared();
  FileSystem& system() { return *shared(); }

  // For the program, whose writes are remembered.
  void write(const std::string& path, std::string_view bytes, bool append);
  void rename(const std::string& path, const std::string& new_path);

  // For the embedder, whose paths may be relative to the working folder. Both throw an Error.
  void give(const std::string& path, std::string_view bytes);
  std::string read(const std::string& path);
  // For callers that must not fetch the part of the Wasm build that has the rest.
  [[nodiscard]] bool has_written() const { return !written_.empty(); }
  // Those that still exist, in order of their absolute paths.
  std::vector<WrittenFile> written();

 private:
  std::string absolute(const std::string& path);

  std::shared_ptr<FileSystem> system_;
  std::set<std::string> written_;
};

}  // namespace tracelab::files
