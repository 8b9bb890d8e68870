#include <sys/stat.h>

#include <cstdio>
#include <cstdlib>
#include <memory>
#include <string>
#include <utility>

#include "base/error.h"
#include "base/scope_exit.h"
#include "formats/folder.h"

namespace tracelab::formats {
namespace {

// With every link followed. Empty when there is no such file.
std::string real_path_of(const std::string& path) {
  char* real = realpath(path.c_str(), nullptr);
  const ScopeExit release{[real] { std::free(real); }};
  return real != nullptr ? real : "";
}

}  // namespace

FileBytes DiskFolder::load(std::string_view name) const {
  const std::string real = real_path_of(path_of(name));
  if (real.empty()) return nullptr;
  const std::string root = real_path_of(path_of("."));
  if (!real.starts_with(root.ends_with('/') ? root : root + '/')) fail_outside(name);
  struct stat status{};
  if (stat(real.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) return nullptr;

  std::string bytes;
  if (std::cmp_less(status.st_size, bytes.max_size())) {
    bytes.resize(static_cast<std::size_t>(status.st_size));
    if (std::FILE* file = std::fopen(real.c_str(), "rb")) {
      const std::size_t read = std::fread(bytes.data(), 1, bytes.size(), file);
      std::fclose(file);
      if (read == bytes.size()) return std::make_shared<const std::string>(std::move(bytes));
    }
  }
  fail(ErrorKind::FailedPrecondition, "The file ", path_of(name), " cannot be read.");
}

}  // namespace tracelab::formats
