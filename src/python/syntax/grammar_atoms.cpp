// Names, literals, displays and comprehensions.
#include <string>
#include <utility>

#include "base/budget.h"
#include "python/syntax/grammar.h"

namespace tracelab::python::ast {
namespace {

// Adjacent text in an f-string is one constant, and empty text is none.
void append_text_piece(Nodes& pieces, std::string_view text, Span span) {
  if (text.empty()) return;
  if (pieces.empty() || pieces.back()->kind != Kind::Constant) {
    pieces.push_back(make_constant(Literal::String, span));
  }
  pieces.back()->text += text;
}

}  // namespace

NodePtr Grammar::atom() {
  const Span start = here();
  if (at(TokenKind::Name)) return name();
  if (at(TokenKind::Number)) return number_constant(take());
  if (at(TokenKind::String) || at(TokenKind::FStringStart)) return strings();
  if (accept("(")) return parenthesized(start);
  if (accept("[")) return bracketed(start);
  if (accept("{")) return braced(start);
  if (accept("None")) return make_constant(Literal::None, start);
  if (accept("True")) return make_constant(Literal::True, start);
  if (accept("False")) return make_constant(Literal::False, start);
  if (accept("...")) return make_constant(Literal::Ellipsis, start);
  reject_unexpected("an expression");
}

NodePtr Grammar::name() {
  const Span start = here();
  return make_named(Kind::Name, start, expect_name());
}

NodePtr Grammar::parenthesized(Span start) {
  if (accept(")")) return node(Kind::Tuple, start);
  const bool yields = at("yield");
  NodePtr first = yields ? yield_expression() : named_item();
  if (!yields && at_comprehension()) return comprehension(Kind::GeneratorExp, start, first, ")");
  if (!yields && at(",")) return display(Kind::Tuple, start, first, &Grammar::named_item, ")");
  if (first->kind == Kind::Starred) reject_unexpected("','");
  expect(")");
  return first;
}

NodePtr Grammar::bracketed(Span start) {
  if (accept("]")) return node(Kind::List, start);
  const NodePtr first = named_item();
  if (at_comprehension()) return comprehension(Kind::ListComp, start, first, "]");
  return display(Kind::List, start, first, &Grammar::named_item, "]");
}

NodePtr Grammar::braced(Span start) {
  if (accept("}")) return node(Kind::Dict, start);
  if (at("**")) return display(Kind::Dict, start, dict_item(), &Grammar::dict_item, "}");
  const NodePtr first = named_item();
  if (first->kind == Kind::Starred || !accept(":")) {
    if (at_comprehension()) return comprehension(Kind::SetComp, start, first, "}");
    return display(Kind::Set, start, first, &Grammar::named_item, "}");
  }
  const NodePtr value = expression();
  if (!at_comprehension()) {
    const NodePtr pair = node(Kind::Pair, first->span, {first, value});
    return display(Kind::Dict, start, pair, &Grammar::dict_item, "}");
  }
  NodePtr result = comprehension(Kind::DictComp, start, value, "}");
  result->set(Field::Key, first);
  return result;
}

NodePtr Grammar::display(Kind kind, Span start, NodePtr first, Rule rule, std::string_view closer) {
  Nodes items{std::move(first)};
  if (accept(",")) {
    enclosed(items, rule, closer);
  } else {
    expect(closer);
  }
  return node(kind, start, {sequence(std::move(items))});
}

NodePtr Grammar::dict_item() {
  const Span start = here();
  if (accept("**")) return node(Kind::Pair, start, {nullptr, bitwise_or()});
  const NodePtr key = expression();
  expect(":");
  return node(Kind::Pair, start, {key, expression()});
}

bool Grammar::at_comprehension() const { return at("for") || at("async"); }

// `closer` is empty for a generator expression that shares the parentheses of a call.
NodePtr Grammar::comprehension(Kind kind, Span start, NodePtr element, std::string_view closer) {
  if (element->kind == Kind::Starred) {
    reject(element->span, "a comprehension cannot unpack its element with '*'");
  }
  const NodePtr loops = generators();
  if (!closer.empty()) expect(closer);
  NodePtr result = node(kind, start);
  result->set(Field::Value, std::move(element));
  result->set(Field::Generators, loops);
  return result;
}

NodePtr Grammar::generators() {
  Nodes loops;
  while (at_comprehension()) {
    const Span start = here();
    const bool is_async = accept("async");
    expect("for");
    const NodePtr target = targets();
    expect("in");
    const NodePtr iterable = disjunction();
    Nodes tests;
    while (accept("if")) tests.push_back(disjunction());
    loops.push_back(
        node(Kind::Comprehension, start, {target, iterable, sequence(std::move(tests))}));
    loops.back()->is_async = is_async;
  }
  return sequence(std::move(loops));
}

NodePtr Grammar::strings() {
  const Span start = here();
  const bool is_bytes = read_prefix(peek().text).is_bytes;
  bool is_formatted = false;
  Nodes pieces;
  while (at(TokenKind::String) || at(TokenKind::FStringStart)) {
    const Token& token = take();
    const StringPrefix prefix = read_prefix(token.text);
    if (prefix.is_bytes != is_bytes) reject(token.span, "bytes and a string cannot be joined");
    if (prefix.is_formatted) {
      is_formatted = true;
      fstring_pieces(pieces, prefix);
      take();
    } else {
      append_text_piece(pieces, string_value(token), token.span);
    }
  }
  if (is_formatted) return node(Kind::JoinedStr, start, {sequence(std::move(pieces))});
  return make_constant(is_bytes ? Literal::Bytes : Literal::String, since(start),
                       pieces.empty() ? std::string{} : std::move(pieces.front()->text));
}

void Grammar::fstring_pieces(Nodes& pieces, StringPrefix prefix) {
  while (at(TokenKind::FStringText) || at("{")) {
    if (at("{")) {
      fstring_field(pieces, prefix);
    } else {
      const Token& token = take();
      append_text_piece(pieces, fstring_text_value(token, prefix), token.span);
    }
  }
}

void Grammar::fstring_field(Nodes& pieces, StringPrefix prefix) {
  const DepthGuard guard;
  const Token& opener = take();
  const NodePtr value = assigned_value();
  const bool shows_source = accept("=");
  if (shows_source) {
    const char* end = peek().text.data();
    append_text_piece(pieces, {opener.text.data() + 1, end}, value->span);
  }
  std::string conversion;
  if (accept("!")) {
    if (!at("r") && !at("s") && !at("a")) reject_unexpected("'r', 's' or 'a' after '!'");
    conversion = take().text;
  }
  NodePtr format;
  if (at(":")) {
    const Span start = take().span;
    Nodes format_pieces;
    fstring_pieces(format_pieces, prefix);
    format = node(Kind::JoinedStr, start, {sequence(std::move(format_pieces))});
  }
  if (shows_source && conversion.empty() && !format) conversion = "r";
  expect("}");
  pieces.push_back(
      named(Kind::FormattedValue, opener.span, std::move(conversion), {value, format}));
}

}  // namespace tracelab::python::ast
