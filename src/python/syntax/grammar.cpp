#include "python/syntax/grammar.h"

#include <utility>

namespace tracelab::python::ast {

NodePtr Grammar::module() {
  const Span start = here();
  Nodes body;
  while (!at(TokenKind::End)) statement(body);
  return node(Kind::Module, start, {sequence(std::move(body))});
}

NodePtr Grammar::node(Kind kind, Span start, std::initializer_list<NodePtr> children) const {
  return make(kind, since(start), children);
}

NodePtr Grammar::named(Kind kind, Span start, std::string text,
                       std::initializer_list<NodePtr> children) const {
  return make_named(kind, since(start), std::move(text), children);
}

NodePtr Grammar::after(Lexeme introducer, Rule rule) {
  return accept(introducer) ? (this->*rule)() : nullptr;
}

Nodes Grammar::separated(Rule rule) {
  Nodes items;
  do {
    items.push_back((this->*rule)());
  } while (accept(","));
  return items;
}

void Grammar::enclosed(Nodes& items, Rule rule, std::string_view closer) {
  while (!at(Lexeme::of(closer))) {
    items.push_back((this->*rule)());
    if (!accept(",")) break;
  }
  expect(closer);
}

}  // namespace tracelab::python::ast
