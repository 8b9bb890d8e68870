#include "kernels/windows.h"

#include "base/function_ref.h"
#include "base/thread_pool.h"
#include "base/usage.h"
#include "kernels/broadcast_reader.h"
#include "kernels/cast.h"
#include "kernels/elementwise.h"
#include "kernels/reduce.h"

namespace tracelab::kernels {
namespace {

constexpr std::int64_t kWorkOfTap = 8;

// A window, and one of the input pixels under it. Both count pixels in row-major order.
struct Tap {
  std::int64_t window;
  std::int64_t pixel;
};

void for_each_tap(const Windows& w, FunctionRef<void(const Tap&)> visit) {
  for (std::int64_t window = 0; window < w.count(); ++window) {
    const std::int64_t line = window / w.columns.output;
    const std::int64_t first_row = line / w.rows.output * w.rows.input;
    const Overlap rows{w.rows, line % w.rows.output};
    const Overlap columns{w.columns, window % w.columns.output};
    for (std::int64_t i = rows.begin; i < rows.end; ++i) {
      count_work((columns.end - columns.begin) * (w.channels + kWorkOfTap));
      const std::int64_t row = first_row + rows.origin + (i * w.rows.dilation);
      for (std::int64_t j = columns.begin; j < columns.end; ++j) {
        visit({.window = window,
               .pixel = (row * w.columns.input) + columns.origin + (j * w.columns.dilation)});
      }
    }
  }
}

std::int64_t pixel_bytes(const Windows& w, DType dtype) {
  return w.channels * static_cast<std::int64_t>(size_of(dtype));
}

Tensor widened(const Tensor& x) { return cast(x, working_dtype(x.dtype())); }

// Folds one row of pixels into a line of windows, a place of the window at a time. Windows that are
// one pixel apart then read one run.
void fold_into_line(BinaryRow fold, const Windows& w, std::int64_t bytes, const std::byte* pixels,
                    std::byte* line) {
  const WindowAxis& axis = w.columns;
  const std::int64_t last_place = Overlap{axis, 0}.end;
  for (std::int64_t place = Overlap{axis, axis.output - 1}.begin; place < last_place; ++place) {
    const std::int64_t shift = (place * axis.dilation) - axis.padding_before;
    const std::int64_t first = std::max<std::int64_t>(0, (axis.stride - 1 - shift) / axis.stride);
    const std::int64_t end =
        std::min(axis.output, (axis.input - shift + axis.stride - 1) / axis.stride);
    const std::int64_t run = axis.stride == 1 ? end - first : 1;
    count_work(axis.output * (w.channels + kWorkOfTap));
    for (std::int64_t window = first; window < end; window += run) {
      std::byte* out = line + (window * bytes);
      fold(out, pixels + (((window * axis.stride) + shift) * bytes), out, run * w.channels);
    }
  }
}

Tensor fold_windows(Binary op, const Windows& w, const Tensor& images, ThreadPool* pool = nullptr) {
  const DType dtype = images.dtype();
  Tensor result{dtype, w.output_shape(w.channels)};
  if (result.size() == 0) return result;
  const Tensor identity = identity_of(op, dtype);
  const BinaryRow fold = binary_row(op, dtype);
  const std::int64_t bytes = pixel_bytes(w, dtype);
  const std::int64_t width = w.columns.output * w.channels;
  const auto fold_lines = [&](std::int64_t begin, std::int64_t end) {
    for (std::int64_t line = begin; line < end; ++line) {
      std::byte* out = result.data() + (line * w.columns.output * bytes);
      repeat_element(identity.data(), size_of(dtype), out, width);
      const Overlap rows{w.rows, line % w.rows.output};
      const std::int64_t top = (line / w.rows.output * w.rows.input) + rows.origin;
      for (std::int64_t i = rows.begin; i < rows.end; ++i) {
        const std::int64_t row = top + (i * w.rows.dilation);
        fold_into_line(fold, w, bytes, images.data() + (row * w.columns.input * bytes), out);
      }
    }
  };
  parallel_for(pool, w.batch * w.rows.output, width * kWorkOfTap, fold_lines);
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

Tensor max_pool(const Windows& windows, const Tensor& images, ThreadPool* pool) {
  return cast(fold_windows(Binary::Maximum, windows, widened(images), pool), images.dtype());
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

Tensor average_pool(const Windows& windows, const Tensor& images, ThreadPool* pool) {
  const Tensor wide = widened(images);
  return cast(binary(Binary::Divide, fold_windows(Binary::Add, windows, wide, pool),
                     window_areas(windows, wide.dtype()), pool),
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
