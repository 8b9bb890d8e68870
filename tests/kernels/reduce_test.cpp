#include "kernels/reduce.h"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <cmath>
#include <limits>

#include "base/thread_pool.h"
#include "kernels/strided.h"
#include "tests/kernels/numbers.h"

namespace tracelab::kernels {
namespace {

using test::numbers_of;
using test::small_integers;

// A row is folded 32 at a time, then 8, then singly, in blocks of 8192.
constexpr std::int64_t kLengths[]{1, 7, 8, 9, 31, 32, 33, 39, 40, 41, 65, 8191, 8192, 8193, 16385};

TEST_CASE("a sum counts each element once, on both sides of every block edge", "[reduce]") {
  const DType dtype = GENERATE(DType::Float32, DType::Float64, DType::Int32, DType::Int64);
  for (const std::int64_t length : kLengths) {
    CAPTURE(name_of(dtype), length);
    const Tensor x = small_integers(dtype, {2, length});
    std::vector<double> of_rows(2);
    std::vector<double> of_columns(length);
    for (std::int64_t i = 0; i < x.size(); ++i) {
      of_rows[i / length] += x.number_at(i);
      of_columns[i % length] += x.number_at(i);
    }
    CHECK(numbers_of(reduce(Binary::Add, x, {1})) == of_rows);
    CHECK(numbers_of(reduce(Binary::Add, x, {0})) == of_columns);
    CHECK(reduce(Binary::Add, x, {0, 1}).number_at(0) == of_rows[0] + of_rows[1]);
  }
}

TEST_CASE("a maximum sees every place, and NaN wins from any", "[reduce]") {
  constexpr std::int64_t kLength = 32 + 8 + 3;
  for (std::int64_t place = 0; place < kLength; ++place) {
    CAPTURE(place);
    Tensor x = Tensor::full(DType::Float32, {kLength}, -2);
    x.set_number(place, -1);
    CHECK(reduce(Binary::Maximum, x, {0}).number_at(0) == -1);
    x.set_number(place, std::numeric_limits<double>::quiet_NaN());
    CHECK(std::isnan(reduce(Binary::Maximum, x, {0}).number_at(0)));
  }
}

TEST_CASE("reducing no elements gives the identity", "[reduce]") {
  const Tensor none{DType::Int8, {0}};
  CHECK(reduce(Binary::Add, none, {0}).integer_at(0) == 0);
  CHECK(reduce(Binary::Multiply, none, {0}).integer_at(0) == 1);
  CHECK(reduce(Binary::Maximum, none, {0}).integer_at(0) == -128);
  CHECK(std::isnan(mean(Tensor{DType::Float32, {0}}, {0}).number_at(0)));
}

TEST_CASE("a scan may run backwards and leave out the element itself", "[reduce]") {
  const Tensor x = Tensor::of<std::int32_t>({3}, {1, 2, 4});
  const auto sums = [&x](ScanOptions options) {
    return numbers_of(scan(Binary::Add, x, 0, options));
  };
  CHECK(sums({}) == std::vector<double>{1, 3, 7});
  CHECK(sums({.exclusive = true}) == std::vector<double>{0, 1, 3});
  CHECK(sums({.exclusive = true, .reverse = true}) == std::vector<double>{6, 4, 0});
}

TEST_CASE("many rows are scanned as each would be alone", "[reduce]") {
  const ScanOptions options{.exclusive = GENERATE(false, true), .reverse = GENERATE(false, true)};
  const Tensor x = test::fractions({3, 3, 13});
  const Tensor sums = scan(Binary::Add, x, 2, options);
  CHECK(sums.shape() == x.shape());
  for (int row = 0; row < 9; ++row) {
    const View view = View{{9, 13}}.at(0, row);
    CHECK(read(sums, view).is_identical_to(scan(Binary::Add, read(x, view), 0, options)));
  }
}

TEST_CASE("threads change no bit of a sum", "[reduce]") {
  ThreadPool pool{3};
  const Tensor x = test::fractions({37, 8193});
  for (const Shape& axes : {Shape{0}, Shape{1}, Shape{0, 1}}) {
    CHECK(reduce(Binary::Add, x, axes, &pool).is_identical_to(reduce(Binary::Add, x, axes)));
  }
}

}  // namespace
}  // namespace tracelab::kernels
