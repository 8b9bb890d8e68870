// Functions, lambdas, classes and type aliases, with their parameters.
#include <algorithm>
#include <ranges>
#include <string>
#include <utility>

#include "base/text.h"
#include "python/syntax/grammar.h"

namespace tracelab::python::ast {
namespace {

void mark_twins(const Nodes& earlier, Node& lambda) {
  const auto name_of = [](const NodePtr& parameter) -> const auto& { return parameter->text; };
  for (const NodePtr& each : std::views::reverse(earlier)) {
    Node& other = *each;
    if (other.span.end_line < lambda.span.line) break;
    const bool is_alike = std::ranges::equal(other.list(Field::Parameters),
                                             lambda.list(Field::Parameters), {}, name_of, name_of);
    if (!is_alike || other.span == lambda.span) continue;
    other.has_twin |= lambda.span.line <= other.span.line;
    lambda.has_twin |= other.span.line <= lambda.span.line;
    if (lambda.has_twin && other.span.column < lambda.span.column) break;
  }
}

void check_next_parameter(const Nodes& earlier, const Node& next) {
  for (const NodePtr& parameter : earlier) {
    if (parameter->text == next.text) {
      TokenReader::reject(next.span, concat("there are two parameters named '", next.text, "'"));
    }
  }
  if (earlier.empty()) return;
  if (earlier.back()->passing == Passing::VarKeyword) {
    TokenReader::reject(next.span, "no parameter can follow the one with '**'");
  }
  if (next.passing == Passing::Positional && !next.value() && earlier.back()->value()) {
    TokenReader::reject(
        next.span,
        concat("the parameter '", next.text, "' has no default, but follows one that has"),
        "Put the parameters with defaults last.");
  }
}

}  // namespace

NodePtr Grammar::decorated() {
  Nodes decorators;
  while (accept("@")) {
    decorators.push_back(named_expression());
    if (!accept(TokenKind::Newline)) reject_unexpected("the end of the decorator");
  }
  check_not_indented();
  if (!at("class") && peek(at("async") ? 1 : 0).lexeme != "def") {
    reject_unexpected("'def' or 'class'");
  }
  NodePtr definition = compound_statement();
  definition->set(Field::Decorators, std::move(decorators));
  return definition;
}

NodePtr Grammar::function_definition(Span start) {
  std::string name = expect_name();
  const NodePtr types = after("[", &Grammar::type_parameters);
  expect("(");
  const NodePtr signature = parameters(")");
  const NodePtr returns = after("->", &Grammar::expression);
  return named(Kind::FunctionDef, start, std::move(name),
               {signature, block(), nullptr, returns, types});
}

NodePtr Grammar::class_definition(Span start) {
  NodePtr definition = named(Kind::ClassDef, start, expect_name());
  definition->set(Field::TypeParameters, after("[", &Grammar::type_parameters));
  if (accept("(")) arguments(*definition);
  definition->set(Field::Body, block());
  definition->span = since(start);
  return definition;
}

NodePtr Grammar::type_alias(Span start) {
  const NodePtr target = as_target(name());
  const NodePtr types = after("[", &Grammar::type_parameters);
  expect("=");
  return node(Kind::TypeAlias, start, {target, types, expression()});
}

NodePtr Grammar::type_parameters() {
  if (at("]")) reject_unexpected("a name");
  Nodes types;
  enclosed(types, &Grammar::type_parameter, "]");
  return sequence(std::move(types));
}

NodePtr Grammar::type_parameter() {
  const Span start = here();
  Passing passing = Passing::Positional;
  if (accept("*")) {
    passing = Passing::VarPositional;
  } else if (accept("**")) {
    passing = Passing::VarKeyword;
  }
  std::string name = expect_name();
  const NodePtr bound = passing == Passing::Positional ? after(":", &Grammar::expression) : nullptr;
  NodePtr type = named(Kind::TypeParameter, start, std::move(name), {bound});
  type->passing = passing;
  return type;
}

NodePtr Grammar::lambda(Span start) {
  NodePtr made = node(Kind::Lambda, start, {parameters(":"), expression()});
  mark_twins(lambdas_, *made);
  return lambdas_.emplace_back(std::move(made));
}

NodePtr Grammar::parameters(std::string_view closer) {
  Nodes all;
  bool after_star = false;
  while (!at(Lexeme::of(closer))) {
    Passing passing = after_star ? Passing::KeywordOnly : Passing::Positional;
    if (at("/")) {
      if (all.empty() || after_star || all.back()->passing != Passing::Positional ||
          all.front()->passing != Passing::Positional) {
        reject(here(), "'/' can stand only once, after a parameter and before any '*'");
      }
      take();
      for (const NodePtr& earlier : all) earlier->passing = Passing::PositionalOnly;
    } else {
      if (accept("**")) {
        passing = Passing::VarKeyword;
      } else if (!after_star && accept("*")) {
        after_star = true;
        passing = accept(",") ? Passing::KeywordOnly : Passing::VarPositional;
      }
      NodePtr next = parameter(passing, closer == ")");
      check_next_parameter(all, *next);
      all.push_back(std::move(next));
    }
    if (!accept(",")) break;
  }
  expect(closer);
  return sequence(std::move(all));
}

NodePtr Grammar::parameter(Passing passing, bool may_annotate) {
  const Span start = here();
  std::string name = expect_name();
  const bool is_variadic = passing == Passing::VarPositional || passing == Passing::VarKeyword;
  const Rule annotation = passing == Passing::VarPositional ? &Grammar::item : &Grammar::expression;
  NodePtr result = named(Kind::Parameter, start, std::move(name),
                         {may_annotate ? after(":", annotation) : nullptr,
                          is_variadic ? nullptr : after("=", &Grammar::expression)});
  result->passing = passing;
  return result;
}

}  // namespace tracelab::python::ast
