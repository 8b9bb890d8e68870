#include "kernels/matmul.h"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "base/thread_pool.h"
#include "tests/kernels/numbers.h"

namespace tracelab::kernels {
namespace {

using test::numbers_of;
using test::small_integers;

void check_product(DType dtype, std::int64_t rows, std::int64_t depth, std::int64_t columns,
                   Transposes transposes = {}) {
  CAPTURE(name_of(dtype), rows, depth, columns, transposes.a, transposes.b);
  const Tensor a = small_integers(dtype, transposes.a ? Shape{depth, rows} : Shape{rows, depth});
  const Tensor b =
      small_integers(dtype, transposes.b ? Shape{columns, depth} : Shape{depth, columns}, 5);
  const std::vector<double> left = numbers_of(a);
  const std::vector<double> right = numbers_of(b);
  std::vector<double> expected(rows * columns);
  for (std::int64_t i = 0; i < rows; ++i) {
    for (std::int64_t j = 0; j < columns; ++j) {
      for (std::int64_t k = 0; k < depth; ++k) {
        expected[(i * columns) + j] += left[transposes.a ? (k * rows) + i : (i * depth) + k] *
                                       right[transposes.b ? (j * depth) + k : (k * columns) + j];
      }
    }
  }
  const Tensor product = matmul(a, b, transposes);
  CHECK(product.shape() == Shape{rows, columns});
  CHECK(numbers_of(product) == expected);
}

// A tile is 4 rows by two vectors, 256 deep; 256 rows share a panel; tiling starts past 4096 steps.
TEST_CASE("a product is right on both sides of every tile edge", "[matmul]") {
  const DType dtype = GENERATE(DType::Float32, DType::Float64, DType::Int32);
  for (const int rows : {3, 4, 5}) {
    for (const int columns : {3, 4, 5, 7, 8, 9, 17}) check_product(dtype, rows, 513, columns);
  }
  for (const int depth : {255, 256, 257, 512}) check_product(dtype, 5, depth, 9);
  for (const int rows : {255, 256, 257}) check_product(dtype, rows, 3, 9);
  for (const int depth : {63, 64, 65}) check_product(dtype, 8, depth, 8);
  check_product(dtype, 1, 4097, 1);
}

TEST_CASE("either factor may be transposed", "[matmul]") {
  const Transposes transposes{.a = GENERATE(false, true), .b = GENERATE(false, true)};
  check_product(DType::Float32, 2, 3, 4, transposes);
  check_product(DType::Float32, 5, 257, 17, transposes);
  check_product(DType::Int64, 5, 257, 9, transposes);
}

TEST_CASE("a product over nothing is zeros, and one of no rows is empty", "[matmul]") {
  check_product(DType::Float32, 2, 0, 3);
  check_product(DType::Float32, 0, 2, 3);
}

TEST_CASE("batches of matrices broadcast", "[matmul]") {
  const Tensor rows = Tensor::of<float>({2, 1, 1, 2}, {1, 2, 3, 4});
  const Tensor columns = Tensor::of<float>({3, 2, 1}, {1, 0, 0, 1, 1, 1});
  CHECK(matmul(rows, columns).is_identical_to(Tensor::of<float>({2, 3, 1, 1}, {1, 2, 3, 3, 4, 7})));
}

TEST_CASE("threads change no bit of a product", "[matmul]") {
  ThreadPool pool{3};
  const Tensor a = test::fractions({260, 257});
  const Tensor b = test::fractions({257, 33});
  CHECK(matmul(a, b, {}, &pool).is_identical_to(matmul(a, b)));
}

}  // namespace
}  // namespace tracelab::kernels
