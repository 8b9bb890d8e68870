#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "autograph/analysis/activity.h"

namespace tracelab::autograph {

// Names as bits, since the analyses keep a set for every step of a function. Sets that meet must be
// copies of one empty set, whose numbering they share.
class NameSet {
 public:
  using Numbering = std::map<std::string, std::size_t, std::less<>>;

  explicit NameSet(Numbering& numbering) : numbering_{&numbering} {}

  // Returns whether that changed the set.
  bool add(const NameSet& more);
  void add(const Names& more);
  void remove(const Names& unwanted);
  [[nodiscard]] bool contains(std::string_view name) const;

 private:
  Numbering* numbering_;
  std::vector<std::uint64_t> words_;
};

}  // namespace tracelab::autograph
