// Statements that fit on one line.
#include <optional>
#include <string>
#include <utility>

#include "base/budget.h"
#include "base/error.h"
#include "python/syntax/grammar.h"

namespace tracelab::python::ast {
namespace {

std::optional<Operator> augmented_operator(const Token& token) {
  if (token.kind != TokenKind::Operator || !token.text.ends_with('=')) return std::nullopt;
  for (auto code = std::to_underlying(Operator::Add);
       code <= std::to_underlying(Operator::FloorDiv); ++code) {
    const auto op = static_cast<Operator>(code);
    if (spelling(op) == token.text.substr(0, token.text.size() - 1)) return op;
  }
  return std::nullopt;
}

bool is_single_target(const Node& node) {
  return node.kind == Kind::Name || node.kind == Kind::Attribute || node.kind == Kind::Subscript;
}

void check_target(const Node& target, Context context) {
  const DepthGuard guard;
  if (is_single_target(target)) return;
  if (target.kind != Kind::Tuple && target.kind != Kind::List) {
    const std::string_view verb = context == Context::Store ? "assigned to" : "deleted";
    TokenReader::reject(target.span,
                        concat("only a name, an attribute or an item can be ", verb, " here"));
  }
  int stars = 0;
  for (const NodePtr& item : target.items()) {
    const bool is_starred = item->kind == Kind::Starred && context == Context::Store;
    if (is_starred && ++stars > 1) {
      TokenReader::reject(item->span, "an assignment can have only one starred target");
    }
    check_target(is_starred ? *item->value() : *item, context);
  }
}

}  // namespace

void Grammar::statement(Nodes& block) {
  check_not_indented();
  if (NodePtr compound = compound_statement()) {
    block.push_back(std::move(compound));
  } else {
    simple_statements(block);
  }
}

void Grammar::simple_statements(Nodes& block) {
  do {
    block.push_back(simple_statement());
  } while (accept(";") && !at(TokenKind::Newline));
  if (accept(TokenKind::Newline)) return;
  const NodePtr& value = block.back()->value();
  const bool is_old_print = value && value->kind == Kind::Name && value->text == "print";
  reject_unexpected("the end of the statement",
                    is_old_print ? "print is a function: write print(...)." : "");
}

NodePtr Grammar::simple_statement() {
  const Span start = here();
  if (at("type") && peek(1).kind == TokenKind::Name) return type_alias(take().span);
  if (!at(TokenKind::Keyword)) return expression_statement();
  if (accept("pass")) return node(Kind::Pass, start);
  if (accept("break")) return node(Kind::Break, start);
  if (accept("continue")) return node(Kind::Continue, start);
  if (accept("return"))
    return node(Kind::Return, start, {at_expression() ? expressions() : nullptr});
  if (accept("raise")) return raise_statement(start);
  if (accept("del")) return delete_statement(start);
  if (accept("from")) return import_from(start);
  if (accept("assert")) {
    return node(Kind::Assert, start, {expression(), after(",", &Grammar::expression)});
  }
  if (accept("import")) {
    return node(Kind::Import, start, {sequence(separated(&Grammar::module_alias))});
  }
  if (at("global") || at("nonlocal")) {
    const Kind kind = take().lexeme == "global" ? Kind::Global : Kind::Nonlocal;
    return node(kind, start, {sequence(separated(&Grammar::identifier))});
  }
  return expression_statement();
}

NodePtr Grammar::expression_statement() {
  const Span start = here();
  NodePtr value = assigned_value();
  if (accept(":")) return annotated_assignment(start, std::move(value));
  if (const auto op = augmented_operator(peek())) {
    if (!is_single_target(*value)) {
      reject(value->span, concat("'", peek().text, "' needs one name, attribute or item"));
    }
    take();
    NodePtr assignment = node(Kind::AugAssign, start, {as_target(value), assigned_value()});
    assignment->op = *op;
    return assignment;
  }
  Nodes targets;
  while (accept("=")) {
    targets.push_back(as_target(std::move(value)));
    value = assigned_value();
  }
  if (targets.empty()) return node(Kind::Expr, start, {value});
  return node(Kind::Assign, start, {sequence(std::move(targets)), value});
}

NodePtr Grammar::annotated_assignment(Span start, NodePtr target) {
  if (!is_single_target(*target)) {
    reject(target->span, "only one name, attribute or item can be annotated");
  }
  return node(Kind::AnnAssign, start,
              {as_target(std::move(target)), expression(), after("=", &Grammar::assigned_value)});
}

NodePtr Grammar::assigned_value() { return at("yield") ? yield_expression() : expressions(); }

NodePtr Grammar::delete_statement(Span start) {
  Nodes targets;
  do {
    targets.push_back(as_target(bitwise_or(), Context::Delete));
  } while (accept(",") && at_expression());
  return node(Kind::Delete, start, {sequence(std::move(targets))});
}

NodePtr Grammar::raise_statement(Span start) {
  if (!at_expression()) return node(Kind::Raise, start);
  return node(Kind::Raise, start, {expression(), after("from", &Grammar::expression)});
}

NodePtr Grammar::import_from(Span start) {
  std::string module;
  while (at(".") || at("...")) module += take().text;
  if (module.empty() || !at("import")) module += dotted_name();
  expect("import");
  Nodes aliases;
  if (at("*")) {
    aliases.push_back(make_named(Kind::Alias, take().span, "*"));
  } else if (accept("(")) {
    if (at(")")) reject_unexpected("a name");
    enclosed(aliases, &Grammar::member_alias, ")");
  } else {
    aliases = separated(&Grammar::member_alias);
  }
  return named(Kind::ImportFrom, start, std::move(module), {sequence(std::move(aliases))});
}

NodePtr Grammar::module_alias() {
  const Span start = here();
  std::string module = dotted_name();
  return named(Kind::Alias, start, std::move(module), {after("as", &Grammar::identifier)});
}

NodePtr Grammar::member_alias() {
  const Span start = here();
  std::string member = expect_name();
  return named(Kind::Alias, start, std::move(member), {after("as", &Grammar::identifier)});
}

NodePtr Grammar::identifier() {
  const Span start = here();
  return named(Kind::Identifier, start, expect_name());
}

std::string Grammar::dotted_name() {
  std::string path = expect_name();
  while (accept(".")) path += "." + expect_name();
  return path;
}

NodePtr Grammar::as_target(NodePtr target, Context context) {
  check_target(*target, context);
  set_context(*target, context);
  return target;
}

}  // namespace tracelab::python::ast
