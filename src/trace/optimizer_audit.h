#pragma once

#include <cstdint>

#include "optimize/optimizer.h"
#include "report/sink.h"

namespace tracelab {

// Finds out whether optimizing a graph changed what its calls give, by rehearsing the first few
// both as they were traced and as they run. It has a small allowance, and then costs nothing.
class OptimizerAudit {
 public:
  // One that checks nothing.
  OptimizerAudit() = default;
  OptimizerAudit(const GraphRef& traced, const OptimizerOptions& options,
                 const Optimized& optimized);

  // Call it before the graph runs, while the variables are as that run will find them.
  void check(const Tensors& inputs, report::Sink& sink) {
    if (calls_left_ > 0) check_call(inputs, sink);
  }

 private:
  void check_call(const Tensors& inputs, report::Sink& sink);
  [[nodiscard]] report::Finding blame(const Tensors& inputs, const Tensors& expected) const;

  GraphRef traced_;
  // The traced graph, made to run its unused ops too, as eager execution would.
  GraphRef exhaustive_;
  GraphRef optimized_;
  OptimizerOptions options_;
  bool compares_values_ = false;
  int calls_left_ = 0;
  std::int64_t fuel_ = 0;
};

}  // namespace tracelab
