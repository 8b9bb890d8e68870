#include "optimize/survey.h"

namespace tracelab::optimizer {

Survey::Survey(const Graph& graph) {
  std::size_t output_count = 0;
  for (const Node& node : graph.nodes) output_count += node.outputs.size();
  data_uses_.resize(output_count);
  entries_.reserve(graph.nodes.size());

  const auto use = [&](NodeId id, const OpDef* user) -> Entry& {
    Draft::Facts& facts = entries_[id].facts;
    facts.user_op = facts.uses++ == 0 || facts.user_op == user ? user : nullptr;
    return entries_[id];
  };
  const auto use_data = [&](Output output, const OpDef* user) {
    ++data_uses_[use(output.node, user).first_output + output.index];
  };
  std::size_t first_output = 0;
  for (const Node& node : graph.nodes) {
    fetch_ahead(graph, node);
    Entry& entry = entries_.emplace_back();
    entry.first_output = first_output;
    entry.usage.data_uses = std::span{data_uses_}.subspan(first_output, node.outputs.size());
    first_output += node.outputs.size();
    for (const Output input : node.inputs) use_data(input, node.op);
    for (const NodeId input : node.control_inputs) ++use(input, nullptr).usage.control_uses;
  }
  for (const Output output : graph.outputs) {
    use_data(output, nullptr);
    entries_[output.node].usage.is_result = true;
  }
  for (const NodeId id : graph.control_outputs) {
    ++use(id, nullptr).usage.control_uses;
    entries_[id].usage.is_control_output = true;
  }
  for (const NodeId id : graph.inputs) entries_[id].facts.is_input = true;
}

}  // namespace tracelab::optimizer
