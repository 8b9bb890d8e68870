// Statements that hold blocks of others.
#include <string>
#include <utility>

#include "base/budget.h"
#include "base/error.h"
#include "python/syntax/grammar.h"

namespace tracelab::python::ast {

NodePtr Grammar::compound_statement() {
  const Span start = here();
  if (at("@")) return decorated();
  if (at_match_statement()) return match_statement(take().span);
  if (!at(TokenKind::Keyword)) return nullptr;
  if (at("if")) return if_statement();
  if (accept("def")) return function_definition(start);
  if (accept("class")) return class_definition(start);
  if (accept("for")) return for_statement(start);
  if (accept("try")) return try_statement(start);
  if (accept("with")) return with_statement(start);
  if (accept("async")) return async_statement(start);
  if (accept("while")) {
    return node(Kind::While, start, {named_expression(), block(), after("else", &Grammar::block)});
  }
  if (at("elif") || at("else") || at("except") || at("finally")) {
    reject(start, concat("this '", peek().text, "' continues no statement"),
           "Line it up with the statement that it belongs to, with only that block between them.");
  }
  return nullptr;
}

NodePtr Grammar::block() {
  const DepthGuard guard;
  expect(":");
  Nodes body;
  if (accept(TokenKind::Newline)) {
    expect_indent();
    while (!accept(TokenKind::Dedent)) statement(body);
  } else {
    simple_statements(body);
  }
  return sequence(std::move(body));
}

void Grammar::expect_indent() {
  if (accept(TokenKind::Indent)) return;
  throw Error{ErrorKind::Indentation,
              concat("expected an indented block after line ", since({}).end_line),
              "Indent the block's statements; an empty block needs 'pass'.", here()};
}

void Grammar::check_not_indented() const {
  if (!at(TokenKind::Indent)) return;
  throw Error{ErrorKind::Indentation, "this line is indented, but no block starts before it",
              "Line it up with the statement above.", here()};
}

// Read in a loop, so that a long `elif` chain takes no depth.
NodePtr Grammar::if_statement() {
  Nodes branches;
  do {
    const Span start = take().span;
    branches.push_back(node(Kind::If, start, {named_expression(), block()}));
  } while (at("elif"));
  NodePtr otherwise = after("else", &Grammar::block);
  for (std::size_t i = branches.size(); i-- > 0;) {
    branches[i]->set(Field::Else, std::move(otherwise));
    branches[i]->span = since(branches[i]->span);
    otherwise = sequence({branches[i]});
  }
  return branches.front();
}

NodePtr Grammar::for_statement(Span start) {
  const NodePtr target = targets();
  expect("in");
  return node(Kind::For, start, {target, expressions(), block(), after("else", &Grammar::block)});
}

NodePtr Grammar::try_statement(Span start) {
  const NodePtr body = block();
  if (!at("except") && !at("finally")) reject_unexpected("'except' or 'finally'");
  const bool takes_groups = peek(1).lexeme == "*";
  Nodes handlers;
  while (at("except")) {
    if (!handlers.empty() && !handlers.back()->test()) {
      reject(handlers.back()->span, "an 'except' without a class must be the last one");
    }
    const Span clause = take().span;
    if (accept("*") != takes_groups) reject(clause, "a 'try' cannot mix 'except' and 'except*'");
    if (takes_groups && at(":")) reject_unexpected("an exception class");
    handlers.push_back(except_handler(clause));
  }
  return node(takes_groups ? Kind::TryStar : Kind::Try, start,
              {body, sequence(std::move(handlers)), after("else", &Grammar::block),
               after("finally", &Grammar::block)});
}

NodePtr Grammar::except_handler(Span start) {
  const NodePtr type = at(":") ? nullptr : expression();
  if (at(",")) reject(here(), "several exception classes need parentheses around them");
  std::string name = accept("as") ? expect_name() : "";
  return named(Kind::ExceptHandler, start, std::move(name), {type, block()});
}

NodePtr Grammar::with_statement(Span start) {
  Nodes items;
  if (at_parenthesized_with_items()) {
    take();
    enclosed(items, &Grammar::with_item, ")");
  } else {
    items = separated(&Grammar::with_item);
  }
  return node(Kind::With, start, {sequence(std::move(items)), block()});
}

// Tells `with (a as b, c):` from `with (a or b).c():`.
bool Grammar::at_parenthesized_with_items() const {
  if (!at("(")) return false;
  bool has_items = false;
  std::size_t ahead = 1;
  for (int depth = 1; depth > 0; ++ahead) {
    const Lexeme lexeme = peek(ahead).lexeme;
    if (lexeme == "(" || lexeme == "[" || lexeme == "{") ++depth;
    if (lexeme == ")" || lexeme == "]" || lexeme == "}") --depth;
    if (depth == 1 && (lexeme == "," || lexeme == "as")) has_items = true;
  }
  return has_items && peek(ahead).lexeme == ":";
}

NodePtr Grammar::with_item() {
  const Span start = here();
  return node(Kind::WithItem, start,
              {expression(), accept("as") ? as_target(bitwise_or()) : nullptr});
}

NodePtr Grammar::async_statement(Span start) {
  NodePtr statement;
  if (accept("for")) {
    statement = for_statement(start);
  } else if (accept("with")) {
    statement = with_statement(start);
  } else {
    expect("def");
    statement = function_definition(start);
  }
  statement->is_async = true;
  return statement;
}

}  // namespace tracelab::python::ast
