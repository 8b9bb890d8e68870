#include "files/program_files.h"

#include "base/error.h"

namespace tracelab::files {

const std::shared_ptr<FileSystem>& ProgramFiles::shared() {
  if (system_ == nullptr) system_ = make_memory_file_system();
  return system_;
}

void ProgramFiles::write(const std::string& path, std::string_view bytes, bool append) {
  system().write(path, bytes, append);
  written_.insert(path);
}

void ProgramFiles::rename(const std::string& path, const std::string& new_path) {
  system().rename(path, new_path);
  std::vector<std::string> moved{new_path};
  for (auto at = written_.lower_bound(path + '/');
       at != written_.end() && at->starts_with(path + '/'); ++at) {
    moved.push_back(new_path + at->substr(path.size()));
  }
  for (const std::string& each : moved) written_.insert(each);
}

void ProgramFiles::give(const std::string& path, std::string_view bytes) {
  const std::string target = absolute(path);
  try {
    for (std::size_t end = 0; (end = target.find('/', end + 1)) != std::string::npos;) {
      try {
        system().make_folder(target.substr(0, end));
      } catch (const FileError& error) {
        if (error.code != "EEXIST") throw;
      }
    }
    system().write(target, bytes, false);
  } catch (const FileError&) {
    fail(ErrorKind::Value, "The path \"", path, "\" is both a file's and a folder's.");
  }
}

std::string ProgramFiles::read(const std::string& path) {
  try {
    return system().read(absolute(path));
  } catch (const FileError&) {
    fail(ErrorKind::Value, "The program has no file \"", path, "\".");
  }
}

std::vector<WrittenFile> ProgramFiles::written() {
  std::vector<WrittenFile> files;
  for (const std::string& path : written_) {
    try {
      const FileStatus status = system().status(path, false);
      if (status.kind != EntryKind::File) continue;
      const std::string home = absolute("");
      files.push_back({path.starts_with(home) ? path.substr(home.size()) : path, status.size});
    } catch (const FileError&) {
      continue;  // It has been removed or renamed since.
    }
  }
  return files;
}

std::string ProgramFiles::absolute(const std::string& path) {
  if (path.starts_with('/')) return path;
  const std::string home = system().working_folder();
  return concat(home, home.ends_with('/') ? "" : "/", path);
}

}  // namespace tracelab::files
