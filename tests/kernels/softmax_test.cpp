#include "kernels/softmax.h"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <cmath>
#include <limits>
#include <vector>

#include "base/thread_pool.h"
#include "tests/kernels/numbers.h"

namespace tracelab::kernels {
namespace {

constexpr double kFloatEpsilon = std::numeric_limits<float>::epsilon();

// As many copies of a row as it takes to leave the loops of small tensors.
Tensor many_rows_of(const std::vector<float>& row) {
  Tensor rows{DType::Float32, {513, std::ssize(row)}};
  for (std::int64_t i = 0; i < rows.size(); ++i) rows.data<float>()[i] = row[i % row.size()];
  return rows;
}

// Rows go in vectors of 4, rounds of 16 and stretches of 256.
TEST_CASE("softmax and its logarithm are right for rows of any length", "[softmax]") {
  const std::int64_t classes = GENERATE(1, 2, 3, 4, 5, 15, 16, 19, 255, 256, 258, 1031);
  const std::int64_t rows = GENERATE_COPY(1, (600 / classes) + 2);
  const Tensor logits = test::fractions({rows, classes});
  const Distribution both = distribution_of(logits, nullptr);
  const Tensor probabilities = softmax(logits, nullptr);
  double worst = 0;
  for (std::int64_t at = 0; at < logits.size(); at += classes) {
    const auto row = logits.elements<float>().subspan(at, classes);
    const float highest = std::ranges::max(row);
    double sum = 0;
    for (const float logit : row) sum += std::exp(double{logit - highest});
    for (std::int64_t i = 0; i < classes; ++i) {
      const double log = (row[i] - highest) - std::log(sum);
      for (const double error : {(probabilities.number_at(at + i) / std::exp(log)) - 1,
                                 (both.probabilities.number_at(at + i) / std::exp(log)) - 1,
                                 (both.logs.number_at(at + i) - log) / (1 - log)}) {
        if (std::isnan(error) || std::abs(error) > worst) worst = std::abs(error);
      }
    }
  }
  CAPTURE(rows, classes);
  CHECK(worst < 4 * kFloatEpsilon);
  CHECK(log_softmax(logits, nullptr).is_identical_to(both.logs));
}

TEST_CASE("the exponential of a large softmax is within 3 ulps", "[softmax]") {
  // Beside a logit of 0, these are too low to move the sum from 1.
  constexpr std::int64_t kCount = 20'000;
  Tensor logits = Tensor::zeros(DType::Float32, {kCount, 2});
  for (std::int64_t i = 0; i < kCount; ++i) logits.set_number(2 * i, -18 - (69.0 * i / kCount));
  const Tensor values = softmax(logits, nullptr);
  double worst = 0;
  for (std::int64_t i = 0; i < logits.size(); i += 2) {
    const double exact = std::exp(logits.number_at(i));
    const double ulp = std::ldexp(kFloatEpsilon, std::ilogb(exact));
    worst = std::max(worst, std::abs(values.number_at(i) - exact) / ulp);
  }
  CHECK(worst <= 3);
}

TEST_CASE("masked, huge and NaN logits give the same in a large softmax as in a small one",
          "[softmax]") {
  constexpr float kInfinity = std::numeric_limits<float>::infinity();
  constexpr float kNan = std::numeric_limits<float>::quiet_NaN();
  const std::vector<float> row = GENERATE_COPY(
      std::vector<float>{0, -kInfinity, -1e9, 0, -87}, std::vector<float>{3e38, -3e38, 1},
      std::vector<float>{1, kInfinity}, std::vector<float>{-kInfinity, -kInfinity},
      std::vector<float>{kNan, 1, 2, 3, 4}, std::vector<float>{1, 2, 3, 4, kNan});
  for (const auto kernel : {softmax, log_softmax}) {
    const Tensor small = kernel(Tensor::of<float>({std::ssize(row)}, row), nullptr);
    const Tensor large = kernel(many_rows_of(row), nullptr);
    for (std::int64_t i = 0; i < small.size(); ++i) {
      CAPTURE(row, i, small.number_at(i), large.number_at(i));
      CHECK((std::isnan(small.number_at(i)) ? std::isnan(large.number_at(i))
                                            : small.number_at(i) == large.number_at(i)));
    }
  }
}

TEST_CASE("threads change no bit of a softmax", "[softmax]") {
  ThreadPool pool{3};
  const Tensor logits = test::fractions({301, 257});
  CHECK(softmax(logits, &pool).is_identical_to(softmax(logits, nullptr)));
}

}  // namespace
}  // namespace tracelab::kernels
