#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "formats/folder.h"
#include "formats/message.h"
#include "graph/attr.h"

namespace tracelab::serving {

// What outlasts a run: the variables and tables that nodes name, and the model's files.
class Resources {
 public:
  explicit Resources(std::shared_ptr<const formats::Folder> folder);

  // As Referents::state_of.
  Tensor state_of(const formats::Message& node, const Attrs& attrs);
  void close_files();

 private:
  Tensor files_;
  std::map<std::string, Tensor> named_;
  std::map<const formats::Message*, Tensor> unshared_;
};

}  // namespace tracelab::serving
