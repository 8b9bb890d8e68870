#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "graph/context.h"

namespace tracelab {

class Runtime;

enum class GraphKind : std::uint8_t {
  Function,
  // A branch, or a loop's condition or body: its names continue the enclosing name scope.
  ControlFlow,
};

// Builds one graph, with the node names, captures and control edges that TensorFlow would give it.
class GraphBuilder {
 public:
  GraphBuilder(Runtime& runtime, std::string name, GraphKind kind, std::string name_scope);

  [[nodiscard]] GraphKind kind() const { return kind_; }
  [[nodiscard]] GraphRef graph() const { return graph_; }
  [[nodiscard]] Operand operand(Output output) const;

  // A Placeholder that is not yet one of the graph's inputs. Without a name it is "Placeholder".
  Operand add_placeholder(const TensorSpec& spec, std::string_view name = {});
  // The same for a variable argument. The body gets the caller's own variable, so each use of its
  // `handle` means this placeholder.
  void add_placeholder_for(const Operand& handle, std::string_view name);
  // Makes a placeholder the next argument. Arguments come before all captures.
  void add_argument(const Operand& placeholder);
  // Adds a node, capturing the inputs that come from outside. Names are as for Context::apply.
  Operands add(const OpDef& op, std::span<const Operand> inputs, Attrs attrs,
               std::string_view name);
  // Makes a result of the operand, through an Identity, which it returns.
  Operand add_result(const Operand& result);
  // Tells more of a tensor's shape, as tensor.set_shape does. A ValueError if it cannot fit.
  void refine_shape(const Operand& operand, const PartialShape& shape);

  // The operand itself if it is this graph's, else the input that stands for it, made on first use.
  // A tensor of a graph that was traced within this one is an InaccessibleTensorError.
  Operand capture(const Operand& operand, std::string_view name = {});
  // What the graph's last inputs stand for.
  [[nodiscard]] const Operands& captures() const { return captures_; }
  // What this input captures or was made for, or no operand.
  [[nodiscard]] Operand captured_by(Output input) const;

  // Notes that `inner`, and all that was traced within it, was traced within this graph.
  void enclose(GraphBuilder& inner);

  // Orders the stateful ops. After this, only the three functions below may change the graph.
  void finish();
  // Takes a capture that the graph does not use, so that it has the same inputs as a sibling.
  void ignore_capture(const Operand& operand, const TensorSpec& spec, std::string_view name);
  // `order` holds each capture once.
  void reorder_captures(const Operands& order);
  // Returns the captures unchanged after the results, as a loop's body must.
  void return_captures();

  std::string enter_name_scope(std::string_view name);
  void leave_name_scope(std::string outer) { name_scope_ = std::move(outer); }
  [[nodiscard]] const std::string& name_scope() const { return name_scope_; }

  // What each new node waits for, as under tf.control_dependencies.
  std::vector<NodeId> control_inputs;
  // The nodes from here on wait for them already, and so does whatever takes their outputs.
  NodeId controlled_from = 0;
  // What each new node says of its place, as under tf.device. It changes nothing in a run.
  std::string device;

  // What random ops without a seed of their own are seeded from.
  struct Seeds {
    // Set by tf.random.set_seed while tracing, and handed on to the graphs traced within.
    std::optional<std::int64_t> of_graph;
    std::int64_t of_next_op = 0;
  } seeds;

 private:
  std::string unique_name(std::string_view name);
  std::vector<Output> capture_inputs(const Node& node, std::span<const Operand> inputs);
  void add_capture(const Operand& operand, NodeId input);

  Runtime& runtime_;
  GraphKind kind_;
  std::shared_ptr<Graph> graph_;
  std::size_t argument_count_ = 0;
  Operands captures_;
  std::map<Operand::Id, NodeId> capture_inputs_;
  std::map<NodeId, Operand> variable_arguments_;
  std::set<std::weak_ptr<const Graph>, std::owner_less<>> enclosed_;
  std::string name_scope_;
  // How often each name has been asked for, in lower case.
  std::unordered_map<std::string, std::int32_t> name_uses_;
};

}  // namespace tracelab
