#include <algorithm>
#include <cmath>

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
    case Binary::Power: return by_element<T>([](T x, T y) { return scalar::power(x, y); });
    case Binary::FloorModulo:
      return by_element<T>([](T x, T y) { return scalar::floor_modulo(x, y); });
    case Binary::TruncateModulo:
      return by_element<T>([](T x, T y) { return scalar::truncate_modulo(x, y); });
    default: return nullptr;
  }
}

template <class T>
BinaryRow float_gradient_row(Binary op) {
  using V = Batch<T>;
  switch (op) {
    // These three pass on a gradient of 0 even where the slope is infinite or NaN.
    case Binary::SqrtGrad:
      return by_batch<T>([](V y, V dy) { return select(dy == V(0), V(0), V(0.5) * dy / y); });
    case Binary::RsqrtGrad:
      return by_batch<T>(
          [](V y, V dy) { return select(dy == V(0), V(0), V(-0.5) * (dy * y) * (y * y)); });
    case Binary::ReciprocalGrad:
      return by_batch<T>([](V y, V dy) { return select(dy == V(0), V(0), -dy * (y * y)); });
    // In double, since TensorFlow rounds 1 - y * y only once.
    case Binary::TanhGrad:
      return by_element<T>([](double y, T dy) { return dy * static_cast<T>(1 - (y * y)); });
    case Binary::SigmoidGrad: return by_batch<T>([](V y, V dy) { return dy * y * (V(1) - y); });
    case Binary::ReluGrad:
      return by_batch<T>([](V dy, V x) { return dy * select(x > V(0), V(1), V(0)); });
    case Binary::Relu6Grad:
      return by_batch<T>(
          [](V dy, V x) { return dy * select((x > V(0)) & (x < V(6)), V(1), V(0)); });
    case Binary::EluGrad:
      return by_batch<T>([](V dy, V y) { return select(y < V(0), (y + V(1)) * dy, dy); });
    case Binary::SeluGrad:
      return by_batch<T>(
          [](V dy, V y) { return dy * select(y < V(0), y + V(T(kSeluFloor)), V(T(kSeluScale))); });
    case Binary::SoftplusGrad:
      return by_batch<T>([](V dy, V x) { return dy / (exp_of(-x) + V(1)); });
    case Binary::SoftsignGrad:
      return by_batch<T>([](V dy, V x) { return dy / ((abs(x) + V(1)) * (abs(x) + V(1))); });
    default: return number_row<T>(op);
  }
}

template <class T>
BinaryRow float_binary_row(Binary op) {
  using V = Batch<T>;
  using vector_math::flush;
  switch (op) {
    case Binary::Add: return by_batch<T>([](V x, V y) { return x + y; });
    case Binary::Subtract: return by_batch<T>([](V x, V y) { return x - y; });
    case Binary::Multiply: return by_batch<T>([](V x, V y) { return flush(x * y); });
    case Binary::MultiplyNoNan:
      return by_batch<T>([](V x, V y) { return select(y == V(0), V(0), flush(x * y)); });
    case Binary::Divide: return by_batch<T>([](V x, V y) { return flush(x / y); });
    case Binary::DivideNoNan:
      return by_batch<T>([](V x, V y) { return select(y == V(0), V(0), flush(x / y)); });
    case Binary::Xdivy:
      return by_batch<T>([](V x, V y) { return select(x == V(0), V(0), flush(x / y)); });
    case Binary::FloorDivide: return by_element<T>([](T x, T y) { return std::floor(x / y); });
    case Binary::TruncateDivide: return by_element<T>([](T x, T y) { return std::trunc(x / y); });
    case Binary::Maximum: return by_batch<T>([](V x, V y) { return vector_math::maximum(x, y); });
    case Binary::Minimum: return by_batch<T>([](V x, V y) { return vector_math::minimum(x, y); });
    case Binary::SquaredDifference:
      return by_batch<T>([](V x, V y) { return flush((x - y) * (x - y)); });
    case Binary::Atan2:
      return by_element<T>([](double y, double x) { return static_cast<T>(std::atan2(y, x)); });
    case Binary::Xlogy:
      return by_element<T>(
          [](T x, double y) { return x == 0 ? T{0} : x * static_cast<T>(std::log(y)); });
    case Binary::LeakyRelu:
      return by_batch<T>([](V x, V slope) { return select(x > V(0), x, flush(x * slope)); });
    default: return float_gradient_row<T>(op);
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
