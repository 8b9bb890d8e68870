#pragma once

#include <cstddef>
#include <initializer_list>
#include <map>
#include <span>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "optimize/value.h"

namespace tracelab::optimizer {

struct Pass;

// What lasts from sweep to sweep over one function.
struct Notes {
  explicit Notes(const Graph& graph) {
    for (const Node& node : graph.nodes) {
      if (node.name.contains('/')) names.try_emplace(node.name);
    }
  }

  // Whether Grappler's rounds are still on. After them, no rule may change a result.
  bool is_mirroring = true;
  // Names of the nodes that end a regrouped sum or product. Each is regrouped only once.
  std::unordered_set<std::string> regrouped;
  // For each pass, how long the log was when it last found nothing to do.
  std::map<const Pass*, std::size_t> idle_at;
  // Each name in use that has a slash, as a new node's does, with the last suffix tried for it.
  std::unordered_map<std::string, int> names;
  // The values of inputs that every call passes, by the inputs' names.
  std::unordered_map<std::string, Tensor> captured;
};

// What a rule knows of how the matched node is used.
struct Usage {
  // For each output.
  std::span<const int> data_uses;
  int control_uses = 0;
  bool is_result = false;
  bool is_control_output = false;
};

// The node that a rule is asked about. All that it depends on has been rewritten already. A rule
// may add nodes; if it then declines, or an op refuses its inputs, they are taken back.
class Site {
 public:
  Site(Draft& draft, Notes& notes) : draft_{draft}, notes_{notes} {}
  void move_to(NodeId id, Usage usage);

  // The node's first output, or if it has none, just the node.
  [[nodiscard]] Value root() const { return {draft_, {id_, 0}}; }
  [[nodiscard]] Value input(int index) const { return root().input(index); }
  [[nodiscard]] const Node& node() const { return root().node(); }
  [[nodiscard]] const Usage& usage() const { return usage_; }
  [[nodiscard]] std::vector<bool> used_outputs() const;
  [[nodiscard]] const Graph& graph() const { return draft_.graph; }
  [[nodiscard]] Value value(Output output) const { return {draft_, output}; }
  [[nodiscard]] Notes& notes() const { return notes_; }

  // Asks leave for a rewrite that is not exact.
  bool may_change_result();
  // The same for one that is exact for integers, but not for floats.
  bool may_round(DType dtype) { return !is_float(dtype) || may_change_result(); }
  [[nodiscard]] bool is_inexact() const { return is_inexact_; }

  // Attributes that the inputs imply are filled in, over any that are given.
  Value add(const OpDef& op, std::span<const Value> inputs, const Attrs& attrs = {});
  Value add(const OpDef& op, std::initializer_list<Value> inputs, const Attrs& attrs = {});
  // The same op and attributes as `model`, on other inputs.
  Value add_like(Value model, std::span<const Value> inputs);
  Value add_like(Value model, std::initializer_list<Value> inputs);
  // Like add(), but on constants it gives the constant.
  Value add_folded(const OpDef& op, std::initializer_list<Value> inputs);
  Value constant(Tensor tensor);
  // A constant of this dtype and shape, which must be known, with one value throughout.
  Value filled(DType dtype, const PartialShape& shape, double number);
  // `x`, stretched to the root's shape if need be; no tensor if that takes an unknown dimension.
  Value broadcast_like_root(Value x, std::initializer_list<Value> others);
  // A node that is complete, but for its name and spans if the driver is to give them.
  Value add_node(Node node);

  // For changes that leave the node's meaning and its inputs as they are, and are not logged.
  Node& edit() { return draft_.graph.nodes[id_]; }

  // Nodes that the pass has seen in this sweep, by a hash of its choosing.
  std::unordered_multimap<std::size_t, NodeId> seen;
  // For a node, the first that the pass has seen to use it, or -1.
  std::vector<NodeId> first_users;
  // The last node before this one that may have changed a resource, or -1.
  NodeId last_write = -1;

 private:
  Draft& draft_;
  Notes& notes_;
  NodeId id_ = -1;
  Usage usage_;
  bool is_inexact_ = false;
};

}  // namespace tracelab::optimizer
