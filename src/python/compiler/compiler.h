#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "base/budget.h"
#include "python/compiler/assembler.h"
#include "python/compiler/scope.h"

namespace tracelab::python {

// Turns the tree of one Code into its instructions. Each group of methods has a file.
class Compiler : Assembler {
 public:
  Compiler(Interpreter& py, Code& code);
  void run();

 private:
  using Node = ast::Node;
  using Field = ast::Field;
  using Kind = ast::Kind;
  using Emit = std::function<void()>;
  using NodeSpan = std::span<const ast::NodePtr>;

  // Gives instructions a node's span while it lasts, and counts a level of recursion.
  class At {
   public:
    At(Compiler& compiler, const Node& node);
    ~At() { span_ = outer_; }
    At(const At&) = delete;
    At& operator=(const At&) = delete;

   private:
    DepthGuard guard_;
    Span& span_;
    Span outer_;
  };

  // A statement that `break`, `continue` and `return` must tidy up after when they leave it.
  struct Block {
    Emit leave;
    Label outer_handler;
    // Set for loops.
    Label next_turn;
    Label end;
  };

  // compiler.cpp: the code as a whole, and its variables.
  void declare_variables();
  void module_body();
  void class_body();
  [[nodiscard]] bool in_function() const;
  [[nodiscard]] std::int32_t slot_of(const Str* name) const;
  [[nodiscard]] std::int32_t free_slot_of(const Str* name) const;
  [[nodiscard]] std::int32_t cell_slot_of(const Str* name) const;
  Str& mangled(std::string_view name);
  void variable(std::string_view text, ast::Context context);
  void refuse(std::string_view feature);
  static std::int32_t count(NodeSpan nodes) { return static_cast<std::int32_t>(nodes.size()); }

  // statements.cpp
  void statements(NodeSpan body);
  void statement(const ast::NodePtr& shared);
  void store(const Node& target);
  static std::int32_t star_position(NodeSpan items, Kind star);
  void remove(const Node& target);
  void assign(const Node& node);
  void augmented_assign(const Node& node);
  void annotated_assign(const Node& node);
  void assertion(const Node& node);
  void raise_statement(const Node& node);
  void import_statement(const Node& node);
  void import_from(const Node& node);
  void check_nonlocal(const Node& node);

  // control_flow.cpp
  void if_statement(const Node& node);
  void while_loop(const Node& node);
  void for_loop(const Node& node);
  void leave_loop(const Node& node);
  void return_statement(const Node& node);
  void leave_blocks(std::size_t keep);
  void guarded(const Emit& body, const Emit& leave, const Emit& on_exception);
  void with_cleanup(const Emit& body, const Emit& cleanup);
  void handling(const std::function<void(std::int32_t caught)>& body);
  void reraise(std::int32_t caught);
  void try_statement(const Node& node);
  void try_except(const Node& node);
  void except_clause(const Node& clause, std::int32_t caught);
  void with_statement(NodeSpan items, const ast::Nodes& body);

  // expressions.cpp
  void expression(const ast::NodePtr& shared);
  void expression_or_none(const ast::NodePtr& node);
  void branch(const ast::NodePtr& test, bool when, Label target);
  void constant(const Node& node);
  void boolean_operation(const Node& node);
  void binary_operation(const Node& node);
  static std::int32_t binary_operand(ast::Operator op);
  void unary_operation(const Node& node);
  void comparison(const Node& node);
  void compare(ast::Operator op);
  void conditional(const Node& node);
  void list_display(NodeSpan items);
  void tuple_display(NodeSpan items);
  void dict_display(const Node& node);
  void formatted_value(const Node& node);
  void call(const Node& node);
  void finish_call(const Node& node, Op op, std::int32_t leading);
  void finish_unpacked_call(const Node& node, std::int32_t leading);
  void yield(const Node& node);

  // definitions.cpp
  void function(const ast::NodePtr& node);
  void defaults(const Node& node);
  void annotations(const Node& node);
  void annotation(const ast::NodePtr& node);
  void definition(const ast::NodePtr& node);
  void class_definition(const ast::NodePtr& node);
  void make_function(const ast::NodePtr& node, std::string_view name, std::int32_t inputs);
  void capture(Code& child);
  void comprehension(const ast::NodePtr& node);
  void comprehension_body();
  void comprehension_loop(NodeSpan loops, std::int32_t iterator, std::int32_t result);
  void comprehension_element(std::int32_t result);

  // patterns.cpp
  void match_statement(const Node& node);
  void pattern(const Node& node, std::int32_t subject, Label mismatch);
  void alternatives(const Node& node, std::int32_t subject, Label mismatch);
  void mapping_pattern(const Node& node, Label mismatch);
  void class_pattern(const Node& node, Label mismatch);
  void subpatterns(NodeSpan patterns, Label mismatch);

  Interpreter& py_;
  Code& code_;
  const Node& owner_;
  Scope scope_;
  // The names of the frame's slots, before and from the first free one.
  NameSet locals_;
  NameSet frees_;
  std::vector<Block> blocks_;
};

}  // namespace tracelab::python
