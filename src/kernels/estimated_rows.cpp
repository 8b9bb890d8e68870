#include "kernels/estimated_rows.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numbers>

#include "base/function_ref.h"
#include "kernels/lanes.h"
#include "kernels/scalar_rules.h"
#include "kernels/vectors.h"

namespace tracelab::kernels {
namespace {

using Doubles = Batch<double>;

// Each stage passes over this many elements in a short loop, whose turns the processor overlaps.
constexpr std::size_t kStageLength = 128;
using Stage = std::array<double, kStageLength>;

// Adding this rounds a double to a whole number, which the sum's low bits then hold.
constexpr double kRounder = 0x1.8p52;
constexpr double kNoEstimate = std::numeric_limits<double>::quiet_NaN();

[[gnu::noinline]] void widen(const float* from, std::size_t count, Stage& to) {
#pragma clang loop unroll(disable) vectorize_width(2) interleave(disable)
  for (std::size_t i = 0; i < count; ++i) to[i] = from[i];
  if (count % Doubles::size != 0) to[count] = 1;
}

template <class Formula, class... Stages>
void pass(Formula formula, std::size_t count, Stage& out, const Stages&... in) {
#pragma clang loop unroll(disable)
  for (std::size_t i = 0; i < count; i += Doubles::size) {
    formula(Doubles::load_unaligned(&in[i])...).store_unaligned(&out[i]);
  }
}

// `error` bounds the estimates' relative error. `exact` gives the element at an index.
[[gnu::noinline]] void round_or_ask(const Stage& estimates, double error, std::size_t count,
                                    float* out, FunctionRef<float(std::size_t)> exact) {
  // Aside, since `out` may be what `exact` reads.
  std::array<float, kStageLength> rounded;
  std::uint32_t unsure = 0;
#pragma clang loop unroll(disable) vectorize_width(4) interleave(disable)
  for (std::size_t i = 0; i < count; ++i) {
    const auto inner = static_cast<float>(estimates[i] * (1 - error));
    const auto outer = static_cast<float>(estimates[i] * (1 + error));
    const bool is_normal = std::abs(inner) >= std::numeric_limits<float>::min();
    rounded[i] = inner == outer && is_normal ? inner : 0;
    unsure |= static_cast<std::uint32_t>(rounded[i] == 0);
  }
  for (std::size_t i = 0; unsure != 0 && i < count; ++i) {
    if (rounded[i] == 0) rounded[i] = exact(i);
  }
  std::copy_n(rounded.begin(), count, out);
}

// Negates the lanes of `x` where `carried`, a whole number plus kRounder, is odd.
Doubles negated_where_odd(Doubles x, Doubles carried) {
  return x ^ xsimd::bitwise_cast<double>(xsimd::bitwise_cast<std::uint64_t>(carried) << 63);
}

// Replaces each x by the r within a quarter turn of zero for which sin(x + pi shift) = sin(r).
void reduce_angles(Stage& angles, std::size_t count, double shift) {
  static constexpr std::array kConstants{
      // Pi, in a part whose product with any number of turns below the limit is exact, and the
      // rest.
      0x1.921fb544p+1, 0x1.0b4611a626331p-33, 0x1p20, std::numbers::inv_pi, kRounder};
  const auto [pi_high, pi_low, limit, per_pi, rounder] = in_registers<Doubles>(kConstants);
  const Doubles offset(shift);
  const auto reduced = [&](Doubles x) {
    const Doubles carried = ((x * per_pi) + offset) + rounder;
    const Doubles turns = (carried - rounder) - offset;
    const Doubles r = (x - (turns * pi_high)) - (turns * pi_low);
    // A set mask is a NaN.
    return negated_where_odd(r, carried) | xsimd::bitwise_cast(abs(x) >= limit);
  };
  pass(reduced, count, angles, angles);
}

void estimate_sines(Stage& angles, std::size_t count) {
  static constexpr std::array kTaylor{
      -1. / 1307674368000, 1. / 6227020800, -1. / 39916800, 1. / 362880,
      -1. / 5040,          1. / 120,        -1. / 6};
  const auto [c15, c13, c11, c9, c7, c5, c3] = in_registers<Doubles>(kTaylor);
  const auto sine = [&](Doubles r) {
    const Doubles r2 = r * r;
    const Doubles r4 = r2 * r2;
    const Doubles high = (c11 + (c13 * r2)) + (c15 * r4);
    return r + ((r * r2) * ((c3 + (c5 * r2)) + (r4 * ((c7 + (c9 * r2)) + (r4 * high)))));
  };
  pass(sine, count, angles, angles);
}

[[gnu::noinline]] void shifted_sine_row(double shift, double (*exact)(double), const float* x,
                                        float* out, std::size_t count) {
  constexpr double kError = 2e-11;
  Stage stage;
  for (std::size_t done = 0; done < count; done += kStageLength) {
    const std::size_t length = std::min(kStageLength, count - done);
    widen(x + done, length, stage);
    reduce_angles(stage, length, shift);
    estimate_sines(stage, length);
    round_or_ask(stage, kError, length, out + done, [=](std::size_t i) {
      return scalar::flush(static_cast<float>(exact(x[done + i])));
    });
  }
}

// |x|^y, from y ln|x|, with the sign that a whole y gives it.
Doubles estimate_power(Doubles exponent, Doubles x, Doubles y) {
  // Whatever is beyond this overflows or underflows a float, or nearly.
  constexpr double kLimit = 88;
  const Doubles size = vector_math::exp_of_moderate(exponent);
  const Doubles carried = y + kRounder;
  const auto is_whole = (carried - kRounder == y) & (abs(y) < 0x1p31);
  const Doubles power =
      select(x > 0, size, select(is_whole, negated_where_odd(size, carried), Doubles(kNoEstimate)));
  const auto is_regular = (abs(exponent) < kLimit) & (abs(x) >= std::numeric_limits<float>::min()) &
                          (abs(x) <= std::numeric_limits<float>::max());
  return select(is_regular, power, Doubles(kNoEstimate));
}

}  // namespace

void sine_row(const void* x, void* out, std::int64_t count) {
  shifted_sine_row(0, ::sin, static_cast<const float*>(x), static_cast<float*>(out), count);
}

void cosine_row(const void* x, void* out, std::int64_t count) {
  shifted_sine_row(0.5, ::cos, static_cast<const float*>(x), static_cast<float*>(out), count);
}

void power_row(const void* x, const void* y, void* out, std::int64_t count) {
  // That of the logarithm, times the largest exponent.
  constexpr double kError = 2e-10;
  Stage bases;
  Stage exponents;
  Stage stage;
  for (std::size_t done = 0; done < static_cast<std::size_t>(count); done += kStageLength) {
    const std::size_t length = std::min<std::size_t>(kStageLength, count - done);
    const float* base = static_cast<const float*>(x) + done;
    const float* exponent = static_cast<const float*>(y) + done;
    widen(base, length, bases);
    widen(exponent, length, exponents);
    pass([](Doubles b, Doubles e) { return e * vector_math::log_of_positive(abs(b)); }, length,
         stage, bases, exponents);
    pass(estimate_power, length, stage, stage, bases, exponents);
    round_or_ask(stage, kError, length, static_cast<float*>(out) + done,
                 [=](std::size_t i) { return scalar::power(base[i], exponent[i]); });
  }
}

}  // namespace tracelab::kernels
