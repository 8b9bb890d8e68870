#include "kernels/strided.h"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "tests/kernels/numbers.h"

namespace tracelab::kernels {
namespace {

TEST_CASE("every order of the axes is read right, across the edges of vectors and squares",
          "[strided]") {
  const DType dtype = GENERATE(DType::Int8, DType::Float32, DType::Float64);
  const Shape shape = GENERATE(Shape{3, 5, 67}, Shape{66, 1, 9}, Shape{2, 65, 4});
  const Tensor x = test::small_integers(dtype, shape);
  Shape axes{0, 1, 2};
  do {
    const View view = View{shape}.permuted(axes);
    std::vector<double> expected;
    for (std::int64_t i = 0; i < x.size(); ++i) {
      const std::int64_t line = i / view.shape[2];
      expected.push_back(x.number_at((line / view.shape[1] * view.strides[0]) +
                                     (line % view.shape[1] * view.strides[1]) +
                                     (i % view.shape[2] * view.strides[2])));
    }
    CAPTURE(name_of(dtype), to_string(shape), to_string(axes));
    CHECK(test::numbers_of(read(x, view)) == expected);
  } while (std::next_permutation(axes.begin(), axes.end()));
}

}  // namespace
}  // namespace tracelab::kernels
