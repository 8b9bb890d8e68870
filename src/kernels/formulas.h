#pragma once

#include <type_traits>

#include "kernels/rows.h"
#include "kernels/vector_math.h"

// The elementwise ops on floats that are arithmetic on a vector type V, as in vector_math.h. The
// kernels make a loop of each, and the code generator instructions.
//
// with_formula returns `use(formula)`, or an empty Result when the op has no formula.
namespace tracelab::kernels {

template <class V, class Result, class Use>
Result with_formula(Unary op, Use use) {
  using T = typename V::value_type;
  using Lanes = vector_math::Lanes<V>;
  using vector_math::flush;
  if constexpr (std::is_same_v<T, float>) {
    if (op == Unary::Log) return use([](V x) { return vector_math::log(x); });
    if (op == Unary::Log1p) return use([](V x) { return vector_math::log1p(x); });
    if (op == Unary::Softplus) return use([](V x) { return vector_math::softplus(x); });
    if (op == Unary::Tanh) return use([](V x) { return vector_math::tanh(x); });
    if (op == Unary::Erf) return use([](V x) { return vector_math::erf(x); });
    if (op == Unary::Erfc) return use([](V x) { return vector_math::erfc(x); });
    if (op == Unary::Sigmoid) return use([](V x) { return vector_math::sigmoid(x); });
  }
  switch (op) {
    case Unary::Abs: return use([](V x) { return abs(x); });
    case Unary::Negate: return use([](V x) { return -x; });
    case Unary::Sign:
      return use([](V x) { return select(x > V(0), V(1), select(x < V(0), V(-1), abs(x))); });
    case Unary::Square: return use([](V x) { return flush(x * x); });
    case Unary::Sqrt: return use([](V x) { return sqrt(x); });
    case Unary::Rsqrt: return use([](V x) { return V(1) / sqrt(x); });
    case Unary::Reciprocal: return use([](V x) { return flush(V(1) / x); });
    case Unary::Exp: return use([](V x) { return Lanes::exp(x); });
    case Unary::Relu: return use([](V x) { return select(x < V(0), V(0), x); });
    case Unary::Relu6: return use([](V x) { return vector_math::clamp_to(x, 0, 6); });
    case Unary::Elu: return use([](V x) { return select(x < V(0), Lanes::exp(x) - V(1), x); });
    case Unary::Selu:
      return use([](V x) {
        return select(x < V(0), V(T(kSeluFloor)) * (Lanes::exp(x) - V(1)), V(T(kSeluScale)) * x);
      });
    case Unary::Softsign: return use([](V x) { return x / (abs(x) + V(1)); });
    default: return {};
  }
}

template <class V, class Result, class Use>
Result with_gradient_formula(Binary op, Use use) {
  using T = typename V::value_type;
  using Lanes = vector_math::Lanes<V>;
  switch (op) {
    // These three pass on a gradient of 0 even where the slope is infinite or NaN.
    case Binary::SqrtGrad:
      return use([](V y, V dy) { return select(dy == V(0), V(0), V(0.5) * dy / y); });
    case Binary::RsqrtGrad:
      return use([](V y, V dy) { return select(dy == V(0), V(0), V(-0.5) * (dy * y) * (y * y)); });
    case Binary::ReciprocalGrad:
      return use([](V y, V dy) { return select(dy == V(0), V(0), -dy * (y * y)); });
    // In double, since TensorFlow rounds 1 - y * y only once.
    case Binary::TanhGrad:
      return use([](V y, V dy) {
        return dy * Lanes::in_double([]<class D>(D wide) { return D(1) - (wide * wide); }, y);
      });
    case Binary::SigmoidGrad: return use([](V y, V dy) { return dy * y * (V(1) - y); });
    case Binary::ReluGrad: return use([](V dy, V x) { return dy * select(x > V(0), V(1), V(0)); });
    case Binary::Relu6Grad:
      return use([](V dy, V x) { return dy * select((x > V(0)) & (x < V(6)), V(1), V(0)); });
    case Binary::EluGrad:
      return use([](V dy, V y) { return select(y < V(0), (y + V(1)) * dy, dy); });
    case Binary::SeluGrad:
      return use(
          [](V dy, V y) { return dy * select(y < V(0), y + V(T(kSeluFloor)), V(T(kSeluScale))); });
    case Binary::SoftplusGrad: return use([](V dy, V x) { return dy / (Lanes::exp(-x) + V(1)); });
    case Binary::SoftsignGrad:
      return use([](V dy, V x) { return dy / ((abs(x) + V(1)) * (abs(x) + V(1))); });
    default: return {};
  }
}

template <class V, class Result, class Use>
Result with_formula(Binary op, Use use) {
  using vector_math::flush;
  switch (op) {
    case Binary::Add: return use([](V x, V y) { return x + y; });
    case Binary::Subtract: return use([](V x, V y) { return x - y; });
    case Binary::Multiply: return use([](V x, V y) { return flush(x * y); });
    case Binary::MultiplyNoNan:
      return use([](V x, V y) { return select(y == V(0), V(0), flush(x * y)); });
    case Binary::Divide: return use([](V x, V y) { return flush(x / y); });
    case Binary::DivideNoNan:
      return use([](V x, V y) { return select(y == V(0), V(0), flush(x / y)); });
    case Binary::Xdivy: return use([](V x, V y) { return select(x == V(0), V(0), flush(x / y)); });
    case Binary::Maximum: return use([](V x, V y) { return vector_math::maximum(x, y); });
    case Binary::Minimum: return use([](V x, V y) { return vector_math::minimum(x, y); });
    case Binary::SquaredDifference:
      return use([](V x, V y) {
        const V difference = x - y;
        return flush(difference * difference);
      });
    case Binary::LeakyRelu:
      return use([](V x, V slope) { return select(x > V(0), x, flush(x * slope)); });
    default: return with_gradient_formula<V, Result>(op, use);
  }
}

}  // namespace tracelab::kernels
