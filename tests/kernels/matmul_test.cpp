#include "kernels/matmul.h"

#include <array>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <cmath>
#include <initializer_list>
#include <utility>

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

// A tile is 4 rows by two vectors, and up to 512 deep in rounds of 4; a band is 16 rows. A few
// rows meet lines of four vectors. Tiling starts past 4096 steps.
TEST_CASE("a product is right on both sides of every edge, whichever factor is transposed",
          "[matmul]") {
  const DType dtype = GENERATE(DType::Float32, DType::Float64, DType::Int32);
  const Transposes transposes{.a = GENERATE(false, true), .b = GENERATE(false, true)};
  for (const auto& [rows, depth, columns] : std::initializer_list<std::array<int, 3>>{
           {2, 3, 4},    {2, 3, 5},    {8, 64, 8},   {8, 65, 8},   {4, 513, 3},  {5, 130, 7},
           {7, 67, 9},   {15, 33, 17}, {16, 32, 16}, {17, 18, 15}, {70, 1, 61},  {1, 4097, 1},
           {1, 275, 15}, {1, 257, 16}, {1, 130, 33}, {2, 67, 47},  {3, 48, 32},  {15, 275, 1},
           {35, 121, 1}, {4, 512, 5},  {1, 1, 4100}, {4100, 1, 1}, {2, 1, 2051}, {2051, 1, 2},
           {5, 41, 32},  {6, 23, 49}}) {
    check_product(dtype, rows, depth, columns, transposes);
  }
  check_product(DType::Int64, 3, 257, 9, transposes);
}

TEST_CASE("a product is right when its panels are packed in several turns", "[matmul]") {
  check_product(DType::Float32, 4, 1023, 139, {.b = GENERATE(false, true)});
}

TEST_CASE("every sum runs through the depth in order, whichever loop takes it", "[matmul]") {
  const auto [rows, columns] =
      GENERATE(std::pair{1, 19}, std::pair{19, 1}, std::pair{5, 9}, std::pair{6, 35});
  const Transposes transposes{.a = GENERATE(false, true), .b = GENERATE(false, true)};
  constexpr int kDepth = 531;
  const Tensor a = test::fractions(transposes.a ? Shape{kDepth, rows} : Shape{rows, kDepth});
  const Tensor b = test::fractions(transposes.b ? Shape{columns, kDepth} : Shape{kDepth, columns});
  std::vector<float> sums(rows * columns);
  for (int i = 0; i < rows * columns; ++i) {
    const int row = i / columns;
    const int column = i % columns;
    for (int k = 0; k < kDepth; ++k) {
      sums[i] += a.data<float>()[transposes.a ? (k * rows) + row : (row * kDepth) + k] *
                 b.data<float>()[transposes.b ? (column * kDepth) + k : (k * columns) + column];
    }
  }
  CHECK(matmul(a, b, transposes).is_identical_to(Tensor::of<float>({rows, columns}, sums)));
}

TEST_CASE("a small product rounds once for each multiply-add", "[matmul]") {
  const Tensor a = test::fractions({1, 40});
  const Tensor b = test::fractions({40, 5});
  std::vector<float> sums(5);
  for (int i = 0; i < b.size(); ++i) {
    sums[i % 5] = std::fma(a.data<float>()[i / 5], b.data<float>()[i], sums[i % 5]);
  }
  CHECK(matmul(a, b).is_identical_to(Tensor::of<float>({1, 5}, sums)));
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

TEST_CASE("each product of a large batch is that of its own matrices", "[matmul]") {
  const std::int64_t shared = GENERATE(0, 1);
  const Tensor a = small_integers(DType::Float32, {210, 5, 7});
  const Tensor b = small_integers(DType::Float32, {shared == 1 ? 1 : 210, 7, 9}, 5);
  std::vector<double> expected(210 * 5 * 9);
  for (std::int64_t i = 0; i < std::ssize(expected); ++i) {
    const std::int64_t matrix = shared == 1 ? 0 : i / (5 * 9);
    for (std::int64_t k = 0; k < 7; ++k) {
      expected[i] += a.number_at((i / 9 * 7) + k) * b.number_at((((matrix * 7) + k) * 9) + (i % 9));
    }
  }
  CHECK(numbers_of(matmul(a, b)) == expected);
}

TEST_CASE("threads change no bit of a product", "[matmul]") {
  ThreadPool pool{3};
  const auto [rows, columns] = GENERATE(std::pair{85, 151}, std::pair{2, 3300}, std::pair{6, 1100});
  const Tensor a = test::fractions({rows, 257});
  const Tensor b = test::fractions({257, columns});
  CHECK(matmul(a, b, {}, &pool).is_identical_to(matmul(a, b)));
}

}  // namespace
}  // namespace tracelab::kernels
