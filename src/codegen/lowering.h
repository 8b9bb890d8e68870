#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "codegen/builder.h"
#include "graph/graph.h"

namespace tracelab::codegen {

// The ops that can be lowered, by what they need.
enum class Family : std::uint8_t { None, Elementwise, Fused, Reshaping, Reduction, Variable };
Family family_of(const OpDef& op);

// How many elements each result stands for, if the axes are the last ones. Unknown sizes count
// as 1.
std::optional<std::int64_t> reduced_row_length(const Shape& shape, const Tensor& axes);

using Values = std::vector<Value>;

// Turns nodes into instructions, given the arguments of one run. An argument that is a variable's
// handle is given as the variable's value. It throws Declined, or the Error of a shape that is
// wrong.
class Lowering {
 public:
  explicit Lowering(std::span<Tensor* const> arguments) : builder_{arguments} {}

  Builder& builder() { return builder_; }
  // The node must be one that can_compile accepts, as must those of the graph.
  Values apply(const Node& node, const Values& inputs);
  Values call(const Graph& graph, const Values& inputs);
  // After the last node: fills in the dataflow's `writes`.
  void note_writes();

 private:
  [[nodiscard]] Shape checked_shape(const Node& node, const Values& inputs) const;
  Value elementwise(const Node& node, const Values& inputs);
  Value sum_of_all(const Values& terms);
  Value fused(const Node& node, Values values);
  Value reduction(const Node& node, const Values& inputs);
  Values variable(const Node& node, const Values& inputs);
  Values branches(const Node& node, const Values& inputs);
  [[nodiscard]] Value value_of_variable(int argument) const;

  Builder builder_;
  // By argument: the latest values of the variables that have been assigned to.
  std::map<int, Value> assigned_;
};

}  // namespace tracelab::codegen
