#include "autograph/conversion.h"

#include <algorithm>
#include <utility>

namespace tracelab::autograph {

Conversion::Conversion(NodePtr function, const Options& chosen, const Surroundings& outside)
    : root{std::move(function)}, options{chosen}, surroundings{outside} {}

std::string Conversion::new_name(std::string_view stem, std::span<const NodePtr> enclosing) {
  int& taken = taken_[std::string{stem}];
  for (int suffix = taken;; ++suffix) {
    std::string name = suffix == 0 ? std::string{stem} : concat(stem, "_", suffix);
    const auto reads_name = [&](const NodePtr& function) {
      return notes(function).used_names.contains(name);
    };
    if (generated_.contains(name) || surroundings.defines(name)) {
      if (suffix == taken) ++taken;
    } else if (std::ranges::none_of(enclosing, reads_name)) {
      generated_.insert(name);
      return name;
    }
  }
}

}  // namespace tracelab::autograph
