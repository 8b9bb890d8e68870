#pragma once

#include <deque>

#include "base/span.h"
#include "graph/attr.h"
#include "graph/op_def.h"

namespace tracelab {

class Host;

// Runs single ops at once, and keeps what the stateful ones need between calls.
class EagerExecutor {
 public:
  explicit EagerExecutor(Host& host) : host_{host} {}

  // Completes `attrs`. As in TensorFlow, what would be a TypeError while tracing is an
  // InvalidArgumentError here.
  Tensors run(const OpDef& op, Attrs& attrs, Tensors inputs, Span span);
  void reset_state() { states_.clear(); }

 private:
  struct KernelState {
    const OpDef* op;
    Attrs attrs;
    OpaqueRef state;
  };

  Host& host_;
  std::deque<KernelState> states_;
};

}  // namespace tracelab
