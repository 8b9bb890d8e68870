#include "optimize/site.h"

#include <algorithm>
#include <utility>

#include "graph/core_ops.h"
#include "graph/kernel_context.h"
#include "graph/op_schema.h"
#include "graph/shape_context.h"
#include "ops/broadcast_to.h"

namespace tracelab::optimizer {
namespace {

Attrs completed_attrs(const OpDef& op, std::span<const Value> inputs, const Attrs& given) {
  Attrs attrs;
  for (const Attr& attr : given) {
    const AttrSchema* schema = op.schema().find_attr(attr.name);
    if (schema != nullptr && !schema->inferred) attrs.set(attr.name, attr.value);
  }
  std::vector<DType> dtypes;
  for (const Value input : inputs) dtypes.push_back(input.dtype());
  op.schema().complete(attrs, dtypes);
  return attrs;
}

}  // namespace

void Site::move_to(NodeId id, Usage usage) {
  id_ = id;
  usage_ = usage;
  is_inexact_ = false;
}

std::vector<bool> Site::used_outputs() const {
  std::vector<bool> used;
  for (const int uses : usage_.data_uses) used.push_back(uses > 0);
  return used;
}

bool Site::may_change_result() {
  is_inexact_ = notes_.is_mirroring;
  return notes_.is_mirroring;
}

Value Site::add(const OpDef& op, std::span<const Value> inputs, const Attrs& attrs) {
  Node node;
  node.op = &op;
  node.attrs = completed_attrs(op, inputs, attrs);
  for (const Value input : inputs) node.inputs.push_back(input.output());
  node.outputs = ShapeContext::infer(draft_.graph, node);
  return add_node(std::move(node));
}

Value Site::add(const OpDef& op, std::initializer_list<Value> inputs, const Attrs& attrs) {
  return add(op, std::span{inputs}, attrs);
}

Value Site::add_like(Value model, std::span<const Value> inputs) {
  return add(model.op(), inputs, model.node().attrs);
}

Value Site::add_like(Value model, std::initializer_list<Value> inputs) {
  return add_like(model, std::span{inputs});
}

Value Site::add_folded(const OpDef& op, std::initializer_list<Value> inputs) {
  if (!std::ranges::all_of(inputs, &Value::is_constant)) return add(op, inputs);
  Tensors tensors;
  for (const Value input : inputs) tensors.push_back(input.constant());
  return constant(evaluate(op, completed_attrs(op, inputs, {}), std::move(tensors))[0]);
}

Value Site::constant(Tensor tensor) {
  Node node;
  node.op = &ops::kConst;
  node.outputs = {tensor.spec()};
  node.attrs.set("dtype", tensor.dtype());
  node.attrs.set("value", std::move(tensor));
  return add_node(std::move(node));
}

Value Site::filled(DType dtype, const PartialShape& shape, double number) {
  const Value made = constant(Tensor::full(dtype, shape.dims(), number));
  draft_.graph.nodes.back().attrs.set(ops::kRepeatedValueAttr, true);
  return made;
}

Value Site::broadcast_like_root(Value x, std::initializer_list<Value> others) {
  if (std::ranges::all_of(others, [&](Value other) { return other.broadcasts_into(x); })) return x;
  if (!root().shape().is_fully_defined()) return {};
  const Value dims = constant(Tensor::of_integers(DType::Int64, root().shape().dims()));
  return add(ops::kBroadcastTo, {x, dims});
}

Value Site::add_node(Node node) { return {draft_, {draft_.add(std::move(node)), 0}}; }

}  // namespace tracelab::optimizer
