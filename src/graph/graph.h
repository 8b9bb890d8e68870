#pragma once

#include <compare>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "base/span.h"
#include "graph/attr.h"
#include "graph/op_def.h"
#include "tensor/spec.h"

namespace tracelab {

// An index into a graph's nodes.
using NodeId = std::int32_t;

// One of a node's outputs.
struct Output {
  NodeId node = -1;
  std::int32_t index = 0;

  friend auto operator<=>(const Output&, const Output&) = default;
};

struct Node {
  const OpDef* op = nullptr;
  std::string name;
  std::vector<Output> inputs;
  std::vector<NodeId> control_inputs;
  Attrs attrs;
  std::vector<TensorSpec> outputs;
  // The user's code that it came from: several pieces, once the optimizer has merged nodes.
  std::vector<Span> spans;

  [[nodiscard]] bool is(const OpDef& other) const { return op == &other; }
  [[nodiscard]] Span span() const { return spans.empty() ? Span{} : spans.front(); }
  // The graphs that its attributes name: a callee, branches, a loop's condition and body.
  [[nodiscard]] std::vector<GraphRef> functions() const;
};

// A function from `inputs` to `outputs`. Every node comes after those that it depends on, so
// running them in order is always right.
class Graph {
 public:
  Graph();
  Graph(const Graph&);
  Graph(Graph&&) noexcept;
  Graph& operator=(const Graph&);
  Graph& operator=(Graph&&) noexcept;
  ~Graph();

  [[nodiscard]] const TensorSpec& spec(Output output) const {
    return nodes[output.node].outputs[output.index];
  }
  // "cond:1", "x:0".
  [[nodiscard]] std::string tensor_name(Output output) const;
  // A node's control inputs as TensorFlow lists them, with the implied edge from `completion`.
  [[nodiscard]] std::vector<NodeId> listed_control_inputs(NodeId id) const;

  std::string name;
  std::vector<Node> nodes;
  // In the order of a call's tensors: arguments, then captures. Each is a Placeholder or, for a
  // small captured tensor, a Const; either way it stands for the tensor that the call passes.
  std::vector<NodeId> inputs;
  std::vector<Output> outputs;
  // Stateful nodes that run whether or not an output needs them.
  std::vector<NodeId> control_outputs;
  // The NoOp that waits for them all, or -1. TensorFlow creates it after the results' Identity
  // nodes and makes it their control input: that edge points backwards, so it is only implied.
  NodeId completion = -1;
  // Of a copy that keeps values for a gradient: the graph as traced, whose node ids it shares.
  std::weak_ptr<const Graph> original;
};

// The graphs that `graph` calls, at any depth, each once and after those that it calls itself.
std::vector<GraphRef> library_of(const Graph& graph);

// Whether any node is stateful. A call or control flow op is, exactly when one of its graphs is.
bool is_stateful(const Graph& graph);

}  // namespace tracelab
