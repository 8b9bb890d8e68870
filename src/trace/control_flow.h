#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "graph/context.h"
#include "trace/graph_builder.h"

// These build graph control flow step by step, so that an interpreter can run the user's code
// between two steps without C++ recursion. After an error, call abandon().
namespace tracelab {

class Runtime;

// The name scope and frames that a statement's builder holds open.
class OpenStatement {
 public:
  OpenStatement(Runtime& runtime, std::string_view name);

  // Drops any graph that is half built, and leaves the name scope. Does nothing after finish().
  void abandon();

 protected:
  // cond_true_7
  [[nodiscard]] std::string function_name(std::string_view role) const;
  std::unique_ptr<GraphBuilder> end_graph(std::span<const Operand> results);
  // Adds the statement's node, whose inputs are captured as "cond/input_0".
  Operands add_node(const OpDef& op, std::span<const Operand> inputs, Attrs attrs);

  Runtime& runtime_;

 private:
  std::size_t depth_;
  std::optional<std::string> outer_scope_;
  std::string scope_;
};

// An If, from a bool and two branches (true, then false); or a Case, from an int32 and any number.
class BranchBuilder : public OpenStatement {
 public:
  enum class Kind : std::uint8_t { If, Case };

  // An If's selector that is not a known scalar is squeezed.
  BranchBuilder(Runtime& runtime, Kind kind, const Operand& selector, std::string_view name);

  void begin_branch();
  // Each result gets an Identity, unless GraphBuilder::add_result was used for all of them.
  void end_branch(std::span<const Operand> results = {});
  // Branches that differ in the number or dtypes of their results are a TypeError.
  Operands finish();

 private:
  void check_results_agree() const;
  Operands share_captures();

  Kind kind_;
  Operand selector_;
  std::vector<std::unique_ptr<GraphBuilder>> branches_;
};

// A While: the condition is traced first, then the body.
class WhileBuilder : public OpenStatement {
 public:
  struct Options {
    std::string name = "while";
    // One for each loop variable; without them, each must keep its initial shape.
    std::vector<PartialShape> shape_invariants;
    // An int32 scalar: an eager one becomes the Const "maximum_iterations".
    Operand maximum_iterations;
    std::int64_t parallel_iterations = 10;
  };

  WhileBuilder(Runtime& runtime, Operands initial_values, const Options& options);

  // Both begin_ functions return the placeholders of the loop variables.
  Operands begin_condition();
  void end_condition(Operand predicate);
  Operands begin_body();
  void end_body(std::span<const Operand> next_values);
  // A variable that changed its dtype is a TypeError, one that left its shape a ValueError.
  Operands finish();

 private:
  Operands begin_graph(const std::string& name);
  void check_body() const;

  bool has_maximum_;
  std::int64_t parallel_iterations_;
  std::string condition_name_;
  std::string body_name_;
  // These three start with the counter and the maximum.
  Operands initial_values_;
  std::vector<TensorSpec> specs_;
  Operands placeholders_;
  std::unique_ptr<GraphBuilder> condition_;
  std::unique_ptr<GraphBuilder> body_;
};

}  // namespace tracelab
