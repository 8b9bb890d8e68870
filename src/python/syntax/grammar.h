#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "python/syntax/ast.h"
#include "python/syntax/literals.h"
#include "python/syntax/precedence.h"
#include "python/syntax/token_reader.h"

namespace tracelab::python::ast {

// A recursive-descent parser with a method for each rule. It never backtracks.
class Grammar : public TokenReader {
 public:
  using TokenReader::TokenReader;

  NodePtr module();

 private:
  using Rule = NodePtr (Grammar::*)();

  // A node that runs from `start` to the last token taken. Braces evaluate in order, so rules can
  // be called in `children`.
  NodePtr node(Kind kind, Span start, std::initializer_list<NodePtr> children = {}) const;
  NodePtr named(Kind kind, Span start, std::string text,
                std::initializer_list<NodePtr> children = {}) const;
  // `rule` if `introducer` comes next, else null.
  NodePtr after(Lexeme introducer, Rule rule);
  // One or more, with commas between them.
  Nodes separated(Rule rule);
  // Appends items, with an optional last comma, and takes the closing bracket.
  void enclosed(Nodes& items, Rule rule, std::string_view closer);

  // grammar_statements.cpp
  void statement(Nodes& block);
  void simple_statements(Nodes& block);
  NodePtr simple_statement();
  NodePtr expression_statement();
  NodePtr annotated_assignment(Span start, NodePtr target);
  NodePtr assigned_value();
  NodePtr delete_statement(Span start);
  NodePtr raise_statement(Span start);
  NodePtr import_from(Span start);
  NodePtr module_alias();
  NodePtr member_alias();
  NodePtr identifier();
  std::string dotted_name();
  static NodePtr as_target(NodePtr target, Context context = Context::Store);

  // grammar_blocks.cpp
  NodePtr compound_statement();
  NodePtr block();
  void expect_indent();
  void check_not_indented() const;
  NodePtr if_statement();
  NodePtr for_statement(Span start);
  NodePtr try_statement(Span start);
  NodePtr except_handler(Span start);
  NodePtr with_statement(Span start);
  [[nodiscard]] bool at_parenthesized_with_items() const;
  NodePtr with_item();
  NodePtr async_statement(Span start);

  // grammar_definitions.cpp
  NodePtr decorated();
  NodePtr function_definition(Span start);
  NodePtr class_definition(Span start);
  NodePtr type_alias(Span start);
  NodePtr type_parameters();
  NodePtr type_parameter();
  NodePtr lambda(Span start);
  NodePtr parameters(std::string_view closer);
  NodePtr parameter(Passing passing, bool may_annotate);

  // grammar_expressions.cpp
  [[nodiscard]] bool at_expression() const;
  // One item, or a tuple of them without parentheses.
  NodePtr bare_tuple(Rule rule);
  NodePtr expressions();
  NodePtr targets();
  NodePtr target_item();
  NodePtr starred_or(Rule rule);
  NodePtr item();
  NodePtr named_item();
  NodePtr named_expression();
  NodePtr expression();
  NodePtr yield_expression();
  NodePtr disjunction();
  NodePtr bitwise_or();
  NodePtr operation(Precedence loosest);
  NodePtr prefixed(Precedence loosest);
  [[nodiscard]] std::optional<Operator> infix_operator() const;
  NodePtr comparison(Span start, NodePtr left);
  NodePtr primary();
  void arguments(Node& call);
  NodePtr positional_argument(const Node& call);
  NodePtr slice();

  // grammar_atoms.cpp
  NodePtr atom();
  NodePtr name();
  NodePtr parenthesized(Span start);
  NodePtr bracketed(Span start);
  NodePtr braced(Span start);
  NodePtr display(Kind kind, Span start, NodePtr first, Rule rule, std::string_view closer);
  NodePtr dict_item();
  [[nodiscard]] bool at_comprehension() const;
  NodePtr comprehension(Kind kind, Span start, NodePtr element, std::string_view closer);
  NodePtr generators();
  NodePtr strings();
  void fstring_pieces(Nodes& pieces, StringPrefix prefix);
  void fstring_field(Nodes& pieces, StringPrefix prefix);

  // grammar_patterns.cpp
  [[nodiscard]] bool at_match_statement() const;
  NodePtr match_statement(Span start);
  NodePtr match_case();
  NodePtr sequence_item_pattern();
  NodePtr pattern();
  NodePtr closed_pattern();
  NodePtr group_pattern(Span start);
  NodePtr mapping_pattern(Span start);
  NodePtr class_pattern(Span start, NodePtr type);
  NodePtr pattern_value();
  std::string capture_name();

  // In the order in which they end.
  Nodes lambdas_;
};

}  // namespace tracelab::python::ast
