#include "kernels/convolution.h"

#include <array>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "base/thread_pool.h"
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

void check_convolution(DType dtype, const Windows& windows, std::int64_t depth) {
  const Tensor images = small_integers(dtype, windows.input_shape());
  const Tensor filter =
      small_integers(dtype, {windows.rows.size, windows.columns.size, windows.channels, depth}, 1);
  const Tensor upstream = small_integers(dtype, windows.output_shape(depth), 2);
  const PlainConvolution plain{windows, images, filter, upstream};
  CAPTURE(name_of(dtype), to_string(images.shape()), to_string(filter.shape()));
  CHECK(numbers_of(convolve(windows, images, filter, nullptr)) == plain.result);
  CHECK(numbers_of(convolution_input_gradient(windows, filter, upstream, nullptr)) ==
        plain.of_images);
  CHECK(numbers_of(convolution_filter_gradient(windows, images, upstream, nullptr)) ==
        plain.of_filter);
}

TEST_CASE("a convolution and its gradients are right where windows overhang", "[convolution]") {
  const std::array<WindowAxis, 5> axes{{
      {.input = 5, .output = 3, .size = 3},
      {.input = 7, .output = 4, .size = 3, .stride = 2, .padding_before = 1},
      {.input = 6, .output = 6, .size = 3, .dilation = 2, .padding_before = 2},
      {.input = 2, .output = 2, .size = 3, .dilation = 2, .padding_before = 2},
      // Some windows cover nothing but padding.
      {.input = 2, .output = 7, .size = 2, .padding_before = 3},
  }};
  for (const WindowAxis& rows : axes) {
    for (const WindowAxis& columns : axes) {
      check_convolution(DType::Float32,
                        {.batch = 2, .rows = rows, .columns = columns, .channels = 3}, 5);
    }
  }
}

TEST_CASE("patches may be cut within a pixel, and between two windows", "[convolution]") {
  const DType dtype = GENERATE(DType::Float32, DType::Float64, DType::Int32);
  const WindowAxis three{.input = 3, .output = 3, .size = 3, .padding_before = 1};
  check_convolution(dtype, {.batch = 1, .rows = three, .columns = three, .channels = 61}, 3);
  const WindowAxis line{.input = 261, .output = 260, .size = 2};
  check_convolution(
      dtype, {.batch = 1, .rows = {.input = 1, .output = 1}, .columns = line, .channels = 129}, 1);
}

TEST_CASE("a convolution with no images, channels or filters is zeros", "[convolution]") {
  const WindowAxis axis{.input = 3, .output = 2, .size = 2};
  check_convolution(DType::Float32, {.batch = 0, .rows = axis, .columns = axis, .channels = 2}, 2);
  check_convolution(DType::Float32, {.batch = 1, .rows = axis, .columns = axis, .channels = 0}, 2);
  check_convolution(DType::Float32, {.batch = 1, .rows = axis, .columns = axis, .channels = 2}, 0);
}

TEST_CASE("threads change no bit of a convolution or its gradients", "[convolution]") {
  ThreadPool pool{3};
  const WindowAxis axis{.input = 13, .output = 13, .size = 3, .padding_before = 1};
  const Windows windows{.batch = 4, .rows = axis, .columns = axis, .channels = 17};
  const Tensor images = test::fractions(windows.input_shape());
  const Tensor filter = test::fractions({3, 3, 17, 25});
  const Tensor upstream = test::fractions(windows.output_shape(25));
  const auto check = [&](auto kernel, const Tensor& x, const Tensor& y) {
    CHECK(kernel(windows, x, y, &pool).is_identical_to(kernel(windows, x, y, nullptr)));
  };
  check(convolve, images, filter);
  check(convolution_input_gradient, filter, upstream);
  check(convolution_filter_gradient, images, upstream);
}

}  // namespace
}  // namespace tracelab::kernels
