#include "kernels/windows.h"

#include <catch2/catch_test_macros.hpp>

#include "tests/kernels/numbers.h"

namespace tracelab::kernels {
namespace {

using test::numbers_of;

TEST_CASE("padding neither wins a maximum nor counts towards an average", "[windows]") {
  const Windows windows{.batch = 1,
                        .rows = {.input = 1, .output = 1},
                        .columns = {.input = 3, .output = 2, .size = 2, .stride = 2},
                        .channels = 1};
  const Tensor images = Tensor::of<float>({1, 1, 3, 1}, {-4, -2, -6});
  CHECK(numbers_of(max_pool(windows, images)) == std::vector<double>{-2, -6});
  CHECK(numbers_of(average_pool(windows, images)) == std::vector<double>{-3, -6});
}

}  // namespace
}  // namespace tracelab::kernels
