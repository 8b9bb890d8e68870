#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "optimize/site.h"

namespace tracelab::optimizer {

// How the nodes of a graph are used. It holds until a rewrite changes the graph.
class Survey {
 public:
  struct Entry {
    Draft::Facts facts;
    Usage usage;
    // Where its outputs begin, among those of all nodes in order.
    std::size_t first_output = 0;
  };

  explicit Survey(const Graph& graph);
  Survey(const Survey&) = delete;
  Survey& operator=(const Survey&) = delete;

  const Entry& operator[](NodeId id) const { return entries_[id]; }
  [[nodiscard]] std::size_t output_count() const { return data_uses_.size(); }

 private:
  std::vector<Entry> entries_;
  std::vector<int> data_uses_;
};

}  // namespace tracelab::optimizer
