#include <map>
#include <utility>

#include "base/budget.h"
#include "files/file_system.h"

namespace tracelab::files {
namespace {

// What an entry costs besides its path and content, so that empty files cannot fill the memory.
constexpr std::int64_t kEntryBytes = 128;

class MemoryFileSystem : public FileSystem {
 public:
  MemoryFileSystem() {
    for (const char* path : {"/", "/home", "/tmp"}) entries_[path].is_folder = true;
  }

  [[nodiscard]] std::string working_folder() const override { return "/home"; }
  [[nodiscard]] std::string temporary_folder() const override { return "/tmp"; }

  [[nodiscard]] FileStatus status(const std::string& path, bool /*follow_link*/) const override {
    const Entry& entry = existing(path);
    return {entry.is_folder ? EntryKind::Folder : EntryKind::File, std::ssize(entry.bytes)};
  }

  [[nodiscard]] std::string read(const std::string& path) const override {
    const Entry& entry = existing(path);
    if (entry.is_folder) throw FileError{"EISDIR"};
    return entry.bytes;
  }

  [[nodiscard]] std::vector<std::string> list(const std::string& path) const override {
    if (!existing(path).is_folder) throw FileError{"ENOTDIR"};
    std::vector<std::string> names;
    for (std::string& name : paths_below(path)) {
      if (!name.contains('/')) names.push_back(std::move(name));
    }
    return names;
  }

  void write(const std::string& path, std::string_view bytes, bool append) override {
    Entry& entry = entries_.contains(path) ? entries_[path] : create(path);
    if (entry.is_folder) throw FileError{"EISDIR"};
    account(std::ssize(bytes) - (append ? 0 : std::ssize(entry.bytes)));
    if (!append) std::string{}.swap(entry.bytes);
    entry.bytes += bytes;
  }

  void make_folder(const std::string& path) override {
    if (entries_.contains(path)) throw FileError{"EEXIST"};
    create(path).is_folder = true;
  }

  void remove(const std::string& path) override {
    const Entry& entry = existing(path);
    if (path == "/" || !paths_below(path).empty()) throw FileError{"ENOTEMPTY"};
    account(-kEntryBytes - std::ssize(path) - std::ssize(entry.bytes));
    entries_.erase(path);
  }

  void rename(const std::string& path, const std::string& new_path) override {
    const bool is_folder = existing(path).is_folder;
    if (path == new_path) return;
    check_parent(new_path);
    if (new_path.starts_with(as_prefix(path))) throw FileError{"EINVAL"};
    if (entries_.contains(new_path)) {
      if (existing(new_path).is_folder != is_folder) {
        throw FileError{is_folder ? "ENOTDIR" : "EISDIR"};
      }
      remove(new_path);
    }
    const std::vector<std::string> below = paths_below(path);
    account((std::ssize(below) + 1) * (std::ssize(new_path) - std::ssize(path)));
    move_entry(path, new_path);
    for (const std::string& rest : below) {
      move_entry(as_prefix(path) + rest, as_prefix(new_path) + rest);
    }
  }

 private:
  struct Entry {
    bool is_folder = false;
    std::string bytes;
  };

  static std::string as_prefix(const std::string& folder) {
    return folder == "/" ? folder : folder + '/';
  }

  [[nodiscard]] const Entry& existing(const std::string& path) const {
    if (const auto found = entries_.find(path); found != entries_.end()) return found->second;
    check_parent(path);
    throw FileError{"ENOENT"};
  }

  void check_parent(const std::string& path) const {
    for (std::size_t end = 0; (end = path.find('/', end + 1)) != std::string::npos;) {
      const auto found = entries_.find(path.substr(0, end));
      if (found == entries_.end()) throw FileError{"ENOENT"};
      if (!found->second.is_folder) throw FileError{"ENOTDIR"};
    }
  }

  // At any depth, and relative to the folder.
  [[nodiscard]] std::vector<std::string> paths_below(const std::string& folder) const {
    const std::string prefix = as_prefix(folder);
    std::vector<std::string> paths;
    for (auto at = entries_.upper_bound(prefix);
         at != entries_.end() && at->first.starts_with(prefix); ++at) {
      paths.push_back(at->first.substr(prefix.size()));
    }
    return paths;
  }

  Entry& create(const std::string& path) {
    check_parent(path);
    account(kEntryBytes + std::ssize(path));
    return entries_[path];
  }

  void move_entry(const std::string& path, const std::string& new_path) {
    entries_[new_path] = std::move(entries_[path]);
    entries_.erase(path);
  }

  void account(std::int64_t change) {
    if (change > 0) check_allocation(held_ + change);
    held_ += change;
  }

  std::map<std::string, Entry> entries_;
  std::int64_t held_ = 0;
};

}  // namespace

std::shared_ptr<FileSystem> make_memory_file_system() {
  return std::make_shared<MemoryFileSystem>();
}

}  // namespace tracelab::files
