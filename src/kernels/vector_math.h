#pragma once

#include <initializer_list>
#include <limits>

// The functions whose last bit depends on how they are computed, written once over a vector type V
// so that kernels and generated code agree. V has a `value_type`, arithmetic and comparisons, a
// constructor from one number, and `select`, `abs` and `copysign` in its own namespace.
//
// For the small tensors that people print, TensorFlow takes exp and log from the C library, which
// nearly always rounds correctly; so these work in double and round once. It takes tanh and erf
// from Eigen's rational approximations, so these use the same coefficients and roundings.
// The long ones are not inlined, so that the download holds each once.
namespace tracelab::kernels::vector_math {

// What arithmetic cannot express: `exp(x)`, and `in_double(f, x...)`, which widens the arguments,
// applies f and rounds. For doubles also `power_of_two(n)` of a whole n, and `exponent_of(x)`,
// which is floor(log2(x)).
template <class V>
struct Lanes;

// The low bits of the double kCarrier + k are those of the integer k, on which exponents rest.
inline constexpr double kCarrier = 0x1p52;
inline constexpr int kMantissaBits = 52;
inline constexpr int kExponentBias = 1023;

inline constexpr double kLn2 = 0.6931471805599453;
inline constexpr double kSqrt2 = 1.4142135623730951;

// Denormal results become zeros of the same sign.
template <class V>
V flush(V x) {
  return select(abs(x) < V(std::numeric_limits<typename V::value_type>::min()), x * V(0), x);
}

// A vector type that can round a product and a sum only once overloads these two. Each function
// here gives the same float either way, for every argument, which a test can try in full.
template <class V>
constexpr bool rounds_once(V /*x*/) {
  return false;
}
template <class V>
V multiply_add(V x, V y, V z) {
  return (x * y) + z;
}

// A NaN on either side wins, and of two equals the first.
template <class V>
V maximum(V x, V y) {
  return select(y != y, y, select(x < y, y, x));  // NOLINT(misc-redundant-expression)
}
template <class V>
V minimum(V x, V y) {
  return select(y != y, y, select(y < x, y, x));  // NOLINT(misc-redundant-expression)
}

// NaN stays NaN.
template <class V>
V clamp_to(V x, float low, float high) {
  const V capped = select(x > V(high), V(high), x);
  return select(capped < V(low), V(low), capped);
}

// Coefficients go from the highest power down.
template <class V>
V polynomial(V x, std::initializer_list<typename V::value_type> coefficients) {
  V sum(*coefficients.begin());
  for (const auto* next = coefficients.begin() + 1; next != coefficients.end(); ++next) {
    sum = multiply_add(sum, x, V(*next));
  }
  return sum;
}

// e^x = 2^n e^r, where |r| <= ln(2) / 2 is small enough for Taylor's series.
template <class D>
D exp_of_moderate(D x) {
  const D rounder(0x1.8p52);
  const D n = multiply_add(x, D(1 / kLn2), rounder) - rounder;
  const D r = x - (n * D(kLn2));
  const D series = polynomial(
      r, {1. / 362880, 1. / 40320, 1. / 5040, 1. / 720, 1. / 120, 1. / 24, 1. / 6, 1. / 2, 1, 1});
  return series * Lanes<D>::power_of_two(n);
}

template <class V>
V exp(V x) {
  const V bounded = clamp_to(x, -88.0F, 89.0F);
  return flush(Lanes<V>::in_double([](auto wide) { return exp_of_moderate(wide); }, bounded));
}

// ln(2^n m) = n ln(2) + 2 atanh((m - 1) / (m + 1)), where m is within a factor of sqrt(2) of 1.
template <class D>
D log_of_positive(D x) {
  const D n = Lanes<D>::exponent_of(x * D(kSqrt2));
  const D m = x * Lanes<D>::power_of_two(-n);
  const D s = (m - D(1)) / (m + D(1));
  return (n * D(kLn2)) +
         (s * polynomial(s * s, {2. / 13, 2. / 11, 2. / 9, 2. / 7, 2. / 5, 2. / 3, 2}));
}

// The logarithm of x, given what it is if x is positive and finite.
template <class V>
V log_or_limit(V x, V regular) {
  using Limits = std::numeric_limits<float>;
  const V infinity(Limits::infinity());
  const V of_positive = select(x < infinity, regular, x);
  return select(abs(x) < V(Limits::min()), -infinity,
                select(x < V(0), V(Limits::quiet_NaN()), of_positive));
}

template <class V>
[[gnu::noinline]] V log(V x) {
  return log_or_limit(x, Lanes<V>::in_double([](auto wide) { return log_of_positive(wide); }, x));
}

// For a finite x above -1. A double holds 1 + x exactly, unless x is its own answer.
template <class V>
[[gnu::noinline]] V regular_log1p(V x) {
  const V regular =
      Lanes<V>::in_double([]<class D>(D wide) { return log_of_positive(wide + D(1)); }, x);
  return select(abs(x) < V(0x1p-25F), flush(x), regular);
}

template <class V>
V log1p(V x) {
  return log_or_limit(x + V(1), regular_log1p(x));
}

template <class V>
V softplus(V x) {
  // Beyond this, one of the terms of 1 + e^x is lost in rounding.
  constexpr float kFar = 13.942385F;
  const V grown = Lanes<V>::exp(x);
  return select(x < V(-kFar), grown, select(V(kFar) >= x, regular_log1p(grown), x));
}

// Doubles rounded to a float's 24 bits, by Veltkamp's splitting.
template <class D>
D to_float_precision(D x) {
  const D scaled = x * D(0x1p29 + 1);
  return scaled - (scaled - x);
}

// As a processor with fused multiply-add computes it, rounding once for each coefficient. Plain
// Wasm has no such instruction, but a double holds the product of two floats exactly.
template <class V>
V fused_polynomial(V x, std::initializer_list<float> coefficients) {
  if (rounds_once(x)) return polynomial(x, coefficients);
  const auto emulated = [coefficients]<class D>(D wide) {
    const float* next = coefficients.begin();
    D sum(*next++);
    while (next != coefficients.end() - 1) sum = to_float_precision((sum * wide) + D(*next++));
    return (sum * wide) + D(*next);
  };
  return Lanes<V>::in_double(emulated, x);
}

template <class V>
[[gnu::noinline]] V tanh(V x) {
  constexpr float kSaturated = 7.9988117F;
  constexpr float kNearZero = 0.0004F;
  const V bounded = clamp_to(x, -kSaturated, kSaturated);
  const V square = bounded * bounded;
  const V above = fused_polynomial(
      square,
      {-2.76076847742355e-16F, 2.00018790482477e-13F, -8.60467152213735e-11F, 5.12229709037114e-08F,
       1.48572235717979e-05F, 6.37261928875436e-04F, 4.89352455891786e-03F});
  const V below = fused_polynomial(square, {1.19825839466702e-06F, 1.18534705686654e-04F,
                                            2.26843463243900e-03F, 4.89352518554385e-03F});
  return select(square < V(kNearZero * kNearZero), bounded, bounded * above / below);
}

template <class V>
[[gnu::noinline]] V erf(V x) {
  constexpr float kSaturated = 3.8325069F;
  const V square = x * x;
  const V above =
      fused_polynomial(square, {2.2905065861350646e-4F, 3.4082910107109506e-3F,
                                5.0955695062380861e-2F, 0.18520832239976145F, 1.128379143519084F});
  const V leading = fused_polynomial(
      square, {-1.1791602954361697e-7F, 2.3547966471313185e-5F, 1.0179625278914885e-3F,
               1.4070470171167667e-2F, 0.11098505178285362F, 0.49746925110067538F});
  // Always in double: rounding this step once or twice differs, for one argument.
  const V below = Lanes<V>::in_double(
      []<class D>(D sum, D wide) { return multiply_add(sum, wide, D(1)); }, leading, square);
  return select(abs(x) >= V(kSaturated), copysign(V(1), x), x * above / below);
}

// From 0 to where it underflows, erfc(x) e^(x^2) is within 10^-11 of this least-squares quotient.
template <class V>
[[gnu::noinline]] V erfc(V x) {
  const auto exact = []<class D>(D wide) {
    const D size = abs(wide);
    const D above = polynomial(size, {0.00268510656158809, 0.031903679364929, 0.179434402001338,
                                      0.601726073709949, 1.26686031784774, 1.60472099956699, 1});
    const D below = polynomial(
        size, {0.00475922653073542, 0.0565478502176966, 0.320417543077331, 1.09482488672929,
               2.40188955513246, 3.35083360447737, 2.73310016674873, 1});
    const D tail = above / below * exp_of_moderate(-(size * size));
    return select(wide < D(0), D(2) - tail, tail);
  };
  return flush(Lanes<V>::in_double(exact, clamp_to(x, -9.25F, 9.25F)));
}

template <class V>
V sigmoid(V x) {
  constexpr float kSaturated = 16.6355324F;
  const V grown = Lanes<V>::exp(minimum(x, V(kSaturated)));
  return grown / (V(1) + grown);
}

}  // namespace tracelab::kernels::vector_math
