#pragma once

#include <span>
#include <string_view>
#include <unordered_map>

#include "formats/message.h"

namespace tracelab::serving {

// "x", "x:1" and "^x"; in a function also "x:values:1".
struct EdgeName {
  explicit EdgeName(std::string_view text);

  std::string_view node;
  // The op's output argument, within which `index` then counts.
  std::string_view argument;
  int index = 0;
  bool is_control = false;
};

// The NodeDefs of a graph or of a function, by name.
class NodeIndex {
 public:
  // Two nodes of one name are an InvalidArgument error.
  explicit NodeIndex(std::span<const formats::Field> nodes);

  // Null when there is none.
  [[nodiscard]] const formats::Message* find(std::string_view name) const;
  // The same, where none is a NotFound error that lists some names.
  [[nodiscard]] const formats::Message& at(std::string_view name) const;

 private:
  std::span<const formats::Field> nodes_;
  std::unordered_map<std::string_view, const formats::Message*> by_name_;
};

}  // namespace tracelab::serving
