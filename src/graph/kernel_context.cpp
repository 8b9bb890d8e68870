#include "graph/kernel_context.h"

#include <utility>

#include "base/error.h"
#include "graph/host.h"
#include "graph/op_schema.h"
#include "graph/shape_context.h"

namespace tracelab {
namespace {

// With all inputs at hand, a rule leaves a dimension open only when they ask for a negative one.
const Shape& exact_shape(const OpDef& op, const TensorSpec& spec) {
  if (!spec.shape.is_fully_defined()) {
    fail(ErrorKind::InvalidArgument, op.name, " was given a negative dimension");
  }
  return spec.shape.dims();
}

}  // namespace

Tensor& KernelContext::allocate(int index, DType dtype, Shape shape) {
  return call_.outputs[index] = Tensor{dtype, std::move(shape)};
}

Tensor& KernelContext::allocate_by_rule() {
  int index = 0;
  for (const TensorSpec& spec : ShapeContext::infer(op(), attrs(), inputs())) {
    allocate(index++, spec.dtype, exact_shape(op(), spec));
  }
  return call_.outputs[0];
}

Shape KernelContext::shape_by_rule(int index) const {
  return exact_shape(op(), ShapeContext::infer(op(), attrs(), inputs())[index]);
}

ThreadPool* KernelContext::pool() const {
  return call_.host != nullptr ? &call_.host->pool() : nullptr;
}

Tensors evaluate(const OpDef& op, const Attrs& attrs, Tensors inputs) {
  Tensors outputs(op.schema().output_count(attrs));
  KernelContext context{{.op = op, .attrs = attrs, .inputs = inputs, .outputs = outputs}};
  op.kernel(context);
  return outputs;
}

}  // namespace tracelab
