#include "formats/folder.h"

#include <utility>

#include "base/error.h"
#include "base/quoting.h"

namespace tracelab::formats {
namespace {

// Windows also parts a path at a backslash, and starts one with a drive.
bool stays_inside(std::string_view name) {
  if (name.starts_with('/') || name.contains('\0') || name.contains('\\') || name.find(':') == 1) {
    return false;
  }
  return !concat("/", name, "/").contains("/../");
}

}  // namespace

Folder::Folder(std::string path) : path_{std::move(path)} {}
Folder::~Folder() = default;

std::string Folder::path_of(std::string_view name) const {
  return concat(path_, path_.empty() || path_.ends_with('/') ? "" : "/", name);
}

FileBytes Folder::find(std::string_view name) const {
  if (!stays_inside(name)) fail_outside(name);
  return load(name);
}

FileBytes Folder::read(std::string_view name) const {
  if (FileBytes bytes = find(name)) return bytes;
  throw Error{ErrorKind::NotFound, concat("The file ", path_of(name), " is missing."),
              "Copy the whole folder, with all that is in it."};
}

void Folder::fail_outside(std::string_view name) {
  fail(ErrorKind::InvalidArgument, "The file ", bytes_repr(name).substr(1),
       " lies outside the model's folder, and a model reads only its own files.");
}

void MemoryFolder::add(std::string name, std::string bytes) {
  files_[std::move(name)] = std::make_shared<const std::string>(std::move(bytes));
}

FileBytes MemoryFolder::load(std::string_view name) const {
  const auto found = files_.find(name);
  return found == files_.end() ? nullptr : found->second;
}

}  // namespace tracelab::formats
