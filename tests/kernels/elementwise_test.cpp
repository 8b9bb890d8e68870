#include "kernels/elementwise.h"

#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <limits>

#include "base/error.h"
#include "kernels/broadcast_reader.h"
#include "kernels/cast.h"
#include "tests/kernels/numbers.h"

namespace tracelab::kernels {
namespace {

using test::numbers_of;
using test::small_integers;

Tensor element_of(const Tensor& x, std::int64_t index) {
  return Tensor::full(x.dtype(), {}, x.number_at(index));
}

bool same_number(double a, double b) { return a == b || (std::isnan(a) && std::isnan(b)); }

TEST_CASE("no result depends on whether it falls in a vector or in the remainder",
          "[elementwise]") {
  for (const DType dtype : {DType::Float32, DType::Float64}) {
    const Tensor x = cast(test::fractions({11}), dtype);
    const Tensor y = small_integers(dtype, {11});
    for (std::int64_t i = 0; i < x.size(); ++i) {
      for (int index = 0; index < kUnaryCount; ++index) {
        const auto op = static_cast<Unary>(index);
        if (unary_row(op, dtype) == nullptr) continue;
        CAPTURE(name_of(dtype), op, i);
        CHECK(same_number(unary(op, x).number_at(i), unary(op, element_of(x, i)).number_at(0)));
      }
      for (int index = 0; index < kBinaryCount; ++index) {
        const auto op = static_cast<Binary>(index);
        if (binary_row(op, dtype) == nullptr) continue;
        CAPTURE(name_of(dtype), op, i);
        CHECK(same_number(binary(op, x, y).number_at(i),
                          binary(op, element_of(x, i), element_of(y, i)).number_at(0)));
      }
    }
  }
}

TEST_CASE("broadcasting is right on both sides of a chunk's edge", "[elementwise]") {
  constexpr std::int64_t kChunk = BroadcastReader::kChunk;
  for (const std::int64_t width : Shape{1, 3, kChunk - 1, kChunk, kChunk + 1}) {
    CAPTURE(width);
    const std::int64_t height = 2 + (kChunk / width);
    const Tensor rows = small_integers(DType::Float32, {2, 1, width});
    const Tensor column = small_integers(DType::Float32, {height, 1}, 3);
    std::vector<double> expected(2 * height * width);
    for (std::int64_t i = 0; i < std::ssize(expected); ++i) {
      expected[i] = rows.number_at((i / (height * width) * width) + (i % width)) -
                    column.number_at(i / width % height);
    }
    CHECK(numbers_of(binary(Binary::Subtract, rows, column)) == expected);
  }
}

TEST_CASE("an input is written over only when nothing else holds it", "[elementwise]") {
  Tensor x = Tensor::of<float>({2}, {1, 2});
  const float* buffer = x.data<float>();
  CHECK(unary(Unary::Negate, x).data<float>() != buffer);
  CHECK(numbers_of(x) == std::vector<double>{1, 2});
  CHECK(unary(Unary::Negate, std::move(x)).data<float>() == buffer);
}

TEST_CASE("the vector formulas stay within a few last places of the C library", "[elementwise]") {
  struct Formula {
    Unary op;
    double (*exact)(double);
    double last_places;
  };
  const Tensor x = binary(Binary::Multiply, test::fractions({2000}), Tensor::scalar(3.0F));
  for (const auto& [op, exact, last_places] :
       {Formula{Unary::Exp, std::exp, 0.51}, Formula{Unary::Log, std::log, 0.51},
        Formula{Unary::Tanh, std::tanh, 4}, Formula{Unary::Erf, std::erf, 4}}) {
    const Tensor y = unary(op, x);
    double worst = 0;
    for (std::int64_t i = 0; i < x.size(); ++i) {
      const double expected = exact(x.number_at(i));
      REQUIRE(std::isnan(y.number_at(i)) == std::isnan(expected));
      worst = std::fmax(worst, std::abs((y.number_at(i) / expected) - 1));
    }
    CAPTURE(op);
    CHECK(worst <= last_places * std::numeric_limits<float>::epsilon());
  }
}

TEST_CASE("what would trap in Wasm gives TensorFlow's answer or its error", "[elementwise]") {
  constexpr std::int32_t kLowest = std::numeric_limits<std::int32_t>::lowest();
  const Tensor lowest = Tensor::scalar(kLowest);
  CHECK(binary(Binary::FloorDivide, lowest, Tensor::scalar(-1)).integer_at(0) == kLowest);
  CHECK(binary(Binary::FloorModulo, lowest, Tensor::scalar(-1)).integer_at(0) == 0);
  CHECK_THROWS_AS(binary(Binary::FloorDivide, lowest, Tensor::scalar(0)), Error);
  CHECK(cast(Tensor::scalar(std::numeric_limits<float>::quiet_NaN()), DType::Int32).integer_at(0) ==
        kLowest);
  CHECK(cast(Tensor::scalar(1e20F), DType::Int32).integer_at(0) == kLowest);
}

}  // namespace
}  // namespace tracelab::kernels
