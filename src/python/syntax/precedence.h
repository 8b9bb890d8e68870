#pragma once

#include <cstdint>
#include <utility>

#include "python/syntax/ast.h"

namespace tracelab::python::ast {

// How tightly an expression binds, loosest first. The parser and the unparser share it.
enum class Precedence : std::uint8_t {
  NamedExpr,
  Tuple,
  Yield,
  Test,
  Or,
  And,
  Not,
  Comparison,
  BitOr,
  BitXor,
  BitAnd,
  Shift,
  Sum,
  Product,
  Sign,
  Power,
  Await,
  Atom,
};

constexpr Precedence tighter(Precedence level) {
  return level == Precedence::Atom ? level : static_cast<Precedence>(std::to_underlying(level) + 1);
}

constexpr Precedence precedence(Operator op) {
  using enum Operator;
  switch (op) {
    case Or: return Precedence::Or;
    case And: return Precedence::And;
    case Not: return Precedence::Not;
    case BitOr: return Precedence::BitOr;
    case BitXor: return Precedence::BitXor;
    case BitAnd: return Precedence::BitAnd;
    case LShift:
    case RShift: return Precedence::Shift;
    case Add:
    case Sub: return Precedence::Sum;
    case Mult:
    case MatMult:
    case Div:
    case Mod:
    case FloorDiv: return Precedence::Product;
    case Invert:
    case UAdd:
    case USub: return Precedence::Sign;
    case Pow: return Precedence::Power;
    default: return Precedence::Comparison;
  }
}

}  // namespace tracelab::python::ast
