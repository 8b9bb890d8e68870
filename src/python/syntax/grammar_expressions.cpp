// Operators, calls, attributes and subscripts.
#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "base/budget.h"
#include "base/text.h"
#include "python/syntax/grammar.h"

namespace tracelab::python::ast {
namespace {

struct OperatorToken {
  Lexeme lexeme;
  Operator op;
};

constexpr auto kInfixOperators = std::to_array<OperatorToken>({
    {"+", Operator::Add},       {"-", Operator::Sub},     {"*", Operator::Mult},
    {"@", Operator::MatMult},   {"/", Operator::Div},     {"%", Operator::Mod},
    {"**", Operator::Pow},      {"<<", Operator::LShift}, {">>", Operator::RShift},
    {"|", Operator::BitOr},     {"^", Operator::BitXor},  {"&", Operator::BitAnd},
    {"//", Operator::FloorDiv}, {"and", Operator::And},   {"or", Operator::Or},
    {"==", Operator::Eq},       {"!=", Operator::NotEq},  {"<", Operator::Lt},
    {"<=", Operator::LtE},      {">", Operator::Gt},      {">=", Operator::GtE},
    {"is", Operator::Is},       {"in", Operator::In},     {"not", Operator::NotIn},
});

constexpr auto kPrefixOperators = std::to_array<OperatorToken>({{"-", Operator::USub},
                                                                {"not", Operator::Not},
                                                                {"+", Operator::UAdd},
                                                                {"~", Operator::Invert}});

constexpr auto kExpressionStarts = std::to_array<Lexeme>(
    {"(", "[", "{", "-", "+", "~", "*", "...", "not", "lambda", "await", "None", "True", "False"});

NodePtr with_operator(Operator op, NodePtr node) {
  node->op = op;
  return node;
}

}  // namespace

bool Grammar::at_expression() const {
  return at(TokenKind::Name) || at(TokenKind::Number) || at(TokenKind::String) ||
         at(TokenKind::FStringStart) || std::ranges::contains(kExpressionStarts, peek().lexeme);
}

NodePtr Grammar::bare_tuple(Rule rule) {
  const Span start = here();
  NodePtr first = (this->*rule)();
  if (!at(",")) {
    if (first->kind == Kind::Starred) {
      reject(first->span, "a starred expression can stand only in a tuple, list, set or call");
    }
    return first;
  }
  Nodes items{std::move(first)};
  while (accept(",") && at_expression()) items.push_back((this->*rule)());
  return node(Kind::Tuple, start, {sequence(std::move(items))});
}

NodePtr Grammar::expressions() { return bare_tuple(&Grammar::item); }
NodePtr Grammar::targets() { return as_target(bare_tuple(&Grammar::target_item)); }
NodePtr Grammar::target_item() { return starred_or(&Grammar::bitwise_or); }
NodePtr Grammar::item() { return starred_or(&Grammar::expression); }
NodePtr Grammar::named_item() { return starred_or(&Grammar::named_expression); }

NodePtr Grammar::starred_or(Rule rule) {
  const Span start = here();
  return accept("*") ? node(Kind::Starred, start, {bitwise_or()}) : (this->*rule)();
}

NodePtr Grammar::named_expression() {
  if (peek(1).lexeme != ":=") return expression();
  const Span start = here();
  const NodePtr target = as_target(name());
  take();
  return node(Kind::NamedExpr, start, {target, expression()});
}

NodePtr Grammar::expression() {
  const Span start = here();
  if (accept("lambda")) {
    const DepthGuard guard;
    return lambda(start);
  }
  NodePtr value = disjunction();
  if (!accept("if")) return value;
  const DepthGuard guard;
  const NodePtr test = disjunction();
  expect("else");
  return node(Kind::IfExp, start, {test, value, expression()});
}

NodePtr Grammar::yield_expression() {
  const Span start = take().span;
  if (accept("from")) return node(Kind::YieldFrom, start, {expression()});
  return node(Kind::Yield, start, {at_expression() ? expressions() : nullptr});
}

NodePtr Grammar::disjunction() { return operation(Precedence::Or); }
NodePtr Grammar::bitwise_or() { return operation(Precedence::BitOr); }

// Precedence climbing: takes every operator that binds at least as tightly as `loosest`.
NodePtr Grammar::operation(Precedence loosest) {
  const DepthGuard guard;
  const Span start = here();
  NodePtr left = prefixed(loosest);
  for (auto op = infix_operator(); op && precedence(*op) >= loosest; op = infix_operator()) {
    const Precedence level = precedence(*op);
    if (level == Precedence::Comparison) {
      left = comparison(start, std::move(left));
    } else if (level <= Precedence::And) {
      Nodes operands{left};
      for (const Lexeme word = peek().lexeme; accept(word);) {
        operands.push_back(operation(tighter(level)));
      }
      left = with_operator(*op, node(Kind::BoolOp, start, {sequence(std::move(operands))}));
    } else {
      take();
      const NodePtr right = operation(*op == Operator::Pow ? Precedence::Sign : tighter(level));
      left = with_operator(*op, node(Kind::BinOp, start, {left, right}));
    }
  }
  return left;
}

NodePtr Grammar::prefixed(Precedence loosest) {
  const Span start = here();
  for (const auto& [lexeme, op] : kPrefixOperators) {
    if (!at(lexeme) || precedence(op) < loosest) continue;
    take();
    return with_operator(op, node(Kind::UnaryOp, start, {operation(precedence(op))}));
  }
  return accept("await") ? node(Kind::Await, start, {primary()}) : primary();
}

std::optional<Operator> Grammar::infix_operator() const {
  const auto found = std::ranges::find(kInfixOperators, peek().lexeme, &OperatorToken::lexeme);
  if (found == kInfixOperators.end()) return std::nullopt;
  return found->op;
}

NodePtr Grammar::comparison(Span start, NodePtr left) {
  Nodes links;
  for (auto op = infix_operator(); op && precedence(*op) == Precedence::Comparison;
       op = infix_operator()) {
    const Span link = take().span;
    if (op == Operator::NotIn) expect("in");
    if (op == Operator::Is && accept("not")) op = Operator::IsNot;
    links.push_back(with_operator(*op, node(Kind::Comparison, link, {bitwise_or()})));
  }
  return node(Kind::Compare, start, {std::move(left), sequence(std::move(links))});
}

NodePtr Grammar::primary() {
  const Span start = here();
  NodePtr value = atom();
  while (true) {
    if (accept(".")) {
      value = named(Kind::Attribute, start, expect_name(), {value});
    } else if (accept("(")) {
      value = node(Kind::Call, start, {value});
      arguments(*value);
      value->span = since(start);
    } else if (accept("[")) {
      const Span first = here();
      NodePtr index = slice();
      if (at(",") || index->kind == Kind::Starred) {
        Nodes indices{index};
        while (accept(",") && !at("]")) indices.push_back(slice());
        index = node(Kind::Tuple, first, {sequence(std::move(indices))});
      }
      expect("]");
      value = node(Kind::Subscript, start, {value, index});
    } else {
      return value;
    }
  }
}

void Grammar::arguments(Node& call) {
  while (!at(")")) {
    const Span start = here();
    if (accept("**")) {
      call.edit(Field::Keywords).push_back(node(Kind::Keyword, start, {expression()}));
    } else if (peek(1).lexeme == "=") {
      std::string keyword = expect_name();
      for (const NodePtr& earlier : call.list(Field::Keywords)) {
        if (earlier->text == keyword) reject(start, concat("'", keyword, "' is passed twice"));
      }
      take();
      const NodePtr argument = named(Kind::Keyword, start, std::move(keyword), {expression()});
      call.edit(Field::Keywords).push_back(argument);
    } else {
      const NodePtr argument = positional_argument(call);
      call.edit(Field::Arguments).push_back(argument);
    }
    if (!accept(",")) break;
  }
  expect(")");
}

NodePtr Grammar::positional_argument(const Node& call) {
  const Span start = here();
  const bool is_starred = accept("*");
  NodePtr value = is_starred ? node(Kind::Starred, start, {expression()}) : named_expression();
  for (const NodePtr& keyword : call.list(Field::Keywords)) {
    if (is_starred && !keyword->text.empty()) continue;
    reject(value->span, "a positional argument cannot follow a keyword argument",
           "Give it a keyword too, or move it forward.");
  }
  if (!at_comprehension()) return value;
  value = comprehension(Kind::GeneratorExp, start, value, "");
  if (!call.list(Field::Arguments).empty() || !at(")")) {
    reject(value->span, "a generator expression among other arguments needs its own parentheses");
  }
  return value;
}

NodePtr Grammar::slice() {
  const Span start = here();
  NodePtr lower = at(":") ? nullptr : named_item();
  if ((lower && lower->kind == Kind::Starred) || !accept(":")) return lower;
  return node(Kind::Slice, start,
              {lower, at_expression() ? expression() : nullptr,
               accept(":") && at_expression() ? expression() : nullptr});
}

}  // namespace tracelab::python::ast
