#include "tensor/tensor.h"

#include <catch2/catch_test_macros.hpp>
#include <cmath>

#include "base/error.h"

namespace tracelab {
namespace {

TEST_CASE("a reshaped tensor shares its elements, and outlives their first owner", "[tensor]") {
  Tensor words = Tensor::of<std::string>({2}, {"one", std::string(100, 'x')});
  const Tensor column = words.reshaped({2, 1});
  CHECK_FALSE(words.is_unique());
  CHECK_FALSE(column.is_unique());
  words = {};
  CHECK(column.is_unique());
  CHECK(column.elements<std::string>()[1].size() == 100);
}

TEST_CASE("a size that overflows is refused before anything is allocated", "[tensor]") {
  constexpr std::int64_t kHuge = std::int64_t{1} << 40;
  CHECK_THROWS_AS(Tensor(DType::Float32, {kHuge, kHuge}), Halt);
  CHECK_THROWS_AS(Tensor(DType::Float32, {-1}), Error);
  CHECK(Tensor(DType::Float32, {kHuge, kHuge, 0}).size() == 0);
}

TEST_CASE("every float16 survives a trip through float, and ties round to even", "[tensor]") {
  int changed = 0;
  for (std::uint32_t bits = 0; bits <= 0xFFFF; ++bits) {
    const float value = Half{static_cast<std::uint16_t>(bits)}.to_float();
    if (!std::isnan(value) && Half::from(value).bits != bits) ++changed;
  }
  CHECK(changed == 0);
  CHECK(Half::from(2049).to_float() == 2048);
  CHECK(Half::from(2051).to_float() == 2052);
  CHECK(std::isinf(Half::from(65520).to_float()));
}

TEST_CASE("partial shapes relax and merge dimension by dimension", "[shape]") {
  const PartialShape exact{2, 3};
  const PartialShape rows{kUnknownDim, 3};
  CHECK(exact.is_subtype_of(rows));
  CHECK_FALSE(rows.is_subtype_of(exact));
  CHECK(exact.common_supertype({4, 3}) == rows);
  CHECK(to_string(exact.common_supertype({6})) == "<unknown>");
  CHECK(rows.merged_with({2, kUnknownDim}) == exact);
  CHECK_FALSE(rows.merged_with({2, 4}));
}

TEST_CASE("a shape grows past its inline capacity", "[shape]") {
  Shape shape{1, 2, 3, 4};
  shape.insert(1, 9);
  shape.erase(0);
  shape.append(Shape{5, 6, 7, 8, 9, 10, 11});
  CHECK(to_string(Shape{shape}) == "(9, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11)");
}

}  // namespace
}  // namespace tracelab
