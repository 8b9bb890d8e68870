#include "kernels/windows.h"

#include <algorithm>
#include <cstring>
#include <utility>

#include "base/function_ref.h"
#include "kernels/broadcast_reader.h"
#include "kernels/cast.h"
#include "kernels/elementwise.h"
#include "kernels/matmul.h"
#include "kernels/reduce.h"

namespace tracelab::kernels {
namespace {

// One place in one window, and the input pixel under it. All three count pixels in row-major order.
struct Tap {
  std::int64_t window;
  std::int64_t place;
  std::int64_t pixel;
};

// The places of a window that lie on the image, not on its padding.
struct Overlap {
  Overlap(const WindowAxis& axis, std::int64_t window)
      : origin{(window * axis.stride) - axis.padding_before},
        begin{std::max<std::int64_t>(0, (axis.dilation - 1 - origin) / axis.dilation)},
        end{std::min(axis.size, (axis.input - origin + axis.dilation - 1) / axis.dilation)} {}

  std::int64_t origin;
  std::int64_t begin;
  std::int64_t end;
};

std::int64_t window_count(const Windows& w) { return w.batch * w.rows.output * w.columns.output; }
std::int64_t place_count(const Windows& w) { return w.rows.size * w.columns.size; }

void for_each_tap(const Windows& w, FunctionRef<void(const Tap&)> visit) {
  for (std::int64_t window = 0; window < window_count(w); ++window) {
    const std::int64_t line = window / w.columns.output;
    const std::int64_t first_row = line / w.rows.output * w.rows.input;
    const Overlap rows{w.rows, line % w.rows.output};
    const Overlap columns{w.columns, window % w.columns.output};
    for (std::int64_t i = rows.begin; i < rows.end; ++i) {
      const std::int64_t row = first_row + rows.origin + (i * w.rows.dilation);
      for (std::int64_t j = columns.begin; j < columns.end; ++j) {
        visit({.window = window,
               .place = (i * w.columns.size) + j,
               .pixel = (row * w.columns.input) + columns.origin + (j * w.columns.dilation)});
      }
    }
  }
}

std::int64_t pixel_bytes(const Windows& w, DType dtype) {
  return w.channels * static_cast<std::int64_t>(size_of(dtype));
}

// Each window's pixels as one row of a matrix, which turns a convolution into a product.
Tensor patches_of(const Windows& w, const Tensor& images, std::int64_t first_image) {
  const std::int64_t bytes = pixel_bytes(w, images.dtype());
  const std::byte* from = images.data() + (first_image * w.rows.input * w.columns.input * bytes);
  Tensor patches = Tensor::zeros(images.dtype(), {window_count(w), place_count(w) * w.channels});
  for_each_tap(w, [&](const Tap& tap) {
    std::memcpy(patches.data() + (((tap.window * place_count(w)) + tap.place) * bytes),
                from + (tap.pixel * bytes), static_cast<std::size_t>(bytes));
  });
  return patches;
}

// Patches take many times the room of their images, so only a few images are unfolded at once.
void for_each_group(const Windows& w, FunctionRef<void(const Windows&, std::int64_t)> work) {
  constexpr std::int64_t kPatchElements = 1 << 19;
  const std::int64_t each =
      element_count({w.rows.output, w.columns.output, w.rows.size, w.columns.size, w.channels});
  const std::int64_t step = (kPatchElements / (each + 1)) + 1;
  Windows group = w;
  for (std::int64_t first = 0; first < w.batch; first += step) {
    group.batch = std::min(step, w.batch - first);
    work(group, first);
  }
}

// A group's part of a tensor that is shaped like the output, with a row for each window.
Tensor rows_of_group(const Windows& group, const Tensor& output, std::int64_t first_image) {
  Tensor rows{output.dtype(), {window_count(group), output.dim(3)}};
  rows.copy_from(0, output, first_image * (rows.size() / group.batch), rows.size());
  return rows;
}

Tensor as_matrix(const Tensor& filter) {
  return filter.reshaped({filter.dim(0) * filter.dim(1) * filter.dim(2), filter.dim(3)});
}

Tensor widened(const Tensor& x) { return cast(x, working_dtype(x.dtype())); }

Tensor fold_windows(Binary op, const Windows& w, const Tensor& images) {
  const DType dtype = images.dtype();
  Tensor result{dtype, w.output_shape(w.channels)};
  repeat_element(identity_of(op, dtype).data(), size_of(dtype), result.data(), result.size());
  const BinaryRow row = binary_row(op, dtype);
  const std::int64_t bytes = pixel_bytes(w, dtype);
  for_each_tap(w, [&](const Tap& tap) {
    std::byte* out = result.data() + (tap.window * bytes);
    row(out, images.data() + (tap.pixel * bytes), out, w.channels);
  });
  return result;
}

// How many pixels each window covers, shaped to broadcast over the output.
Tensor window_areas(Windows w, DType dtype) {
  w.batch = w.channels = 1;
  return fold_windows(Binary::Add, w, Tensor::full(dtype, w.input_shape(), 1));
}

// The flat index of each window's first highest element, or -1 where it covers only padding.
Tensor places_of_maxima(const Windows& w, const Tensor& images) {
  const Tensor wide = cast(images, DType::Float64);
  const auto* values = wide.data<double>();
  Tensor places = Tensor::full(DType::Int64, w.output_shape(w.channels), -1);
  for_each_tap(w, [&](const Tap& tap) {
    std::int64_t* best = places.data<std::int64_t>() + (tap.window * w.channels);
    for (std::int64_t channel = 0; channel < w.channels; ++channel) {
      const std::int64_t at = (tap.pixel * w.channels) + channel;
      if (best[channel] < 0 || values[at] > values[best[channel]]) best[channel] = at;
    }
  });
  return places;
}

}  // namespace

Tensor convolve(const Windows& windows, const Tensor& images, const Tensor& filter,
                ThreadPool* pool) {
  Tensor result{images.dtype(), windows.output_shape(filter.dim(3))};
  for_each_group(windows, [&](const Windows& group, std::int64_t first) {
    const Tensor part = matmul(patches_of(group, images, first), as_matrix(filter), {}, pool);
    result.copy_from(first * (part.size() / group.batch), part, 0, part.size());
  });
  return result;
}

Tensor convolution_input_gradient(const Windows& windows, const Tensor& filter,
                                  const Tensor& gradient, ThreadPool* pool) {
  const Tensor weights = as_matrix(widened(filter));
  const BinaryRow add = binary_row(Binary::Add, weights.dtype());
  const std::int64_t bytes = pixel_bytes(windows, weights.dtype());
  Tensor result = Tensor::zeros(weights.dtype(), windows.input_shape());
  for_each_group(windows, [&](const Windows& group, std::int64_t first) {
    const Tensor patches =
        matmul(widened(rows_of_group(group, gradient, first)), weights, {.b = true}, pool);
    std::byte* images = result.data() + (first * group.rows.input * group.columns.input * bytes);
    for_each_tap(group, [&](const Tap& tap) {
      std::byte* pixel = images + (tap.pixel * bytes);
      add(pixel, patches.data() + (((tap.window * place_count(group)) + tap.place) * bytes), pixel,
          group.channels);
    });
  });
  return cast(result, filter.dtype());
}

Tensor convolution_filter_gradient(const Windows& windows, const Tensor& images,
                                   const Tensor& gradient, ThreadPool* pool) {
  Tensor sum =
      Tensor::zeros(images.dtype(), {place_count(windows) * windows.channels, gradient.dim(3)});
  for_each_group(windows, [&](const Windows& group, std::int64_t first) {
    sum = binary(Binary::Add, std::move(sum),
                 matmul(patches_of(group, images, first), rows_of_group(group, gradient, first),
                        {.a = true}, pool));
  });
  return sum.reshaped({windows.rows.size, windows.columns.size, windows.channels, gradient.dim(3)});
}

Tensor max_pool(const Windows& windows, const Tensor& images) {
  return cast(fold_windows(Binary::Maximum, windows, widened(images)), images.dtype());
}

Tensor max_pool_gradient(const Windows& windows, const Tensor& images, const Tensor& gradient) {
  return segment_sum(gradient, places_of_maxima(windows, images), {images.size()})
      .reshaped(images.shape());
}

Tensor pick_at_maxima(const Windows& windows, const Tensor& images, const Tensor& values) {
  const Tensor places = places_of_maxima(windows, images);
  Tensor result = Tensor::zeros(values.dtype(), places.shape());
  for (std::int64_t i = 0; i < result.size(); ++i) {
    const std::int64_t place = places.data<std::int64_t>()[i];
    if (place >= 0) result.copy_from(i, values, place, 1);
  }
  return result;
}

Tensor average_pool(const Windows& windows, const Tensor& images) {
  const Tensor wide = widened(images);
  return cast(binary(Binary::Divide, fold_windows(Binary::Add, windows, wide),
                     window_areas(windows, wide.dtype())),
              images.dtype());
}

Tensor average_pool_gradient(const Windows& windows, const Tensor& gradient) {
  const DType dtype = working_dtype(gradient.dtype());
  const Tensor shares = binary(Binary::Multiply, widened(gradient),
                               unary(Unary::Reciprocal, window_areas(windows, dtype)));
  const BinaryRow add = binary_row(Binary::Add, dtype);
  const std::int64_t bytes = pixel_bytes(windows, dtype);
  Tensor result = Tensor::zeros(dtype, windows.input_shape());
  for_each_tap(windows, [&](const Tap& tap) {
    std::byte* pixel = result.data() + (tap.pixel * bytes);
    add(pixel, shares.data() + (tap.window * bytes), pixel, windows.channels);
  });
  return cast(result, gradient.dtype());
}

}  // namespace tracelab::kernels
