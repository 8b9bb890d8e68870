#include "trace/graph_findings.h"

#include <map>

#include "base/text.h"
#include "graph/core_ops.h"
#include "ops/tensor_lists.h"

namespace tracelab {
namespace {

constexpr std::int64_t kLargeConstantElements = 10'000;
constexpr std::size_t kBytesPerKilobyte = 1000;

void find_large_constants(const Graph& graph, report::Sink& sink) {
  for (const Node& node : graph.nodes) {
    if (!node.is(ops::kConst)) continue;
    const auto& value = std::get<Tensor>(*node.attrs.find("value"));
    if (value.size() < kLargeConstantElements) continue;
    sink.add_finding(
        {.code = "large-constant",
         .message = concat("A constant of ", value.size(), " elements (",
                           value.byte_size() / kBytesPerKilobyte,
                           " KB) is copied into the graph, and into that of each new trace"),
         .fix = "Pass the data as an argument, or convert it to a tensor outside the function.",
         .span = node.span()});
  }
}

void find_dropped_writes(const Graph& graph, report::Sink& sink) {
  std::map<Output, int> list_uses;
  const auto use = [&](Output output) {
    if (graph.spec(output).dtype == DType::Variant) ++list_uses[output];
  };
  for (const Node& node : graph.nodes) {
    for (const Output input : node.inputs) use(input);
  }
  for (const Output output : graph.outputs) use(output);

  for (NodeId id = 0; id < std::ssize(graph.nodes); ++id) {
    const Node& node = graph.nodes[id];
    if (!node.is(ops::kTensorListSetItem) || list_uses.contains({id})) continue;
    // An array that nothing else looks at was merely never needed.
    const Output before = node.inputs[0];
    if (list_uses[before] == 1 && !graph.nodes[before.node].is(ops::kPlaceholder)) continue;
    sink.add_finding({.code = "dropped-write",
                      .message = "In a graph, TensorArray.write returns a new array and leaves the "
                                 "old one as it was. This result is dropped, so the write is lost",
                      .fix = "Keep the result: array = array.write(index, value).",
                      .span = node.span()});
  }
}

}  // namespace

void report_graph_findings(const Graph& graph, report::Sink& sink) {
  const auto search = [&](const Graph& part) {
    find_large_constants(part, sink);
    find_dropped_writes(part, sink);
  };
  search(graph);
  for (const GraphRef& part : library_of(graph)) search(*part);
}

}  // namespace tracelab
