#pragma once

#include <cstddef>
#include <unordered_map>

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

  [[nodiscard]] OpaqueRef kept_state(const OpDef& op, const Attrs& attrs) const;

  Host& host_;
  // By the hash of their attributes.
  std::unordered_multimap<std::size_t, KernelState> states_;
};

}  // namespace tracelab
