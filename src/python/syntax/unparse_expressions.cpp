#include "python/syntax/unparse_expressions.h"

#include <cmath>
#include <vector>

#include "base/budget.h"
#include "base/number_text.h"
#include "base/quoting.h"
#include "base/text.h"
#include "python/syntax/unparse_strings.h"

namespace tracelab::python::ast {
namespace {

Precedence binding_of(const Node& node) {
  switch (node.kind) {
    case Kind::NamedExpr: return Precedence::NamedExpr;
    case Kind::Tuple: return node.items().empty() ? Precedence::Atom : Precedence::Tuple;
    case Kind::Yield:
    case Kind::YieldFrom: return Precedence::Yield;
    case Kind::Lambda:
    case Kind::IfExp: return Precedence::Test;
    case Kind::BoolOp:
    case Kind::BinOp:
    case Kind::UnaryOp: return precedence(node.op);
    case Kind::Compare: return Precedence::Comparison;
    case Kind::Await: return Precedence::Await;
    case Kind::MatchAs: return node.value() ? Precedence::Test : Precedence::Atom;
    case Kind::MatchOr: return Precedence::BitOr;
    default: return Precedence::Atom;
  }
}

std::string spell_constant(const Node& constant) {
  switch (constant.literal) {
    case Literal::None: return "None";
    case Literal::True: return "True";
    case Literal::False: return "False";
    case Literal::Ellipsis: return "...";
    case Literal::Int: return constant.text;
    case Literal::String: return spell_string(constant.text);
    case Literal::Bytes: return bytes_repr(constant.text);
    case Literal::Float:
    case Literal::Imaginary: break;
  }
  const double value = parse_float(constant.text).value_or(0);
  std::string digits = std::isinf(value) ? "1e309" : float_repr(value);
  if (constant.literal == Literal::Float) return digits;
  if (digits.ends_with(".0")) digits.resize(digits.size() - 2);
  return digits + "j";
}

std::string spell_fstring_piece(const Node& piece, bool in_format) {
  if (piece.kind == Kind::FormattedValue) return spell(piece);
  std::string text;
  for (const char c : piece.text) {
    if (c == '{' || c == '}') text += c;
    if (in_format && (c == '\\' || c == '\'' || c == '"' || c == '\n')) text += '\\';
    text += in_format && c == '\n' ? 'n' : c;
  }
  return text;
}

std::string spell_field(const Node& field) {
  const std::string value = spell(*field.value(), Precedence::Or);
  std::string text = concat(value.starts_with('{') ? "{ " : "{", value);
  if (!field.text.empty()) text += "!" + field.text;
  if (const NodePtr& format = field.at(Field::Format)) {
    text += ':';
    for (const NodePtr& piece : format->items()) text += spell_fstring_piece(*piece, true);
  }
  return text + "}";
}

std::string spell_joined(const Node& joined) {
  std::vector<FStringPart> parts;
  for (const NodePtr& piece : joined.items()) {
    parts.push_back({spell_fstring_piece(*piece, false), piece->kind == Kind::FormattedValue});
  }
  return spell_fstring(parts);
}

// As in Python, each further operand is asked to bind more tightly than the one before.
std::string spell_boolean(const Node& node) {
  Precedence place = precedence(node.op);
  return join(node.items(), concat(" ", spelling(node.op), " "), [&](const NodePtr& operand) {
    place = tighter(place);
    return spell(*operand, place);
  });
}

std::string spell_binary(const Node& node) {
  const Precedence level = precedence(node.op);
  const bool groups_right = node.op == Operator::Pow;
  return concat(spell(*node.at(Field::Left), groups_right ? tighter(level) : level), " ",
                spelling(node.op), " ",
                spell(*node.at(Field::Right), groups_right ? level : tighter(level)));
}

std::string spell_comprehension(std::string_view opener, const Node& node,
                                std::string_view closer) {
  const std::string key = node.at(Field::Key) ? spell(*node.at(Field::Key)) + ": " : "";
  return concat(opener, key, spell(*node.value()), spell_list(node.list(Field::Generators), ""),
                closer);
}

std::string spell_generator(const Node& loop) {
  std::string text =
      concat(loop.is_async ? " async for " : " for ", spell(*loop.target(), Precedence::Tuple),
             " in ", spell(*loop.at(Field::Iterable), Precedence::Or));
  for (const NodePtr& test : loop.items()) text += spell_after(" if ", test, Precedence::Or);
  return text;
}

std::string_view stars_for(Passing passing) {
  if (passing == Passing::VarPositional) return "*";
  return passing == Passing::VarKeyword ? "**" : "";
}

std::string spell_pattern(const Node& node) {
  const std::string name = node.text.empty() ? "_" : node.text;
  switch (node.kind) {
    case Kind::MatchSequence: return concat("[", spell_list(node.items()), "]");
    case Kind::MatchMapping: {
      const std::string_view stars = node.items().empty() ? "**" : ", **";
      return concat("{", spell_list(node.items()), node.text.empty() ? "" : stars, node.text, "}");
    }
    case Kind::MatchStar: return "*" + name;
    case Kind::MatchAs:
      return node.value() ? concat(spell(*node.value(), Precedence::BitOr), " as ", name) : name;
    case Kind::MatchOr: return spell_list(node.items(), " | ", tighter(Precedence::BitOr));
    default: return spell(*node.value());
  }
}

// The pieces of larger constructs, which are not expressions themselves.
std::string spell_part(const Node& node) {
  const NodePtr& value = node.value();
  switch (node.kind) {
    case Kind::Parameter:
    case Kind::TypeParameter:
      return concat(stars_for(node.passing), node.text,
                    spell_after(": ", node.at(Field::Annotation)), spell_after("=", value));
    case Kind::Keyword: return node.text + spell_after(node.text.empty() ? "**" : "=", value);
    case Kind::Pair:
      return node.at(Field::Key) ? spell(*node.at(Field::Key)) + spell_after(": ", value)
                                 : spell_after("**", value, Precedence::BitOr);
    case Kind::Comparison:
      return spell_after(concat(" ", spelling(node.op), " "), value, Precedence::BitOr);
    case Kind::Comprehension: return spell_generator(node);
    case Kind::FormattedValue: return spell_field(node);
    case Kind::WithItem: return spell(*value) + spell_after(" as ", node.target());
    case Kind::Alias: return node.text + spell_after(" as ", node.target());
    case Kind::Slice:
      return concat(spell_after("", node.at(Field::Lower)), ":",
                    spell_after("", node.at(Field::Upper)), spell_after(":", node.at(Field::Step)));
    default: return spell_pattern(node);
  }
}

std::string spell_bare(const Node& node) {
  constexpr Precedence kAtom = Precedence::Atom;
  const NodePtr& value = node.value();
  switch (node.kind) {
    case Kind::Name:
    case Kind::Identifier: return node.text;
    case Kind::Constant: return spell_constant(node);
    case Kind::JoinedStr: return spell_joined(node);
    case Kind::BoolOp: return spell_boolean(node);
    case Kind::BinOp: return spell_binary(node);
    case Kind::UnaryOp:
      return spell_after(node.op == Operator::Not ? "not " : spelling(node.op), value,
                         precedence(node.op));
    case Kind::Compare:
      return spell(*node.at(Field::Left), Precedence::BitOr) + spell_list(node.items(), "");
    case Kind::NamedExpr: return node.target()->text + spell_after(" := ", value, kAtom);
    case Kind::Lambda:
      return concat(node.list(Field::Parameters).empty() ? "lambda" : "lambda ",
                    spell_parameters(node), ": ", spell(*value));
    case Kind::IfExp:
      return concat(spell(*node.at(Field::Left), Precedence::Or), " if ",
                    spell(*node.test(), Precedence::Or), " else ", spell(*node.at(Field::Right)));
    case Kind::Await: return spell_after("await ", value, kAtom);
    case Kind::Yield: return "yield" + spell_after(" ", value, kAtom);
    case Kind::YieldFrom: return spell_after("yield from ", value, kAtom);
    case Kind::Starred: return spell_after("*", value, Precedence::BitOr);
    case Kind::Tuple:
      if (node.items().empty()) return "()";
      return concat(spell_list(node.items()), node.items().size() == 1 ? "," : "");
    case Kind::List: return concat("[", spell_list(node.items()), "]");
    case Kind::Dict:
    case Kind::Set: return concat("{", spell_list(node.items()), "}");
    case Kind::ListComp: return spell_comprehension("[", node, "]");
    case Kind::GeneratorExp: return spell_comprehension("(", node, ")");
    case Kind::SetComp:
    case Kind::DictComp: return spell_comprehension("{", node, "}");
    case Kind::Call:
    case Kind::MatchClass:
      return concat(spell(*node.at(Field::Callee), kAtom), "(", spell_arguments(node), ")");
    case Kind::Attribute: {
      // In `1.real` the dot would belong to the number. Python spaces a bool in the same way.
      const bool is_integer = value->kind == Kind::Constant &&
                              (value->literal == Literal::Int || value->literal == Literal::True ||
                               value->literal == Literal::False);
      return concat(spell(*value, kAtom), is_integer ? " ." : ".", node.text);
    }
    case Kind::Subscript:
      return concat(
          spell(*value, kAtom), "[",
          spell(*node.at(Field::Index),
                node.at(Field::Index)->kind == Kind::Tuple ? Precedence::Tuple : Precedence::Test),
          "]");
    default: return spell_part(node);
  }
}

}  // namespace

std::string spell(const Node& node, Precedence place) {
  const DepthGuard guard;
  return binding_of(node) < place ? concat("(", spell_bare(node), ")") : spell_bare(node);
}

std::string spell_after(std::string_view prefix, const NodePtr& node, Precedence place) {
  return node ? concat(prefix, spell(*node, place)) : "";
}

std::string spell_list(const Nodes& nodes, std::string_view separator, Precedence place) {
  return join(nodes, separator, [&](const NodePtr& node) { return spell(*node, place); });
}

std::string spell_parameters(const Node& function) {
  std::vector<std::string> words;
  Passing previous = Passing::Positional;
  for (const NodePtr& parameter : function.list(Field::Parameters)) {
    const Passing passing = parameter->passing;
    if (previous == Passing::PositionalOnly && passing != previous) words.emplace_back("/");
    if (previous < Passing::VarPositional && passing == Passing::KeywordOnly) {
      words.emplace_back("*");
    }
    words.push_back(spell(*parameter));
    previous = passing;
  }
  if (previous == Passing::PositionalOnly) words.emplace_back("/");
  return join(words, ", ");
}

std::string spell_arguments(const Node& call) {
  const Nodes& positional = call.list(Field::Arguments);
  const Nodes& keywords = call.list(Field::Keywords);
  return concat(spell_list(positional), positional.empty() || keywords.empty() ? "" : ", ",
                spell_list(keywords));
}

}  // namespace tracelab::python::ast
