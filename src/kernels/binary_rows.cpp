#include <algorithm>
#include <cmath>

#include "kernels/estimated_rows.h"
#include "kernels/formulas.h"
#include "kernels/row_loops.h"
#include "kernels/rows.h"
#include "kernels/scalar_rules.h"

namespace tracelab::kernels {
namespace {

// What every number type does alike.
template <class T>
BinaryRow number_row(Binary op) {
  switch (op) {
    case Binary::Equal: return by_element<T>([](T x, T y) { return x == y; });
    case Binary::NotEqual: return by_element<T>([](T x, T y) { return x != y; });
    case Binary::Less: return by_element<T>([](T x, T y) { return x < y; });
    case Binary::LessEqual: return by_element<T>([](T x, T y) { return x <= y; });
    case Binary::Greater: return by_element<T>([](T x, T y) { return x > y; });
    case Binary::GreaterEqual: return by_element<T>([](T x, T y) { return x >= y; });
    case Binary::Power:
      if constexpr (std::is_same_v<T, float>) {
        return power_row;
      } else {
        return by_element<T>([](T x, T y) { return scalar::power(x, y); });
      }
    case Binary::FloorModulo:
      return by_element<T>([](T x, T y) { return scalar::floor_modulo(x, y); });
    case Binary::TruncateModulo:
      return by_element<T>([](T x, T y) { return scalar::truncate_modulo(x, y); });
    default: return nullptr;
  }
}

template <class T>
BinaryRow float_binary_row(Binary op) {
  const auto as_row = [](auto formula) -> BinaryRow { return by_batch<T>(formula); };
  if (const auto row = with_formula<Batch<T>, BinaryRow>(op, as_row)) return row;
  switch (op) {
    case Binary::FloorDivide: return by_element<T>([](T x, T y) { return std::floor(x / y); });
    case Binary::TruncateDivide: return by_element<T>([](T x, T y) { return std::trunc(x / y); });
    case Binary::Atan2:
      return by_element<T>([](double y, double x) { return static_cast<T>(std::atan2(y, x)); });
    case Binary::Xlogy:
      return by_element<T>(
          [](T x, double y) { return x == 0 ? T{0} : x * static_cast<T>(std::log(y)); });
    default: return number_row<T>(op);
  }
}

// The ops that are blind to the sign, and so serve signed and unsigned types of the width of U.
template <class U>
BinaryRow wrapping_row(Binary op) {
  switch (op) {
    case Binary::Add: return by_element<U>([](U x, U y) { return x + y; });
    case Binary::Subtract: return by_element<U>([](U x, U y) { return x - y; });
    case Binary::Multiply: return by_element<U>([](U x, U y) { return x * y; });
    case Binary::SquaredDifference:
      return by_element<U>([](U x, U y) { return (x - y) * (x - y); });
    case Binary::BitwiseAnd: return by_element<U>([](U x, U y) { return x & y; });
    case Binary::BitwiseOr: return by_element<U>([](U x, U y) { return x | y; });
    case Binary::BitwiseXor: return by_element<U>([](U x, U y) { return x ^ y; });
    default: return nullptr;
  }
}

template <class T>
BinaryRow integer_binary_row(Binary op) {
  if (const BinaryRow row = wrapping_row<std::make_unsigned_t<T>>(op)) return row;
  switch (op) {
    case Binary::FloorDivide:
      return by_element<T>([](T x, T y) { return scalar::floor_divide(x, y); });
    case Binary::TruncateDivide:
      return by_element<T>([](T x, T y) { return scalar::truncate_divide(x, y); });
    case Binary::Maximum: return by_element<T>([](T x, T y) { return std::max(x, y); });
    case Binary::Minimum: return by_element<T>([](T x, T y) { return std::min(x, y); });
    case Binary::LeftShift:
      return by_element<T>([](T x, T y) { return x << scalar::shift_distance(y); });
    case Binary::RightShift:
      return by_element<T>([](T x, T y) { return x >> scalar::shift_distance(y); });
    default: return number_row<T>(op);
  }
}

// Bools are stored as the bytes 0 and 1.
BinaryRow bool_binary_row(Binary op) {
  using Byte = std::uint8_t;
  switch (op) {
    case Binary::And: return by_element<Byte>([](Byte x, Byte y) -> Byte { return x & y; });
    case Binary::Or: return by_element<Byte>([](Byte x, Byte y) -> Byte { return x | y; });
    case Binary::Equal: return by_element<Byte>([](Byte x, Byte y) { return x == y; });
    case Binary::NotEqual: return by_element<Byte>([](Byte x, Byte y) { return x != y; });
    default: return nullptr;
  }
}

}  // namespace

BinaryRow binary_row(Binary op, DType dtype) {
  switch (dtype) {
    case DType::Float32: return float_binary_row<float>(op);
    case DType::Float64: return float_binary_row<double>(op);
    case DType::Int32: return integer_binary_row<std::int32_t>(op);
    case DType::Int64: return integer_binary_row<std::int64_t>(op);
    case DType::UInt64: return integer_binary_row<std::uint64_t>(op);
    case DType::Bool: return bool_binary_row(op);
    default: return nullptr;
  }
}

}  // namespace tracelab::kernels
