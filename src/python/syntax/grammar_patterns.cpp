// The `match` statement.
#include <string>
#include <utility>

#include "base/budget.h"
#include "python/syntax/grammar.h"

namespace tracelab::python::ast {
namespace {

bool is_number_literal(const Node& node, Literal first, Literal last) {
  return node.kind == Kind::Constant && node.literal >= first && node.literal <= last;
}

// `1`, `-1.5` or `1 + 2j`.
bool is_number_pattern(const Node& node) {
  const bool is_complex = node.kind == Kind::BinOp && precedence(node.op) == Precedence::Sum;
  if (is_complex &&
      !is_number_literal(*node.at(Field::Right), Literal::Imaginary, Literal::Imaginary)) {
    return false;
  }
  const Node& real = is_complex ? *node.at(Field::Left) : node;
  const bool is_negated = real.kind == Kind::UnaryOp && real.op == Operator::USub;
  return is_number_literal(is_negated ? *real.value() : real, Literal::Int, Literal::Imaginary);
}

}  // namespace

// `match` is a keyword only here, and no other line that starts with a name ends with a colon.
bool Grammar::at_match_statement() const {
  if (!at("match")) return false;
  std::size_t end = 1;
  while (peek(end).kind != TokenKind::Newline) ++end;
  return peek(end - 1).lexeme == ":";
}

NodePtr Grammar::match_statement(Span start) {
  const NodePtr subject = bare_tuple(&Grammar::named_item);
  expect(":");
  if (!accept(TokenKind::Newline)) reject_unexpected("the end of the line");
  expect_indent();
  Nodes cases;
  while (!accept(TokenKind::Dedent)) cases.push_back(match_case());
  return node(Kind::Match, start, {subject, sequence(std::move(cases))});
}

NodePtr Grammar::match_case() {
  const Span start = here();
  expect("case");
  NodePtr first = sequence_item_pattern();
  if (at(",") || first->kind == Kind::MatchStar) {
    Nodes items{first};
    expect(",");
    while (!at(":") && !at("if")) {
      items.push_back(sequence_item_pattern());
      if (!accept(",")) break;
    }
    first = node(Kind::MatchSequence, first->span, {sequence(std::move(items))});
  }
  return node(Kind::MatchCase, start, {first, after("if", &Grammar::named_expression), block()});
}

NodePtr Grammar::sequence_item_pattern() {
  const Span start = here();
  return accept("*") ? named(Kind::MatchStar, start, capture_name()) : pattern();
}

NodePtr Grammar::pattern() {
  const DepthGuard guard;
  const Span start = here();
  NodePtr result = closed_pattern();
  if (at("|")) {
    Nodes choices{result};
    while (accept("|")) choices.push_back(closed_pattern());
    result = node(Kind::MatchOr, start, {sequence(std::move(choices))});
  }
  return accept("as") ? named(Kind::MatchAs, start, expect_name(), {result}) : result;
}

NodePtr Grammar::closed_pattern() {
  const Span start = here();
  if (accept("(")) return group_pattern(start);
  if (accept("{")) return mapping_pattern(start);
  if (accept("[")) {
    Nodes items;
    enclosed(items, &Grammar::sequence_item_pattern, "]");
    return node(Kind::MatchSequence, start, {sequence(std::move(items))});
  }
  if (at("None") || at("True") || at("False")) return node(Kind::MatchSingleton, start, {atom()});
  const bool is_named = at(TokenKind::Name);
  if (is_named && peek(1).lexeme != "." && peek(1).lexeme != "(") {
    return named(Kind::MatchAs, start, capture_name());
  }
  const NodePtr value = pattern_value();
  if (is_named && accept("(")) return class_pattern(start, value);
  return node(Kind::MatchValue, start, {value});
}

NodePtr Grammar::group_pattern(Span start) {
  if (accept(")")) return node(Kind::MatchSequence, start);
  NodePtr first = sequence_item_pattern();
  if (first->kind != Kind::MatchStar && accept(")")) return first;
  return display(Kind::MatchSequence, start, first, &Grammar::sequence_item_pattern, ")");
}

NodePtr Grammar::mapping_pattern(Span start) {
  Nodes pairs;
  std::string rest;
  while (!at("}") && rest.empty()) {
    if (accept("**")) {
      rest = expect_name();
    } else {
      const NodePtr key = pattern_value();
      if (key->kind == Kind::Name) reject(key->span, "a key must be a literal or a dotted name");
      expect(":");
      pairs.push_back(node(Kind::Pair, key->span, {key, pattern()}));
    }
    if (!accept(",")) break;
  }
  expect("}");
  return named(Kind::MatchMapping, start, std::move(rest), {sequence(std::move(pairs))});
}

NodePtr Grammar::class_pattern(Span start, NodePtr type) {
  Nodes positional;
  Nodes keywords;
  while (!at(")")) {
    const Span item = here();
    if (keywords.empty() && peek(1).lexeme != "=") {
      positional.push_back(pattern());
    } else {
      std::string attribute = expect_name();
      expect("=");
      keywords.push_back(named(Kind::Keyword, item, std::move(attribute), {pattern()}));
    }
    if (!accept(",")) break;
  }
  expect(")");
  return node(Kind::MatchClass, start,
              {std::move(type), sequence(std::move(positional)), sequence(std::move(keywords))});
}

// A literal, or a name with any dots.
NodePtr Grammar::pattern_value() {
  const Span start = here();
  if (at(TokenKind::Name)) {
    NodePtr value = name();
    while (accept(".")) value = named(Kind::Attribute, start, expect_name(), {value});
    return value;
  }
  NodePtr value = operation(Precedence::Sum);
  if (value->kind != Kind::Constant && !is_number_pattern(*value)) {
    reject(value->span, "a pattern cannot compute a value", "Test it in a guard: case x if ...");
  }
  return value;
}

std::string Grammar::capture_name() { return accept("_") ? "" : expect_name(); }

}  // namespace tracelab::python::ast
