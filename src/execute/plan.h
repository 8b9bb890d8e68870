#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <vector>

#include "graph/graph.h"

namespace tracelab {

class Strand;
struct Routine;

// A graph made ready to run many times. It also keeps what stateful kernels remember between runs,
// so a new plan restarts a seeded random op.
class Plan {
 public:
  explicit Plan(GraphRef graph);
  ~Plan();
  Plan(const Plan&) = delete;
  Plan& operator=(const Plan&) = delete;

  [[nodiscard]] const GraphRef& graph() const { return graph_; }
  [[nodiscard]] const Routine& entry() const { return *routines_.back(); }
  // Restarts its seeded random ops, unless it was last given the same number.
  void begin_epoch(std::int64_t epoch) const;

  // The strand of a run that has ended is kept for the next, with the memory of its frames.
  [[nodiscard]] std::unique_ptr<Strand> take_strand() const;
  void keep_strand(std::unique_ptr<Strand> strand) const;

 private:
  GraphRef graph_;
  // One for each graph that it can reach, callees first.
  std::vector<std::unique_ptr<Routine>> routines_;
  mutable std::int64_t epoch_ = 0;
  mutable std::atomic<Strand*> spare_strand_ = nullptr;
};

}  // namespace tracelab
