#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "optimize/site.h"

namespace tracelab::optimizer {

// What stands in for a matched node; by default, "no match".
struct Replacement {
  Replacement() = default;
  Replacement(Value value) : matches{static_cast<bool>(value)} {
    if (matches) outputs.push_back(value);
  }
  // One for each of the node's outputs, where an unused one may be no tensor; or none at all.
  Replacement(Values values, Value done = {})
      : matches{true}, outputs{std::move(values)}, effects{done} {}
  // A node like the matched one, whose outputs stand in for those that are `kept`, in order.
  static Replacement spread(Value node, const std::vector<bool>& kept) {
    Values values;
    int next = 0;
    for (const bool is_kept : kept) values.push_back(is_kept ? node.sibling(next++) : Value{});
    return {std::move(values), node};
  }

  bool matches = false;
  Values outputs;
  // For a node that had effects: the new node to wait for in its place.
  Value effects;
  bool inherits_control_inputs = true;
};

enum class RuleKind : std::uint8_t {
  // Grappler makes this rewrite too.
  Shared,
  // Likewise, and what it removes is not computed any other way, so an error may go with it.
  Discarding,
  // It waits until Grappler's are done, or it might lead them to round where Grappler does not.
  Own,
  OwnDiscarding,
};

// A rule only says what replaces a node. The driver moves the edges, and writes the log.
struct Rule {
  using Roots = std::array<const OpDef*, 10>;

  std::string_view name;
  std::string_view explanation;
  // The ops that it is asked about; with none, it is asked about all.
  Roots roots{};
  Replacement (*rewrite)(Site&) = nullptr;
  RuleKind kind = RuleKind::Shared;
};

// Rules that are tried together; on each node, the first that matches wins.
struct Pass {
  std::string_view name;
  std::span<const Rule> rules;
  // It sweeps again while that changes something, up to this often in a round.
  int max_sweeps = 8;
  // Labels the nodes before each sweep, for rules that must know what comes after a node.
  std::vector<std::int32_t> (*analyze)(const Graph&) = nullptr;
};

extern const Pass kDebugStripping;
extern const Pass kPruning;
extern const Pass kInlining;
extern const Pass kCommonSubexpressions;
extern const Pass kShapeFolding;
extern const Pass kConstantFolding;
extern const Pass kRegrouping;
extern const Pass kArithmetic;
extern const Pass kDataMovement;
extern const Pass kBranches;
extern const Pass kLoops;
extern const Pass kDependencies;
extern const Pass kMatMulFusion;
extern const Pass kElementwiseFusion;
extern const Pass kUnaryChains;

}  // namespace tracelab::optimizer
