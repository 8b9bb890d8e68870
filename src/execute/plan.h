#pragma once

#include <memory>
#include <vector>

#include "graph/graph.h"

namespace tracelab {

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

 private:
  GraphRef graph_;
  // One for each graph that it can reach, callees first.
  std::vector<std::unique_ptr<Routine>> routines_;
};

}  // namespace tracelab
