#pragma once

#include <cstdint>
#include <string_view>

namespace tracelab::python {

enum class Unary : std::uint8_t { Negative, Positive, Invert, Absolute };

enum class Binary : std::uint8_t {
  Add,
  Subtract,
  Multiply,
  MatrixMultiply,
  TrueDivide,
  FloorDivide,
  Modulo,
  Power,
  LeftShift,
  RightShift,
  And,
  Or,
  Xor,
  DivMod,
};

enum class Comparison : std::uint8_t { Less, LessEqual, Equal, NotEqual, Greater, GreaterEqual };

// As written in a program: "-", "//", "<=".
std::string_view symbol(Unary op);
std::string_view symbol(Binary op);
std::string_view symbol(Comparison op);

// The comparison that gives the same answer with the operands swapped.
Comparison mirrored(Comparison op);

// Applies `op` to two C++ values.
template <class T>
bool holds(Comparison op, const T& left, const T& right) {
  switch (op) {
    case Comparison::Less: return left < right;
    case Comparison::LessEqual: return left <= right;
    case Comparison::Equal: return left == right;
    case Comparison::NotEqual: return left != right;
    case Comparison::Greater: return left > right;
    case Comparison::GreaterEqual: return left >= right;
  }
  return false;
}

}  // namespace tracelab::python
