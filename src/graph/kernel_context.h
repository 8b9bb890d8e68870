#pragma once

#include <span>
#include <string_view>

#include "base/span.h"
#include "graph/attr.h"
#include "graph/op_def.h"

namespace tracelab {

class Host;
class ThreadPool;

// One run of one op. A kernel reports bad values with fail(ErrorKind::InvalidArgument, ...).
class KernelContext {
 public:
  struct Call {
    const OpDef& op;
    const Attrs& attrs;
    // The kernel's own handles: it may move them away.
    std::span<Tensor> inputs;
    std::span<Tensor> outputs;
    // Both are null while constants are folded, which only happens to stateless ops.
    Host* host = nullptr;
    OpaqueRef* state = nullptr;
    Span span;
  };

  explicit KernelContext(const Call& call) : call_{call} {}

  [[nodiscard]] const OpDef& op() const { return call_.op; }
  [[nodiscard]] const Attrs& attrs() const { return call_.attrs; }
  template <class T>
  [[nodiscard]] const T& attr(std::string_view name) const {
    return call_.attrs.get<T>(name);
  }

  [[nodiscard]] int input_count() const { return static_cast<int>(call_.inputs.size()); }
  [[nodiscard]] const Tensor& input(int index) const { return call_.inputs[index]; }
  [[nodiscard]] std::span<const Tensor> inputs() const { return call_.inputs; }
  // Gives up the context's handle, so that `is_unique()` tells whether it may be written to.
  Tensor take_input(int index) { return std::move(call_.inputs[index]); }

  [[nodiscard]] int output_count() const { return static_cast<int>(call_.outputs.size()); }
  void set_output(int index, Tensor tensor) { call_.outputs[index] = std::move(tensor); }
  Tensor& allocate(int index, DType dtype, Shape shape);
  // Allocates every output as the op's shape rule says, which thereby checks the inputs too.
  // Returns the first.
  Tensor& allocate_by_rule();
  // The same check and shape, without the allocation.
  [[nodiscard]] Shape shape_by_rule(int index = 0) const;

  // Null when the kernel must work alone.
  [[nodiscard]] ThreadPool* pool() const;
  [[nodiscard]] Host& host() const { return *call_.host; }
  [[nodiscard]] Span span() const { return call_.span; }
  // A slot that a stateful op finds again on its next run, as a random op does its counter. A
  // graph has one for each node; eager calls share one for each op and set of attributes.
  OpaqueRef& state() { return *call_.state; }

 private:
  Call call_;
};

// Runs a stateless op whose attributes are complete.
Tensors evaluate(const OpDef& op, const Attrs& attrs, Tensors inputs);

}  // namespace tracelab
