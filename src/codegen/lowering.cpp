#include "codegen/lowering.h"

#include <algorithm>
#include <string>
#include <utility>

#include "graph/core_ops.h"
#include "graph/needed_nodes.h"
#include "graph/shape_context.h"
#include "ops/broadcast_to.h"
#include "ops/creation.h"
#include "ops/elementwise.h"
#include "ops/neural.h"
#include "ops/rearranging.h"
#include "ops/reductions.h"
#include "ops/row_ops.h"
#include "ops/shapes.h"
#include "ops/variables.h"
#include "optimize/fused_ops.h"

namespace tracelab::codegen {
namespace {

using kernels::Binary;
using kernels::Unary;

bool is_among(const OpDef& op, std::initializer_list<const OpDef*> ops) {
  return std::ranges::contains(ops, &op);
}

std::optional<Binary> fold_of(const OpDef& op) {
  if (is_among(op, {&ops::kSum, &ops::kMean})) return Binary::Add;
  if (&op == &ops::kProd) return Binary::Multiply;
  if (&op == &ops::kMax) return Binary::Maximum;
  if (&op == &ops::kMin) return Binary::Minimum;
  if (&op == &ops::kAll) return Binary::And;
  if (&op == &ops::kAny) return Binary::Or;
  return {};
}

// The value, with as many axes of size 1 after its own as make `rank`.
Value with_trailing_axes(Value x, std::size_t rank) {
  x.shape.resize(rank, 1);
  return x;
}

}  // namespace

Family family_of(const OpDef& op) {
  if (ops::unary_of(op) || ops::binary_of(op) ||
      is_among(
          op, {&ops::kCast, &ops::kSelect, &ops::kSelectV2, &ops::kBiasAdd, &ops::kAddN, &ops::kDiv,
               &ops::kLeakyRelu, &ops::kLeakyReluGrad, &ops::kZerosLike, &ops::kOnesLike})) {
    return Family::Elementwise;
  }
  if (is_among(op, {&ops::kFusedElementwise, &ops::kUnaryOpsComposition})) return Family::Fused;
  if (is_among(op, {&ops::kReshape, &ops::kExpandDims, &ops::kSqueeze, &ops::kStopGradient,
                    &ops::kBroadcastTo, &ops::kTile})) {
    return Family::Reshaping;
  }
  if (is_among(op, {&ops::kReadVariableOp, &ops::kAssignVariableOp, &ops::kAssignAddVariableOp,
                    &ops::kAssignSubVariableOp})) {
    return Family::Variable;
  }
  return fold_of(op) ? Family::Reduction : Family::None;
}

std::optional<std::int64_t> reduced_row_length(const Shape& shape, const Tensor& axes) {
  const Shape given = axes.integers();
  if (given.size() > shape.size()) return {};
  Shape row;
  for (std::int64_t axis = -1; axis >= -std::ssize(given); --axis) {
    const std::int64_t from_front = axis + std::ssize(shape);
    if (!std::ranges::contains(given, axis) && !std::ranges::contains(given, from_front)) return {};
    row.push_back(std::clamp<std::int64_t>(shape[from_front], 1, kLongestReducedRow + 1));
    row = {std::min(element_count(row), kLongestReducedRow + 1)};
  }
  return element_count(row);
}

Values Lowering::apply(const Node& node, const Values& inputs) {
  if (ops::is_if(*node.op)) return branches(node, inputs);
  switch (family_of(*node.op)) {
    case Family::Elementwise: return {elementwise(node, inputs)};
    case Family::Fused: return {fused(node, inputs)};
    case Family::Reduction: return {reduction(node, inputs)};
    case Family::Variable: return variable(node, inputs);
    case Family::Reshaping: {
      Shape shape = checked_shape(node, inputs);
      if (element_count(shape) == builder_[inputs[0]].size)
        return {{inputs[0].id, std::move(shape)}};
      if (!node.is(ops::kBroadcastTo) && !node.is(ops::kTile)) break;
      return {builder_.broadcast(inputs[0], shape)};
    }
    case Family::None: break;
  }
  throw Declined{};
}

Values Lowering::call(const Graph& graph, const Values& inputs) {
  std::vector<Values> outputs(graph.nodes.size());
  for (std::size_t i = 0; i < inputs.size(); ++i) outputs[graph.inputs[i]] = {inputs[i]};
  const auto gather = [&](const std::vector<Output>& edges) {
    Values values;
    for (const Output edge : edges) values.push_back(outputs[edge.node][edge.index]);
    return values;
  };
  for (const NodeId id : needed_nodes(graph)) {
    const Node& node = graph.nodes[id];
    if (node.is(ops::kConst)) {
      outputs[id] = {builder_.constant(node.attrs.get<Tensor>("value"))};
    } else if (node.is(ops::kIdentity)) {
      outputs[id] = gather(node.inputs);
    } else if (!node.is(ops::kNoOp)) {
      outputs[id] = apply(node, gather(node.inputs));
    }
  }
  return gather(graph.outputs);
}

void Lowering::note_writes() {
  for (const auto& [argument, value] : assigned_)
    builder_.flow().writes.push_back({argument, value});
}

// By the op's own rule, which also rejects what its kernel would.
Shape Lowering::checked_shape(const Node& node, const Values& inputs) const {
  Graph graph;
  Node copy{.op = node.op, .attrs = node.attrs};
  for (const Value& input : inputs) {
    const Instruction& source = builder_[input];
    copy.inputs.push_back({static_cast<NodeId>(graph.nodes.size())});
    Node& stand_in = graph.nodes.emplace_back(source.constant ? &ops::kConst : &ops::kPlaceholder);
    if (source.constant) stand_in.attrs.set("value", source.constant.reshaped(input.shape));
    stand_in.outputs.push_back({.dtype = source.dtype, .shape = input.shape});
  }
  const PartialShape shape = ShapeContext::infer(graph, copy)[0].shape;
  if (!shape.is_fully_defined()) throw Declined{};
  return shape.dims();
}

Value Lowering::elementwise(const Node& node, const Values& inputs) {
  const Shape shape = checked_shape(node, inputs);
  const Value& x = inputs[0];
  const DType dtype = node.outputs[0].dtype;
  if (const auto op = ops::unary_of(*node.op)) return builder_.unary(*op, x);
  if (const auto op = ops::binary_of(*node.op)) return builder_.binary(*op, x, inputs[1]);
  if (node.is(ops::kAddN)) return sum_of_all(inputs);
  if (node.is(ops::kSelectV2)) return builder_.select(x, inputs[1], inputs[2]);
  if (node.is(ops::kSelect)) {
    return builder_.select(with_trailing_axes(x, shape.size()), inputs[1], inputs[2]);
  }
  if (node.is(ops::kCast)) {
    if (node.attrs.get<bool>("Truncate")) throw Declined{};
    return builder_.cast(x, dtype);
  }
  if (node.is(ops::kDiv)) {
    return builder_.binary(is_float(dtype) ? Binary::Divide : Binary::TruncateDivide, x, inputs[1]);
  }
  if (node.is(ops::kBiasAdd)) {
    const bool has_channels_first = node.attrs.get<std::string>("data_format") == "NCHW";
    return builder_.binary(
        Binary::Add, x, with_trailing_axes(inputs[1], has_channels_first ? shape.size() - 1 : 1));
  }
  if (node.is(ops::kZerosLike) || node.is(ops::kOnesLike)) {
    return builder_.broadcast(builder_.number(dtype, node.is(ops::kOnesLike) ? 1 : 0), shape);
  }
  const Value slope = builder_.number(dtype, node.attrs.get<float>("alpha"));
  if (node.is(ops::kLeakyRelu)) return builder_.binary(Binary::LeakyRelu, x, slope);
  const Value is_positive = builder_.binary(Binary::Greater, inputs[1], builder_.number(dtype, 0));
  return builder_.select(is_positive, x, builder_.binary(Binary::Multiply, x, slope));
}

// In the order of AddN's kernel: two to nine terms first, then eight at a time.
Value Lowering::sum_of_all(const Values& terms) {
  constexpr int kTermsAtOnce = 8;
  const int count = static_cast<int>(terms.size());
  const auto sum_of = [&](int begin, int end) {
    Value sum = terms[begin];
    for (int i = begin + 1; i < end; ++i) sum = builder_.binary(Binary::Add, sum, terms[i]);
    return sum;
  };
  int done = ((count - 2) % kTermsAtOnce) + 2;
  Value total = sum_of(0, done);
  for (; done < count; done += kTermsAtOnce) {
    total = builder_.binary(Binary::Add, total, sum_of(done, done + kTermsAtOnce));
  }
  return total;
}

Value Lowering::fused(const Node& node, Values values) {
  using Integers = std::vector<std::int64_t>;
  if (node.is(ops::kUnaryOpsComposition)) {
    for (const std::int64_t loop : node.attrs.get<Integers>("loops")) {
      values[0] = builder_.unary(static_cast<Unary>(loop), values[0]);
    }
    return values[0];
  }
  const auto& code = node.attrs.get<Integers>("code");
  for (std::size_t at = 0; at < code.size(); at += ops::FusedInstruction::kLength) {
    const ops::FusedInstruction step{code[at], code[at + 1], code[at + 2]};
    values.push_back(
        step.y == ops::FusedInstruction::kNoOperand
            ? builder_.unary(static_cast<Unary>(step.loop), values[step.x])
            : builder_.binary(static_cast<Binary>(step.loop), values[step.x], values[step.y]));
  }
  return values.back();
}

Value Lowering::reduction(const Node& node, const Values& inputs) {
  const Tensor& axes = builder_[inputs[1]].constant;
  const auto length = axes ? reduced_row_length(inputs[0].shape, axes) : std::nullopt;
  if (!length) throw Declined{};
  Value folded = builder_.reduce(*fold_of(*node.op), inputs[0], checked_shape(node, inputs));
  if (!node.is(ops::kMean)) return folded;
  return builder_.binary(Binary::Divide, folded,
                         builder_.number(node.outputs[0].dtype, static_cast<double>(*length)));
}

Value Lowering::value_of_variable(int argument) const {
  const auto found = assigned_.find(argument);
  return found != assigned_.end() ? found->second : builder_.argument(argument);
}

Values Lowering::variable(const Node& node, const Values& inputs) {
  const int argument = inputs[0].id;
  const Value held = value_of_variable(argument);
  if (builder_[held].dtype != node.attrs.get<DType>("dtype")) throw Declined{};
  if (node.is(ops::kReadVariableOp)) return {held};
  if (inputs[1].shape != held.shape) throw Declined{};
  const Binary change = node.is(ops::kAssignAddVariableOp) ? Binary::Add : Binary::Subtract;
  assigned_[argument] =
      node.is(ops::kAssignVariableOp) ? inputs[1] : builder_.binary(change, held, inputs[1]);
  return {};
}

// Computes both, and selects.
Values Lowering::branches(const Node& node, const Values& inputs) {
  const Value& condition = inputs[0];
  if (builder_[condition].dtype != DType::Bool || !condition.shape.empty()) throw Declined{};
  const Value outer = builder_.is_taken;
  const auto take = [&](std::string_view branch, const Value& holds) {
    builder_.is_taken = outer.id < 0 ? holds : builder_.binary(Binary::And, outer, holds);
    return call(*node.attrs.get<GraphRef>(branch), {inputs.begin() + 1, inputs.end()});
  };
  const auto either = [&](const Value& if_true, const Value& if_false) {
    if (if_true.shape != if_false.shape) throw Declined{};
    return if_true.id == if_false.id ? if_true : builder_.select(condition, if_true, if_false);
  };
  std::map<int, Value> assigned_if_true = assigned_;
  Values results = take("then_branch", condition);
  std::swap(assigned_, assigned_if_true);
  const Values otherwise = take("else_branch", builder_.unary(Unary::Not, condition));
  builder_.is_taken = outer;

  for (std::size_t i = 0; i < results.size(); ++i) results[i] = either(results[i], otherwise[i]);
  for (const auto& [argument, value] : assigned_) {
    assigned_if_true.try_emplace(argument, builder_.argument(argument));
  }
  for (const auto& [argument, value] : assigned_if_true) {
    assigned_[argument] = either(value, value_of_variable(argument));
  }
  return results;
}

}  // namespace tracelab::codegen
