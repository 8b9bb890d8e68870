#pragma once

#include <cstdint>
#include <string_view>

#include "base/span.h"
#include "graph/attr.h"
#include "report/report.h"

namespace tracelab {

class ThreadPool;

// What kernels need from the program that runs them. Only an op with Trait::CallerThread may use
// more than the pool.
class Host {
 public:
  virtual ~Host() = default;

  virtual ThreadPool& pool() = 0;
  virtual void print(std::string_view text, report::Stream stream, Span span) = 0;
  // Runs a graph to its end, for a kernel that is given one, like a dataset's map.
  virtual Tensors run(const GraphRef& graph, Tensors inputs) = 0;
  // For a kernel that may never end, like reading an endless dataset. It throws past a budget.
  virtual void count_steps(std::int64_t /*steps*/) {}
};

// A function of the program's own, held in an attribute: the body of a tf.py_function.
class HostCall : public Opaque {
 public:
  virtual Tensors call(Tensors inputs) = 0;
  // A HostCall from the gradients of the latest call's results to those of its inputs, or null.
  [[nodiscard]] virtual OpaqueRef gradient() const { return nullptr; }
};

}  // namespace tracelab
