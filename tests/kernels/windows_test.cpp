#include "kernels/windows.h"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "tests/kernels/numbers.h"

namespace tracelab::kernels {
namespace {

using test::numbers_of;
using test::small_integers;

// A convolution and its two gradients, each product added where it belongs.
struct PlainConvolution {
  PlainConvolution(const Windows& windows, const Tensor& images, const Tensor& filter,
                   const Tensor& upstream)
      : result(upstream.size()), of_images(images.size()), of_filter(filter.size()) {
    const std::int64_t depth = filter.dim(3);
    const auto place = [](const WindowAxis& axis, std::int64_t window, std::int64_t offset) {
      return (window * axis.stride) + (offset * axis.dilation) - axis.padding_before;
    };
    for (std::int64_t out = 0; out < upstream.size(); ++out) {
      const std::int64_t window = out / depth;
      const std::int64_t image = window / (windows.rows.output * windows.columns.output);
      for (std::int64_t weight = out % depth; weight < filter.size(); weight += depth) {
        const std::int64_t tap = weight / depth / windows.channels;
        const std::int64_t row =
            place(windows.rows, window / windows.columns.output % windows.rows.output,
                  tap / windows.columns.size);
        const std::int64_t column =
            place(windows.columns, window % windows.columns.output, tap % windows.columns.size);
        if (row < 0 || row >= windows.rows.input || column < 0 || column >= windows.columns.input)
          continue;
        const std::int64_t pixel =
            (((image * windows.rows.input) + row) * windows.columns.input) + column;
        const std::int64_t in = (pixel * windows.channels) + (weight / depth % windows.channels);
        result[out] += images.number_at(in) * filter.number_at(weight);
        of_images[in] += upstream.number_at(out) * filter.number_at(weight);
        of_filter[weight] += upstream.number_at(out) * images.number_at(in);
      }
    }
  }

  std::vector<double> result;
  std::vector<double> of_images;
  std::vector<double> of_filter;
};

TEST_CASE("a convolution and its gradients are right where windows overhang", "[windows]") {
  const WindowAxis rows =
      GENERATE(WindowAxis{.input = 5, .output = 3, .size = 3},
               WindowAxis{.input = 5, .output = 3, .size = 3, .stride = 2, .padding_before = 1},
               WindowAxis{.input = 2, .output = 2, .size = 3, .dilation = 2, .padding_before = 2},
               // Just more patches than are gathered at once.
               WindowAxis{.input = 5462, .output = 5462, .size = 2});
  const Windows windows{.batch = 2,
                        .rows = rows,
                        .columns = {.input = 7, .output = 4, .size = 2, .stride = 2},
                        .channels = 3};
  const Tensor images = small_integers(DType::Float32, windows.input_shape());
  const Tensor filter = small_integers(DType::Float32, {rows.size, 2, 3, 5}, 1);
  const Tensor upstream = small_integers(DType::Float32, windows.output_shape(5), 2);
  const PlainConvolution plain{windows, images, filter, upstream};
  CAPTURE(rows.input, rows.stride, rows.dilation);
  CHECK(numbers_of(convolve(windows, images, filter, nullptr)) == plain.result);
  CHECK(numbers_of(convolution_input_gradient(windows, filter, upstream, nullptr)) ==
        plain.of_images);
  CHECK(numbers_of(convolution_filter_gradient(windows, images, upstream, nullptr)) ==
        plain.of_filter);
}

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
