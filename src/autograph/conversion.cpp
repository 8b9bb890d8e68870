#include "autograph/conversion.h"

#include <algorithm>
#include <utility>

namespace tracelab::autograph {

Conversion::Conversion(NodePtr function, const Options& chosen, const Surroundings& outside)
    : root{std::move(function)}, options{chosen}, surroundings{outside} {}

std::string Conversion::new_name(std::string_view stem, std::span<const NodePtr> enclosing) {
  std::string name{stem};
  const auto reads_name = [&](const NodePtr& function) {
    return notes(function).used_names.contains(name);
  };
  for (int suffix = 1; generated_.contains(name) || surroundings.defines(name) ||
                       std::ranges::any_of(enclosing, reads_name);
       ++suffix) {
    name = concat(stem, "_", suffix);
  }
  generated_.insert(name);
  return name;
}

}  // namespace tracelab::autograph
