#include "trace/eager_executor.h"

#include "base/error.h"
#include "base/small_vector.h"
#include "base/usage.h"
#include "graph/kernel_context.h"
#include "graph/op_schema.h"

namespace tracelab {

Tensors EagerExecutor::run(const OpDef& op, Attrs& attrs, Tensors inputs, Span span) {
  if (op.kernel == nullptr) fail(ErrorKind::Runtime, op.name, " can only be used in a graph");
  SmallVector<DType, 8> dtypes;
  std::int64_t elements = 0;
  for (const Tensor& input : inputs) {
    dtypes.push_back(input.dtype());
    elements += input.size();
  }
  count_work(elements);
  try {
    op.schema().complete(attrs, dtypes);
  } catch (Error& error) {
    error.kind = ErrorKind::InvalidArgument;
    throw;
  }

  OpaqueRef state = op.has(Trait::Stateful) ? kept_state(op, attrs) : nullptr;
  const bool had_state = state != nullptr;
  Tensors outputs(op.schema().output_count(attrs));
  KernelContext context{{op, attrs, inputs, outputs, &host_, &state, span}};
  op.kernel(context);
  if (state != nullptr && !had_state) states_.insert({attrs.hash(), {&op, attrs, state}});
  return outputs;
}

OpaqueRef EagerExecutor::kept_state(const OpDef& op, const Attrs& attrs) const {
  for (auto [entry, end] = states_.equal_range(attrs.hash()); entry != end; ++entry) {
    if (entry->second.op == &op && entry->second.attrs == attrs) return entry->second.state;
  }
  return nullptr;
}

}  // namespace tracelab
