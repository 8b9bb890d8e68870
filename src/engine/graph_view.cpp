#include "engine/graph_view.h"

#include <algorithm>
#include <map>
#include <string>

#include "base/quoting.h"
#include "base/text.h"
#include "tensor/printing.h"

namespace tracelab {
namespace {

constexpr std::int64_t kMaxShownElements = 32;

using FunctionIndices = std::map<const Graph*, std::int32_t>;

std::string brief_text(std::int64_t number) { return concat(number); }
std::string brief_text(float number) { return scalar_str(Tensor::scalar(number)); }
std::string brief_text(bool truth) { return truth ? "true" : "false"; }
std::string brief_text(const std::string& text) { return bytes_repr(text).substr(1); }
std::string brief_text(DType dtype) { return std::string{name_of(dtype)}; }
std::string brief_text(const PartialShape& shape) { return to_string(shape); }
std::string brief_text(const GraphRef& graph) { return graph->name; }
std::string brief_text(const OpaqueRef& /*object*/) { return "<opaque>"; }

std::string brief_text(const Tensor& tensor) {
  if (is_handle(tensor.dtype()) || tensor.size() > kMaxShownElements) {
    return concat("<", name_of(tensor.dtype()), to_string(tensor.shape()), ">");
  }
  return tensor.rank() == 0 ? scalar_str(tensor) : array_str(tensor);
}

template <class T>
std::string brief_text(const std::vector<T>& items) {
  return concat("[", join(items, ", ", [](const T& item) { return brief_text(item); }), "]");
}

void add_attr(report::NodeView& view, const Attr& attr, const FunctionIndices& functions) {
  view.attrs.push_back(
      {attr.name, std::visit([](const auto& value) { return brief_text(value); }, attr.value)});
  if (const auto* graph = std::get_if<GraphRef>(&attr.value)) {
    view.bodies.push_back({attr.name, functions.at(graph->get())});
  } else if (const auto* graphs = std::get_if<std::vector<GraphRef>>(&attr.value)) {
    for (std::size_t i = 0; i < graphs->size(); ++i) {
      view.bodies.push_back({concat(attr.name, "[", i, "]"), functions.at((*graphs)[i].get())});
    }
  }
}

report::FunctionView function_view(const Graph& graph, const FunctionIndices& functions) {
  report::FunctionView function{.name = graph.name, .inputs = graph.inputs};
  for (const Output output : graph.outputs) function.outputs.push_back({output.node, output.index});
  for (const Node& node : graph.nodes) {
    report::NodeView& view = function.nodes.emplace_back();
    view.name = node.name;
    view.op = node.op->name;
    view.control_inputs = node.control_inputs;
    view.spans = node.spans;
    view.stateful = node.op->has(Trait::Stateful);
    for (const Output input : node.inputs) view.inputs.push_back({input.node, input.index});
    for (const TensorSpec& spec : node.outputs) {
      view.outputs.push_back({std::string{name_of(spec.dtype)}, to_string(spec.shape)});
    }
    for (const Attr& attr : node.attrs) add_attr(view, attr, functions);
  }
  return function;
}

report::RewriteView rewrite_view(const Rewrite& rewrite) {
  return {.step = rewrite.step,
          .pass = std::string{rewrite.pass},
          .rule = std::string{rewrite.rule},
          .explanation = std::string{rewrite.explanation},
          .function = rewrite.function,
          .span = rewrite.span,
          .may_change_result = rewrite.fidelity == Fidelity::MayChangeResult,
          .may_drop_error = rewrite.fidelity == Fidelity::MayDropError,
          .removed = rewrite.removed,
          .added = rewrite.added};
}

}  // namespace

OptimizerOptions without_disabled_passes(OptimizerOptions options, const GraphRequest& request) {
  for (const std::string& pass : request.disabled_passes) options.set_enabled(pass, false);
  return options;
}

Optimized optimized_as_asked(const GraphRef& graph, const OptimizerOptions& options,
                             const GraphRequest& request) {
  if (!request.optimized || request.steps.value_or(1) <= 0) return {.graph = graph};
  Optimized finished = optimize(graph, options);
  if (!request.steps) return finished;
  const auto end = std::ranges::upper_bound(finished.rewrites, *request.steps, {}, &Rewrite::step);
  return optimize(graph, options, end - finished.rewrites.begin());
}

report::GraphView view_of(const Graph& graph, std::size_t capture_count,
                          std::span<const Rewrite> rewrites, const OptimizerOptions& options) {
  const std::vector<GraphRef> library = library_of(graph);
  FunctionIndices indices;
  for (const GraphRef& function : library) indices.emplace(function.get(), indices.size() + 1);

  report::GraphView view;
  view.functions.push_back(function_view(graph, indices));
  for (const GraphRef& function : library)
    view.functions.push_back(function_view(*function, indices));
  for (const NodeId input : std::span{graph.inputs}.last(capture_count)) {
    view.functions[0].nodes[input].captured = true;
  }
  for (const Rewrite& rewrite : rewrites) view.rewrites.push_back(rewrite_view(rewrite));
  for (const std::string_view pass : optimizer_passes()) {
    view.passes.push_back({std::string{pass}, options.is_enabled(pass)});
  }
  return view;
}

}  // namespace tracelab
