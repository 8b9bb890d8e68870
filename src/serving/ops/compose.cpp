#include "serving/ops/compose.h"

#include <utility>
#include <vector>

#include "graph/op_schema.h"
#include "serving/ops/registry.h"

namespace tracelab::serving {

Tensors compute_all(KernelContext& caller, std::string_view name, Tensors inputs, Attrs attrs) {
  const OpDef& op = *find_model_op(name);
  std::vector<DType> dtypes;
  for (const Tensor& input : inputs) dtypes.push_back(input.dtype());
  op.schema().complete(attrs, dtypes);
  Tensors outputs(op.schema().output_count(attrs));
  KernelContext context{{.op = op,
                         .attrs = attrs,
                         .inputs = inputs,
                         .outputs = outputs,
                         .host = caller.pool() != nullptr ? &caller.host() : nullptr}};
  op.kernel(context);
  return outputs;
}

Tensor compute(KernelContext& caller, std::string_view name, Tensors inputs, Attrs attrs) {
  return std::move(compute_all(caller, name, std::move(inputs), std::move(attrs))[0]);
}

Tensor converted(KernelContext& caller, const Tensor& x, DType dtype) {
  return x.dtype() == dtype ? x : compute(caller, "Cast", {x}, {{"DstT", dtype}});
}

Tensor int32_vector(const Shape& values) { return Tensor::of_integers(DType::Int32, values); }
Tensor int64_vector(const Shape& values) { return Tensor::of_integers(DType::Int64, values); }

Tensor reshaped(KernelContext& caller, Tensor x, const Shape& shape) {
  return compute(caller, "Reshape", {std::move(x), int64_vector(shape)});
}

Tensor transposed(KernelContext& caller, Tensor x, const Shape& axes) {
  return compute(caller, "Transpose", {std::move(x), int32_vector(axes)});
}

void state_shape(ShapeContext& op) { op.output(0) = op.attr<Tensor>(kStateAttr).spec(); }
void state_kernel(KernelContext& op) { op.set_output(0, op.attr<Tensor>(kStateAttr)); }

}  // namespace tracelab::serving
