#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

// The files that a program can reach.
namespace tracelab::files {

// What an operating system would refuse too, by its POSIX name: "ENOENT".
struct FileError {
  std::string code;
};

enum class EntryKind : std::uint8_t { File, Folder, Link };

struct FileStatus {
  EntryKind kind = EntryKind::File;
  std::int64_t size = 0;
};

// Paths are absolute, with no `.`, `..` or empty part. Every operation may throw a FileError, or a
// Halt for a path that is off limits.
class FileSystem {
 public:
  virtual ~FileSystem() = default;

  [[nodiscard]] virtual std::string working_folder() const = 0;
  [[nodiscard]] virtual std::string temporary_folder() const = 0;

  [[nodiscard]] virtual FileStatus status(const std::string& path, bool follow_link) const = 0;
  [[nodiscard]] virtual std::string read(const std::string& path) const = 0;
  // The names in a folder.
  [[nodiscard]] virtual std::vector<std::string> list(const std::string& path) const = 0;

  // Creates the file if its folder exists.
  virtual void write(const std::string& path, std::string_view bytes, bool append) = 0;
  virtual void make_folder(const std::string& path) = 0;
  // A file, a link or an empty folder.
  virtual void remove(const std::string& path) = 0;
  virtual void rename(const std::string& path, const std::string& new_path) = 0;
};

// One with two empty folders: /home to work in, and /tmp. All that it holds counts as one
// allocation against the budget.
std::shared_ptr<FileSystem> make_memory_file_system();

}  // namespace tracelab::files
