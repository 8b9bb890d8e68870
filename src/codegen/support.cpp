#include "codegen/support.h"

#include <algorithm>

#include "codegen/dataflow.h"
#include "codegen/lowering.h"
#include "graph/core_ops.h"
#include "ops/elementwise.h"
#include "ops/rearranging.h"
#include "ops/reductions.h"
#include "ops/variables.h"
#include "optimize/fused_ops.h"

namespace tracelab::codegen {
namespace {

// Both branches of an If are computed, so they must be cheap.
constexpr std::int64_t kMostElementsInBranch = 256;
constexpr int kMostNestedBranches = 4;

bool has_lanes(DType dtype) {
  return dtype == DType::Float32 || dtype == DType::Float64 || dtype == DType::Int32 ||
         dtype == DType::Int64 || dtype == DType::Bool;
}

bool is_structure(const Node& node) {
  return node.is(ops::kPlaceholder) || node.is(ops::kConst) || node.is(ops::kIdentity) ||
         node.is(ops::kNoOp);
}

bool reduces_rows(const Graph& graph, const Node& node, const Tensor& axes) {
  const PartialShape& shape = graph.spec(node.inputs[0]).shape;
  if (!shape.has_rank() || (node.is(ops::kMean) && !is_float(node.outputs[0].dtype))) return false;
  const std::optional<std::int64_t> length = reduced_row_length(shape.dims(), axes);
  return length && *length <= kLongestReducedRow;
}

bool only_broadcasts(const PartialShape& from, const PartialShape& to) {
  return from.has_rank() && std::ranges::equal(from.dims(), to.dims(), [](auto before, auto after) {
           return before == 1 || before == after;
         });
}

// Generated code would call these kernels on a few elements at a time, at half their speed.
bool is_quicker_as_kernel(const Node& node) {
  constexpr std::int64_t kManyElements = 16384;
  if (node.outputs.empty() || node.outputs[0].shape.element_count() < kManyElements) return false;
  return std::ranges::any_of(op_types_in(node), [](const std::string& type) {
    return type == "Sin" || type == "Cos" || type == "Pow";
  });
}

bool can_compile_node(const Graph& graph, const Node& node, int nesting);

bool can_compile_function(const Graph& graph, int nesting) {
  const auto is_small = [](const TensorSpec& spec) {
    return spec.shape.element_count().value_or(kMostElementsInBranch + 1) <= kMostElementsInBranch;
  };
  return std::ranges::all_of(graph.nodes, [&](const Node& node) {
    return is_structure(node) || (can_compile_node(graph, node, nesting) &&
                                  (nesting == 0 || std::ranges::all_of(node.outputs, is_small)));
  });
}

bool can_compile_node(const Graph& graph, const Node& node, int nesting) {
  const auto is_held = [](const TensorSpec& spec) { return has_lanes(spec.dtype); };
  if (!std::ranges::all_of(node.outputs, is_held)) return false;
  if (ops::is_if(*node.op)) {
    return nesting < kMostNestedBranches &&
           std::ranges::all_of(
               node.functions(),
               [&](const GraphRef& branch) { return can_compile_function(*branch, nesting + 1); });
  }
  const Family family = family_of(*node.op);
  if (family == Family::None || is_quicker_as_kernel(node)) return false;
  if (node.is(ops::kReadVariableOp)) return true;
  const TensorSpec& last = graph.spec(node.inputs.back());
  if (!is_held(last) && !(node.is(ops::kCast) && last.dtype == DType::UInt8)) return false;
  if (family != Family::Reduction && family != Family::Reshaping) return true;

  const Node& second = graph.nodes[node.inputs.back().node];
  if (node.inputs.size() == 2 && !second.is(ops::kConst)) return false;
  if (family == Family::Reduction)
    return reduces_rows(graph, node, second.attrs.get<Tensor>("value"));
  return !node.is(ops::kTile) ||
         only_broadcasts(graph.spec(node.inputs[0]).shape, node.outputs[0].shape);
}

}  // namespace

bool can_compile(const Graph& graph, const Node& node) { return can_compile_node(graph, node, 0); }

bool can_compile_loop(const Node& loop) {
  return std::ranges::all_of(loop.functions(), [](const GraphRef& function) {
    return can_compile_function(*function, 0);
  });
}

std::vector<std::string> op_types_in(const Node& node) {
  if (is_structure(node)) return {};
  if (const auto* types = ops::fused_op_types(node.attrs)) return *types;
  if (node.op->kernel != nullptr) return {std::string{node.op->name}};
  std::vector<std::string> types;
  for (const GraphRef& function : node.functions()) {
    for (const Node& inner : function->nodes) {
      for (std::string& type : op_types_in(inner)) types.push_back(std::move(type));
    }
  }
  return types;
}

}  // namespace tracelab::codegen
