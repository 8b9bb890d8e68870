#include "library/numpy/floats.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <span>

#include "kernels/broadcast_reader.h"
#include "kernels/cast.h"
#include "kernels/scalar_rules.h"

namespace tracelab::library::numpy {
namespace {

float fused(float a, float b, float c) { return static_cast<float>((double{a} * b) + c); }

// Highest power first.
float polynomial_at(float x, std::span<const float> coefficients) {
  float sum = 0;
  for (const float coefficient : coefficients) sum = fused(sum, x, coefficient);
  return sum;
}

// NumPy's float32 exp and log are rational functions, often a digit off the nearest float.
double single_exp(double x) {
  constexpr std::array kAbove{5.082762527590694e-4F, 6.757896990527505e-3F, 5.114512081637298e-2F,
                              2.473615434895521e-1F, 7.257664613233124e-1F, 1.0F};
  constexpr std::array kBelow{2.15950937568583e-2F, -2.742335390411667e-1F, 1.0F};
  if (!(std::abs(x) < 104)) return std::exp(x);
  const float twos = std::nearbyint(static_cast<float>(x) * std::numbers::log2e_v<float>);
  const float rest =
      fused(twos, -1.42860677e-6F, fused(twos, -6.93145752e-1F, static_cast<float>(x)));
  return std::ldexp(double{polynomial_at(rest, kAbove) / polynomial_at(rest, kBelow)},
                    static_cast<int>(twos));
}

double single_log(double x) {
  constexpr std::array kAbove{2.589979117907923e-2F,
                              3.808837741388408e-1F,
                              1.480000633576507F,
                              2.112677543073053F,
                              1.0F,
                              0.0F};
  constexpr std::array kBelow{5.875095403124574e-3F, 1.546476374983907e-1F, 9.864942958519419e-1F,
                              2.453006071784736F,    2.612677543073109F,    1.0F};
  if (!(x > 0) || std::isinf(x)) return std::log(x);
  int twos = 0;
  auto fraction = static_cast<float>(std::frexp(x, &twos));
  if (fraction <= std::numbers::sqrt2_v<float> / 2) {
    fraction *= 2;
    --twos;
  }
  const float ratio = polynomial_at(fraction - 1, kAbove) / polynomial_at(fraction - 1, kBelow);
  return fused(static_cast<float>(twos), std::numbers::ln2_v<float>, ratio);
}

// The sine of x plus `quarters` right angles, by NumPy's float32 polynomials.
double single_wave(double x, int quarters) {
  constexpr std::array kSine{0x1.7d3bbcp-19F, -0x1.a06bbap-13F, 0x1.11119ap-7F, -0x1.555556p-3F,
                             0.0F};
  constexpr std::array kCosine{0x1.98e616p-16F, -0x1.6c06dcp-10F, 0x1.55553cp-5F, -0.5F, 1.0F};
  const auto turns = static_cast<float>(std::nearbyint(x * 0x1.45f306p-1));
  auto rest = static_cast<float>(x);
  for (const float part : {-0x1.921fb0p0F, -0x1.5110b4p-22F, -0x1.846988p-48F}) {
    rest = fused(turns, part, rest);
  }
  const auto quadrant = static_cast<unsigned>(static_cast<int>(turns) + quarters);
  const float wave = (quadrant & 1U) == 0 ? fused(polynomial_at(rest * rest, kSine), rest, rest)
                                          : polynomial_at(rest * rest, kCosine);
  return (quadrant & 2U) == 0 ? wave : 0 - wave;
}

double single_sin(double x) {
  return x != 0 && std::abs(x) < 117436 ? single_wave(x, 0) : std::sin(x);
}
double single_cos(double x) { return std::abs(x) <= 71476.0625 ? single_wave(x, 1) : std::cos(x); }

double float_remainder(double x, double y) {
  const double rest = kernels::scalar::floor_modulo(x, y);
  return rest == 0 ? std::copysign(0.0, y) : rest;
}

double float_floor_divide(double x, double y) {
  if (y == 0) return x / y;
  const double rest = std::fmod(x, y);
  const double quotient = ((x - rest) / y) - (kernels::scalar::rounded_up(rest, y) ? 1 : 0);
  return quotient == 0 ? std::copysign(0.0, x / y) : std::round(quotient);
}

struct NamedUnary {
  std::string_view name;
  double (*of_double)(double);
  double (*of_single)(double) = of_double;
};

constexpr NamedUnary kFloatUnaries[] = {
    {"exp", ::exp, single_exp}, {"log", ::log, single_log}, {"exp2", ::exp2},
    {"expm1", ::expm1},         {"log2", ::log2},           {"log10", ::log10},
    {"log1p", ::log1p},         {"sqrt", ::sqrt},           {"cbrt", ::cbrt},
    {"sin", ::sin, single_sin}, {"cos", ::cos, single_cos}, {"tan", ::tan},
    {"arcsin", ::asin},         {"arccos", ::acos},         {"arctan", ::atan},
    {"sinh", ::sinh},           {"cosh", ::cosh},           {"tanh", ::tanh},
    {"arcsinh", ::asinh},       {"arccosh", ::acosh},       {"arctanh", ::atanh},
    {"floor", ::floor},         {"ceil", ::ceil},           {"trunc", ::trunc},
    {"rint", ::nearbyint},
};

struct NamedBinary {
  std::string_view name;
  double (*function)(double, double);
};

constexpr NamedBinary kFloatBinaries[] = {
    {"multiply", [](double x, double y) { return x * y; }},
    {"divide", [](double x, double y) { return x / y; }},
    {"floor_divide", float_floor_divide},
    {"remainder", float_remainder},
    {"fmod", ::fmod},
    {"power", ::pow},
    {"arctan2", ::atan2},
    {"hypot", ::hypot},
    {"copysign", ::copysign},
};

// Halves long rows, and runs eight sums side by side along short ones.
template <class T>
T pairwise(const T* x, std::int64_t count) {
  constexpr std::int64_t kLanes = 8;
  constexpr std::int64_t kLongestBlock = 128;
  if (count > kLongestBlock) {
    const std::int64_t half = count / 2 / kLanes * kLanes;
    return pairwise(x, half) + pairwise(x + half, count - half);
  }
  std::array<T, kLanes> sums{};
  const std::int64_t whole = count / kLanes * kLanes;
  for (std::int64_t i = 0; i < whole; ++i) sums[i % kLanes] += x[i];
  T sum = ((sums[0] + sums[1]) + (sums[2] + sums[3])) + ((sums[4] + sums[5]) + (sums[6] + sums[7]));
  for (std::int64_t i = whole; i < count; ++i) sum += x[i];
  return sum;
}

}  // namespace

Tensor cast_keeping_denormals(const Tensor& x, DType dtype) {
  if (x.dtype() != DType::Float64 || dtype == DType::Float64 || !is_float(dtype)) {
    return kernels::cast(x, dtype);
  }
  Tensor result{dtype, x.shape()};
  for (std::int64_t i = 0; i < x.size(); ++i) result.set_number(i, x.data<double>()[i]);
  return result;
}

Tensor float_function(std::string_view name, const Tensor& x) {
  const auto* found = std::ranges::find(kFloatUnaries, name, &NamedUnary::name);
  if (found == std::end(kFloatUnaries) || !is_float(x.dtype())) return {};
  const auto function = x.dtype() == DType::Float32 ? found->of_single : found->of_double;
  Tensor result{x.dtype(), x.shape()};
  for (std::int64_t i = 0; i < x.size(); ++i) result.set_number(i, function(x.number_at(i)));
  return result;
}

Tensor float_function(std::string_view name, const Tensor& x, const Tensor& y) {
  const auto* found = std::ranges::find(kFloatBinaries, name, &NamedBinary::name);
  if (found == std::end(kFloatBinaries) || !is_float(x.dtype())) return {};
  Tensor result{DType::Float64, kernels::broadcast_dims(x.shape(), y.shape())};
  if (result.size() == 0) return kernels::cast(result, x.dtype());
  const Tensor wide_x = kernels::cast(x, DType::Float64);
  const Tensor wide_y = kernels::cast(y, DType::Float64);
  kernels::BroadcastReader xs{wide_x, result.shape()};
  kernels::BroadcastReader ys{wide_y, result.shape()};
  constexpr std::int64_t kChunk = kernels::BroadcastReader::kChunk;
  for (std::int64_t begin = 0; begin < result.size(); begin += kChunk) {
    const std::int64_t count = std::min(kChunk, result.size() - begin);
    const auto* left = static_cast<const double*>(xs.read(begin, count));
    const auto* right = static_cast<const double*>(ys.read(begin, count));
    std::transform(left, left + count, right, result.data<double>() + begin, found->function);
  }
  return cast_keeping_denormals(result, x.dtype());
}

Tensor pairwise_sum(const Tensor& x) {
  Shape shape = x.shape();
  shape.pop_back();
  const std::int64_t length = x.dim(-1);
  const bool is_double = x.dtype() == DType::Float64;
  const Tensor terms = is_double ? x : kernels::cast(x, DType::Float32);
  Tensor sums{x.dtype(), shape};
  for (std::int64_t row = 0; row < sums.size(); ++row) {
    sums.set_number(row, is_double ? pairwise(terms.data<double>() + (row * length), length)
                                   : pairwise(terms.data<float>() + (row * length), length));
  }
  return sums;
}

}  // namespace tracelab::library::numpy
