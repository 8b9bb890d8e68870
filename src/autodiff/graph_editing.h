#pragma once

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "graph/graph.h"

// A forward graph keeps values for its gradient by growing: nodes and outputs are only ever added,
// so every id of the graph as traced still holds.
namespace tracelab::autodiff {

// On a node that has grown, how many outputs it had as traced.
inline constexpr std::string_view kOriginalOutputsAttr = "_num_original_outputs";

std::shared_ptr<Graph> extensible_copy(const GraphRef& graph, std::string name);
// Whether the nodes of `graph` are nodes of `copy` too, with the same ids.
bool shares_nodes(const Graph& copy, const GraphRef& graph);

// Returns the new node's first output.
Output append_node(Graph& graph, const OpDef& op, std::vector<Output> inputs, Attrs attrs = {});
Output append_input(Graph& graph, const TensorSpec& spec);
// Gives a node another op or other attributes, and with them perhaps more outputs.
void redefine_node(Graph& graph, NodeId id, const OpDef& op, Attrs attrs);

// The place of `value` among the graph's inputs, or its outputs, if it has one.
std::optional<std::size_t> input_index(const Graph& graph, Output value);
std::optional<std::size_t> output_index(const Graph& graph, Output value);

}  // namespace tracelab::autodiff
