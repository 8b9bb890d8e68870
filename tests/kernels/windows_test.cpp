#include "kernels/windows.h"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "base/thread_pool.h"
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

TEST_CASE("an average takes its pixels in order, whatever the stride, padding and threads",
          "[windows]") {
  constexpr int kSide = 23;
  constexpr int kChannels = 37;
  const int size = GENERATE(2, 3, 30);
  const int stride = GENERATE(1, 2, 5);
  const int padding = GENERATE(0, 1);
  CAPTURE(size, stride, padding);
  const int outputs = size > kSide ? 2 : ((kSide + (2 * padding) - size) / stride) + 1;
  const WindowAxis axis{
      .input = kSide, .output = outputs, .size = size, .stride = stride, .padding_before = padding};
  const Windows windows{.batch = 2, .rows = axis, .columns = axis, .channels = kChannels};
  const Tensor images = test::fractions(windows.input_shape());
  const auto average_at = [&](int image, int top, int left, int channel) {
    float sum = 0;
    float area = 0;
    for (int row = std::max(top, 0); row < std::min(top + size, kSide); ++row) {
      for (int column = std::max(left, 0); column < std::min(left + size, kSide); ++column) {
        const int pixel = (((image * kSide) + row) * kSide) + column;
        sum += images.data<float>()[(pixel * kChannels) + channel];
        area += 1;
      }
    }
    return sum / area;
  };
  std::vector<float> expected(windows.count() * kChannels);
  for (int i = 0; i < std::ssize(expected); ++i) {
    const int window = i / kChannels;
    const int line = window / outputs;
    expected[i] = average_at(line / outputs, (line % outputs * stride) - padding,
                             (window % outputs * stride) - padding, i % kChannels);
  }
  ThreadPool pool{3};
  CHECK(average_pool(windows, images, &pool)
            .is_identical_to(Tensor::of(windows.output_shape(kChannels), expected)));
}

}  // namespace
}  // namespace tracelab::kernels
