#include "graph/static_value.h"

#include <algorithm>
#include <array>
#include <map>
#include <string_view>

#include "base/error.h"
#include "graph/core_ops.h"
#include "graph/kernel_context.h"

namespace tracelab {
namespace {

// Tracing must stay linear in the size of the graph, so each question looks only so far.
constexpr std::size_t kMaxNodesEvaluated = 256;
constexpr std::int64_t kMaxInferredElements = 4096;
constexpr int kMaxShapeValueDepth = 16;

constexpr auto kStaticValueOps = std::to_array<std::string_view>(
    {"Range", "Cast", "ConcatV2", "Pack", "Unpack", "Split", "Fill", "Equal", "NotEqual",
     "GreaterEqual", "StopGradient", "Identity"});

// The value of a node that needs none of its inputs' values.
Tensor self_evident_value(const Graph& graph, const Node& node) {
  if (node.is(ops::kConst)) return node.attrs.get<Tensor>("value");
  if (node.inputs.size() != 1 || node.outputs.size() != 1) return {};
  const PartialShape& shape = graph.spec(node.inputs[0]).shape;
  const DType dtype = node.outputs[0].dtype;
  if (node.op->name == "Rank" && shape.has_rank()) return Tensor::full(dtype, {}, shape.rank());
  if (!shape.is_fully_defined()) return {};
  if (node.op->name == "Shape") return Tensor::of_integers(dtype, shape.dims());
  if (node.op->name != "Size") return {};
  return Tensor::full(dtype, {}, static_cast<double>(element_count(shape.dims())));
}

// The entry that `tf.shape(x)[i]` picks, which may be known though others are not.
Tensor known_dimension(const Graph& graph, const Node& node) {
  if (node.op->name != "StridedSlice" || node.outputs[0].shape.rank() != 0) return {};
  const Node& source = graph.nodes[node.inputs[0].node];
  const Tensor position = self_evident_value(graph, graph.nodes[node.inputs[1].node]);
  if (source.op->name != "Shape" || !position || position.size() != 1) return {};
  const PartialShape& shape = graph.spec(source.inputs[0]).shape;
  const std::int64_t axis = position.integer_at(0);
  if (!shape.has_rank() || axis < -shape.rank() || axis >= shape.rank()) return {};
  const std::int64_t dim = shape.dim(static_cast<int>(axis));
  if (dim == kUnknownDim) return {};
  return Tensor::full(node.outputs[0].dtype, {}, static_cast<double>(dim));
}

// The same for `tf.unstack(tf.shape(x))`, with no tensor for each entry that is not known.
Tensors known_dimensions(const Graph& graph, const Node& node) {
  if (node.op->name != "Unpack") return {};
  const Node& source = graph.nodes[node.inputs[0].node];
  if (source.op->name != "Shape") return {};
  Tensors entries;
  for (const std::int64_t dim : graph.spec(source.inputs[0]).shape.dims()) {
    entries.push_back(dim == kUnknownDim
                          ? Tensor{}
                          : Tensor::full(node.outputs[0].dtype, {}, static_cast<double>(dim)));
  }
  return entries;
}

bool is_cheap_to_infer(const Node& node) {
  return node.op->kernel != nullptr && !node.op->has(Trait::Stateful) &&
         std::ranges::all_of(node.outputs, [](const TensorSpec& spec) {
           return spec.shape.is_fully_defined() &&
                  element_count(spec.shape.dims()) <= kMaxInferredElements;
         });
}

// Evaluates what `output` depends on, if `inferring` or tf.get_static_value would get through it.
Tensor evaluate_ancestors(const Graph& graph, Output output, bool inferring) {
  std::map<NodeId, Tensors> values;
  for (std::vector<NodeId> pending{output.node}; !pending.empty();) {
    const NodeId id = pending.back();
    pending.pop_back();
    const auto [entry, is_new] = values.try_emplace(id);
    if (!is_new) continue;
    const Node& node = graph.nodes[id];
    Tensor value = self_evident_value(graph, node);
    if (!value && inferring) value = known_dimension(graph, node);
    if (inferring) entry->second = known_dimensions(graph, node);
    if (value) entry->second = {value};
    if (!entry->second.empty()) continue;
    const bool can_evaluate = (inferring && is_cheap_to_infer(node)) ||
                              std::ranges::contains(kStaticValueOps, node.op->name);
    if (!can_evaluate || values.size() > kMaxNodesEvaluated) return {};
    for (const Output input : node.inputs) pending.push_back(input.node);
  }

  for (auto& [id, outputs] : values) {
    if (!outputs.empty()) continue;
    const Node& node = graph.nodes[id];
    Tensors inputs;
    for (const Output input : node.inputs) {
      inputs.push_back(values[input.node][input.index]);
      if (!inputs.back()) return {};
    }
    try {
      outputs = evaluate(*node.op, node.attrs, std::move(inputs));
    } catch (const Error&) {
      return {};  // The error belongs to the run, which may never reach this node.
    }
  }
  return values[output.node][output.index];
}

PartialShape shape_value_at_depth(const Graph& graph, Output output, int depth);

PartialShape sliced_shape_value(const Graph& graph, const Node& slice, int depth) {
  const auto mask = [&slice](std::string_view name) { return slice.attrs.get<std::int64_t>(name); };
  const PartialShape whole = shape_value_at_depth(graph, slice.inputs[0], depth);
  if (!whole.has_rank() || graph.spec(slice.inputs[0]).shape.rank() != 1 ||
      mask("new_axis_mask") != 0 || mask("shrink_axis_mask") != 0) {
    return {};
  }
  // The op itself does the slicing, on a vector with -1 for what is unknown.
  Tensors inputs{Tensor::of_integers(slice.outputs[0].dtype, whole.dims())};
  for (const Output bound : std::span{slice.inputs}.subspan(1)) {
    inputs.push_back(inferred_value(graph, bound));
    if (!inputs.back()) return {};
  }
  return value_as_shape(evaluate(*slice.op, slice.attrs, std::move(inputs))[0]);
}

// What the op that builds a vector tells of its entries.
PartialShape assembled_shape_value(const Graph& graph, const Node& node, int depth) {
  const std::string_view op = node.op->name;
  if (op == "Shape") return graph.spec(node.inputs[0]).shape;
  if (op == "Cast" || op == "Identity") return shape_value_at_depth(graph, node.inputs[0], depth);
  if (op == "StridedSlice") return sliced_shape_value(graph, node, depth);
  Shape dims;
  if (op == "Pack") {
    for (const Output input : node.inputs) {
      const Tensor dim = inferred_value(graph, input);
      dims.push_back(dim && dim.size() == 1 ? std::max(dim.integer_at(0), kUnknownDim)
                                            : kUnknownDim);
    }
    return dims;
  }
  if (op != "ConcatV2") return {};
  for (const Output input : std::span{node.inputs}.first(node.inputs.size() - 1)) {
    const PartialShape part = shape_value_at_depth(graph, input, depth);
    if (!part.has_rank()) return {};
    dims.append(part.dims());
  }
  return dims;
}

PartialShape shape_value_at_depth(const Graph& graph, Output output, int depth) {
  const TensorSpec& spec = graph.spec(output);
  if (!is_integer(spec.dtype)) return {};
  if (const Tensor value = inferred_value(graph, output)) return value_as_shape(value);
  if (spec.shape.rank() != 1) return {};
  if (depth < kMaxShapeValueDepth) {
    PartialShape shape = assembled_shape_value(graph, graph.nodes[output.node], depth + 1);
    if (shape.has_rank()) return shape;
  }
  const std::int64_t length = spec.shape.dim(0);
  if (length == kUnknownDim || length > kMaxInferredElements) return {};
  return PartialShape::of_rank(static_cast<int>(length));
}

}  // namespace

Tensor static_value(const Graph& graph, Output output) {
  return evaluate_ancestors(graph, output, false);
}

Tensor inferred_value(const Graph& graph, Output output) {
  return evaluate_ancestors(graph, output, true);
}

PartialShape inferred_shape_value(const Graph& graph, Output output) {
  return shape_value_at_depth(graph, output, 0);
}

PartialShape value_as_shape(const Tensor& value) {
  if (value.rank() == 0 && value.integer_at(0) < 0) return PartialShape::unknown();
  Shape dims = value.integers();
  for (std::int64_t& dim : dims) dim = std::max(dim, kUnknownDim);
  return dims;
}

}  // namespace tracelab
