#include "graph/shape_context.h"

#include <utility>

#include "graph/op_schema.h"
#include "graph/static_value.h"

namespace tracelab {

ShapeContext::ShapeContext(const OpDef& op, const Attrs& attrs) : op_{op}, attrs_{attrs} {
  for (const DType dtype : op.schema().output_dtypes(attrs)) outputs_.push_back({.dtype = dtype});
}

std::vector<TensorSpec> ShapeContext::infer(const Graph& graph, const Node& node) {
  ShapeContext context{*node.op, node.attrs};
  context.graph_ = &graph;
  context.edges_ = node.inputs;
  for (const Output input : node.inputs) context.inputs_.push_back(graph.spec(input));
  return context.run_rule();
}

std::vector<TensorSpec> ShapeContext::infer(const OpDef& op, const Attrs& attrs,
                                            std::span<const Tensor> inputs) {
  ShapeContext context{op, attrs};
  context.tensors_ = inputs;
  context.inputs_.reserve(inputs.size());
  for (const Tensor& input : inputs) context.inputs_.push_back(input.spec());
  return context.run_rule();
}

std::vector<TensorSpec> ShapeContext::run_rule() {
  if (op_.shape != nullptr) op_.shape(*this);
  return std::move(outputs_);
}

Tensor ShapeContext::constant(int index) const {
  return graph_ != nullptr ? inferred_value(*graph_, edges_[index]) : tensors_[index];
}

PartialShape ShapeContext::constant_shape(int index) const {
  return graph_ != nullptr ? inferred_shape_value(*graph_, edges_[index])
                           : value_as_shape(tensors_[index]);
}

void ShapeContext::set_shape(int index, PartialShape shape) {
  outputs_[index].shape = std::move(shape);
}

void same_as_first_input(ShapeContext& op) { op.set_shape(0, op.shape(0)); }

void scalar_outputs(ShapeContext& op) {
  for (int i = 0; i < op.output_count(); ++i) op.set_shape(i, PartialShape::scalar());
}

}  // namespace tracelab
