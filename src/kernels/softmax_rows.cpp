#include "kernels/softmax_rows.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <limits>
#include <numbers>

#include "kernels/vectors.h"

namespace tracelab::kernels {
namespace {

using Floats = Vector<float>;
constexpr Index kFloatLanes = kLanesOf<float>;
constexpr float kNoLogit = -std::numeric_limits<float>::infinity();

// NaN stays NaN, which xsimd's max promises on no machine.
Floats at_least(Floats x, Floats least) {
  using Lanes [[gnu::vector_size(kVectorBytes)]] = float;
  const auto value = std::bit_cast<Lanes>(x);
  const auto bound = std::bit_cast<Lanes>(least);
  return std::bit_cast<Floats>(value < bound ? bound : value);
}

// Calls `visit(offset, logits)` for each vector of a row. The last is filled up with logits that
// count for nothing.
void for_each_vector(const float* x, Index count, auto visit) {
  Index at = 0;
#pragma clang loop unroll(disable)
  for (; at + kFloatLanes <= count; at += kFloatLanes) visit(at, Floats::load_unaligned(x + at));
  const Index rest = count - at;
  if (rest == 0) return;
  visit(at,
        Floats{x[at], rest > 1 ? x[at + 1] : kNoLogit, rest > 2 ? x[at + 2] : kNoLogit, kNoLogit});
}

// `out` may be `x`.
void map_row(const float* x, Index count, float* out, auto formula) {
  const auto at = [&x](std::size_t index) {
    return Floats::load_unaligned(x + (index * kFloatLanes));
  };
#pragma clang loop unroll(disable)
  for (; count >= 4 * kFloatLanes;
       count -= 4 * kFloatLanes, step(x, 4 * kFloatLanes), step(out, 4 * kFloatLanes)) {
    for (std::size_t i = 0; i < 4; ++i) formula(at(i)).store_unaligned(out + (i * kFloatLanes));
  }
#pragma clang loop unroll(disable) vectorize(disable)
  for (Index i = 0; i < count; ++i) out[i] = formula(Floats(x[i])).get(0);
}

// It may miss a NaN, which then spoils the sum.
float highest_of(const float* x, Index count) {
  Floats highest(kNoLogit);
  const auto at = [&x](std::size_t index) {
    return Floats::load_unaligned(x + (index * kFloatLanes));
  };
#pragma clang loop unroll(disable)
  for (; count >= 4 * kFloatLanes; count -= 4 * kFloatLanes, step(x, 4 * kFloatLanes)) {
    highest = max(highest, max(max(at(0), at(1)), max(at(2), at(3))));
  }
  for_each_vector(x, count, [&](Index /*at*/, Floats logits) { highest = max(highest, logits); });
  return reduce_max(highest);
}

// A piece of a row on its way to e^x = 2^n e^r, where x <= 0 and |r| <= ln(2) / 2. It takes two
// loops, since in one the chain of results would be too long for a processor to overlap rounds.
class Stretch {
 public:
  static constexpr Index kLength = 256;

  void split(const float* logits, Index count, Floats highest) {
    static constexpr std::array kConstants{
        // Here 2^n has no bits left, and is 0.
        -88.0F, std::numbers::log2e_v<float>,
        // Adding it leaves n, with the bias of an exponent, in the lowest bits.
        0x1.8p23F + 127,
        // ln(2), in a part that is short enough for its product with n to be exact, and the rest.
        0.693359375F, -2.1219444e-4F};
    const auto [lowest, log2_e, rounder, ln2_high, ln2_low] = in_registers<Floats>(kConstants);
    for_each_vector(logits, count, [&](Index at, Floats logit) {
      const Floats x = at_least(logit - highest, lowest);
      const Floats biased = (x * log2_e) + rounder;
      const Floats n = biased - rounder;
      ((x - (n * ln2_high)) - (n * ln2_low)).store_aligned(&rests_[at]);
      xsimd::bitwise_cast<float>(xsimd::bitwise_cast<int>(biased) << 23)
          .store_aligned(&powers_[at]);
    });
  }

  // Returns their sum. Wasm has no prefetch, so meanwhile it reads as many elements from `ahead`.
  float write_exponentials(Index count, float* out, const volatile float* ahead) const {
    // The minimax fit of (e^r - 1) / r.
    static constexpr std::array kCoefficients{0.9999997F, 0.4999915F, 0.16667637F, 0.041897975F,
                                              0.008290307F};
    const auto [c0, c1, c2, c3, c4] = in_registers<Floats>(kCoefficients);
    Floats sums(0);
    const auto exponential_at = [&](Index at) {
      const Floats r = Floats::load_aligned(&rests_[at]);
      const Floats power = Floats::load_aligned(&powers_[at]);
      const Floats square = r * r;
      const Floats slope = (c0 + (c1 * r)) + (square * ((c2 + (c3 * r)) + (square * c4)));
      const Floats value = (slope * (r * power)) + power;
      sums += value;
      return value;
    };
    Index at = 0;
#pragma clang loop unroll(disable)
    for (; at + kFloatLanes <= count; at += kFloatLanes) {
      static_cast<void>(ahead[at]);
      exponential_at(at).store_unaligned(out + at);
    }
    if (at < count) {
      const Floats last = exponential_at(at);
      for (Index i = 0; i < kFloatLanes - 1 && at + i < count; ++i) out[at + i] = last.get(i);
    }
    return reduce_add(sums);
  }

 private:
  alignas(kVectorBytes) std::array<float, kLength> rests_;
  alignas(kVectorBytes) std::array<float, kLength> powers_;
};

}  // namespace

void softmax_rows(const float* logits, std::int64_t rows, std::int64_t classes,
                  float* probabilities, float* logs) {
  const auto count = static_cast<Index>(classes);
  Stretch stretch;
  for (Index row = 0; rows > 0; --rows, row += count) {
    const float highest = highest_of(logits + row, count);
    float* values = (probabilities != nullptr ? probabilities : logs) + row;
    const float* next = logits + row + (rows > 1 ? count : 0);
    double sum = 0;
    for (Index at = 0; at < count; at += Stretch::kLength) {
      const Index length = std::min(Stretch::kLength, count - at);
      stretch.split(logits + row + at, length, highest);
      sum += stretch.write_exponentials(length, values + at, next + at);
    }
    if (probabilities != nullptr) {
      static constexpr std::array kLeastNormal{std::numeric_limits<float>::min()};
      const Floats least = in_registers<Floats>(kLeastNormal)[0];
      const Floats scale(static_cast<float>(1 / sum));
      map_row(values, count, values, [=](Floats value) {
        const Floats share = value * scale;
        return bitwise_andnot(share, xsimd::bitwise_cast(share < least));
      });
    }
    if (logs != nullptr) {
      const auto log_sum = static_cast<float>(std::log(sum));
      map_row(logits + row, count, logs + row, [=](Floats x) { return (x - highest) - log_sum; });
    }
  }
}

}  // namespace tracelab::kernels
