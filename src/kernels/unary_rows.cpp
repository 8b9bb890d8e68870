#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "kernels/estimated_rows.h"
#include "kernels/formulas.h"
#include "kernels/row_loops.h"
#include "kernels/rows.h"
#include "kernels/scalar_rules.h"

namespace tracelab::kernels {

Batch<float> vector_math::Lanes<Batch<float>>::exp(Batch<float> x) { return vector_math::exp(x); }

Batch<double> vector_math::Lanes<Batch<double>>::exp(Batch<double> x) {
  std::array<double, Batch<double>::size> lanes{};
  x.store_unaligned(lanes.data());
  for (double& lane : lanes) lane = scalar::flush(std::exp(lane));
  return Batch<double>::load_unaligned(lanes.data());
}

namespace {

// A function of the C library, in double whatever T is.
template <class T, double (*Function)(double)>
UnaryRow by_library() {
  return by_element<T>([](T x) { return scalar::flush(static_cast<T>(Function(x))); });
}

double softplus(double x) {
  // Beyond this, one of the terms of 1 + e^x is lost in rounding.
  const double far = -(std::log(std::numeric_limits<double>::epsilon()) + 2);
  if (x > far) return x;
  const double grown = scalar::flush(std::exp(x));
  return x < -far ? grown : std::log1p(grown);
}

template <class T>
UnaryRow float_unary_row(Unary op) {
  const auto as_row = [](auto formula) -> UnaryRow { return by_batch<T>(formula); };
  if (const auto row = with_formula<Batch<T>, UnaryRow>(op, as_row)) return row;
  switch (op) {
    case Unary::Floor: return by_element<T>([](T x) { return std::floor(x); });
    case Unary::Ceil: return by_element<T>([](T x) { return std::ceil(x); });
    case Unary::Round: return by_element<T>([](T x) { return std::nearbyint(x); });
    case Unary::Expm1: return by_library<T, ::expm1>();
    case Unary::Sin: return std::is_same_v<T, float> ? sine_row : by_library<double, ::sin>();
    case Unary::Cos: return std::is_same_v<T, float> ? cosine_row : by_library<double, ::cos>();
    case Unary::Tan: return by_library<T, ::tan>();
    case Unary::Asin: return by_library<T, ::asin>();
    case Unary::Acos: return by_library<T, ::acos>();
    case Unary::Atan: return by_library<T, ::atan>();
    case Unary::Sinh: return by_library<T, ::sinh>();
    case Unary::Cosh: return by_library<T, ::cosh>();
    case Unary::Asinh: return by_library<T, ::asinh>();
    case Unary::Acosh: return by_library<T, ::acosh>();
    case Unary::Atanh: return by_library<T, ::atanh>();
    case Unary::IsNan: return by_element<T>([](T x) { return std::isnan(x); });
    case Unary::IsInf: return by_element<T>([](T x) { return std::isinf(x); });
    case Unary::IsFinite: return by_element<T>([](T x) { return std::isfinite(x); });
    default: return nullptr;
  }
}

UnaryRow float64_unary_row(Unary op) {
  switch (op) {
    case Unary::Log: return by_library<double, ::log>();
    case Unary::Log1p: return by_library<double, ::log1p>();
    case Unary::Softplus: return by_element<double>([](double x) { return softplus(x); });
    case Unary::Tanh: return by_library<double, ::tanh>();
    case Unary::Erf: return by_library<double, ::erf>();
    case Unary::Erfc: return by_library<double, ::erfc>();
    case Unary::Sigmoid:
      return by_element<double>([](double x) {
        const double grown = scalar::flush(std::exp(x));
        return std::isinf(grown) ? 1 : grown / (1 + grown);
      });
    default: return float_unary_row<double>(op);
  }
}

template <class T>
UnaryRow integer_unary_row(Unary op) {
  switch (op) {
    case Unary::Abs: return by_element<T>([](T x) { return x < T{0} ? scalar::negate(x) : x; });
    case Unary::Negate: return by_element<T>([](T x) { return scalar::negate(x); });
    case Unary::Sign: return by_element<T>([](T x) { return T{x > T{0}} - T{x < T{0}}; });
    case Unary::Square: return by_element<T>([](T x) { return scalar::multiply(x, x); });
    case Unary::Round: return by_element<T>([](T x) { return x; });
    case Unary::Relu: return by_element<T>([](T x) { return std::max<T>(x, 0); });
    case Unary::Relu6: return by_element<T>([](T x) { return std::clamp<T>(x, 0, 6); });
    case Unary::Invert: return by_element<T>([](T x) { return ~x; });
    default: return nullptr;
  }
}

}  // namespace

UnaryRow unary_row(Unary op, DType dtype) {
  switch (dtype) {
    case DType::Float32: return float_unary_row<float>(op);
    case DType::Float64: return float64_unary_row(op);
    case DType::Int32: return integer_unary_row<std::int32_t>(op);
    case DType::Int64: return integer_unary_row<std::int64_t>(op);
    case DType::UInt64: return integer_unary_row<std::uint64_t>(op);
    case DType::Bool:
      return op == Unary::Not ? by_element<bool>([](bool x) { return !x; }) : nullptr;
    default: return nullptr;
  }
}

}  // namespace tracelab::kernels
