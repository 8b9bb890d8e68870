#include "kernels/convolution.h"

#include <algorithm>
#include <cstring>
#include <utility>

#include "base/function_ref.h"
#include "base/thread_pool.h"
#include "kernels/cast.h"
#include "kernels/elementwise.h"
#include "kernels/product.h"

namespace tracelab::kernels {
namespace {

// Where the elements of the patches lie in the images.
class Patches {
 public:
  Patches(const Windows& windows, DType dtype)
      : w_{windows}, dtype_{dtype}, size_{static_cast<Index>(size_of(dtype))} {}

  [[nodiscard]] Index rows() const { return static_cast<Index>(w_.count()); }
  [[nodiscard]] Index columns() const {
    return static_cast<Index>(w_.rows.size * w_.columns.size * w_.channels);
  }

  // Patches take many times the room of their images, so only this many are unfolded at once.
  [[nodiscard]] Index rows_at_once() const {
    constexpr Index kElements = 1 << 16;
    constexpr Index kWorthPacking = 256;
    return std::min(rows(), std::max(kWorthPacking, kElements / columns()));
  }

  [[nodiscard]] Tensor room_for(Index rows) const { return {dtype_, {rows, columns()}}; }

  void read(const Tensor& images, const Block& block, Rows to) const {
    const auto clear = [&](Index first, Index count) {
      for (Index row = first; row < first + count; ++row) {
        std::memset(to[row], 0, block.columns * size_);
      }
    };
    for_each_piece(block, clear, [&](const Block& piece, Index offset) {
      copy_block({images.data() + offset, size_, window_stride(), size_}, piece.rows, piece.columns,
                 {to[piece.row] + (piece.column * size_), to.stride});
    });
  }

  // Each pixel gets its terms in the order of the windows.
  void add_to(Tensor& images, const Block& block, Rows from) const {
    const BinaryRow add = binary_row(Binary::Add, dtype_);
    const auto skip_padding = [](Index /*first*/, Index /*count*/) {};
    for_each_piece(block, skip_padding, [&](const Block& piece, Index offset) {
      for (Index row = 0; row < piece.rows; ++row) {
        std::byte* pixels = images.data() + offset + (row * window_stride());
        add(pixels, from[piece.row + row] + (piece.column * size_), pixels, piece.columns);
      }
    });
  }

 private:
  [[nodiscard]] Index window_stride() const {
    return static_cast<Index>(std::min(w_.columns.stride, w_.columns.input) * w_.channels * size_);
  }

  // How many windows of a line, from one that lies wholly on the image, do so.
  [[nodiscard]] std::int64_t whole_windows_from(std::int64_t window, const Overlap& overlap) const {
    const WindowAxis& axis = w_.columns;
    const std::int64_t last_pixel = overlap.origin + ((axis.size - 1) * axis.dilation);
    return std::min(axis.output - window, ((axis.input - 1 - last_pixel) / axis.stride) + 1);
  }

  // Visits the pieces of a block whose rows are runs of pixels, with the byte offset of the first.
  // Rows that hold any padding go to `on_padding` before that.
  void for_each_piece(const Block& block, FunctionRef<void(Index, Index)> on_padding,
                      FunctionRef<void(const Block&, Index)> visit) const {
    for (Index row = 0, count = 0; row < block.rows; row += count) {
      const std::int64_t line = (block.row + row) / w_.columns.output;
      const std::int64_t window = (block.row + row) % w_.columns.output;
      const Overlap down{w_.rows, line % w_.rows.output};
      const Overlap across{w_.columns, window};
      const bool is_whole = across.end - across.begin == w_.columns.size;
      count = static_cast<Index>(std::min<std::int64_t>(
          block.rows - row, is_whole ? whole_windows_from(window, across) : 1));
      if (!is_whole || down.end - down.begin < w_.rows.size) on_padding(row, count);

      const std::int64_t top = (line / w_.rows.output * w_.rows.input) + down.origin;
      const std::int64_t run = w_.columns.dilation == 1 ? across.end - across.begin : 1;
      for (std::int64_t i = down.begin; i < down.end; ++i) {
        for (std::int64_t j = across.end; j > across.begin;) {
          j -= run;
          const std::int64_t pixel = ((top + (i * w_.rows.dilation)) * w_.columns.input) +
                                     across.origin + (j * w_.columns.dilation);
          const std::int64_t start = (((i * w_.columns.size) + j) * w_.channels) - block.column;
          const std::int64_t first = std::max<std::int64_t>(start, 0);
          const std::int64_t end =
              std::min<std::int64_t>(start + (run * w_.channels), block.columns);
          if (first >= end) continue;
          visit({row, static_cast<Index>(first), count, static_cast<Index>(end - first)},
                static_cast<Index>(((pixel * w_.channels) + first - start) * size_));
        }
      }
    }
  }

  const Windows& w_;
  DType dtype_;
  Index size_;
};

// A tensor as a matrix whose rows run along its last axis.
MatrixView along_last_axis(const Tensor& x) {
  return MatrixView::of_rows(x.data(), static_cast<Index>(size_of(x.dtype())),
                             static_cast<Index>(x.dim(-1)));
}

Rows rows_to_write(Tensor& x) { return {x.data(), along_last_axis(x).row_stride}; }

Tensor in_working_dtype(const Tensor& x) { return cast(x, working_dtype(x.dtype())); }

// All three ops take as many multiply-adds.
bool is_small(const Windows& windows, const Shape& filter) {
  return windows.count() * element_count(filter) <= kSmallProduct;
}

}  // namespace

Tensor convolve(const Windows& windows, const Tensor& images, const Tensor& filter,
                ThreadPool* pool) {
  const Shape shape = windows.output_shape(filter.dim(3));
  if (element_count(shape) == 0 || filter.size() == 0) return Tensor::zeros(images.dtype(), shape);
  const Tensor pixels = in_working_dtype(images);
  const Tensor weights = in_working_dtype(filter);
  Tensor result{pixels.dtype(), shape};
  const Patches patches{windows, pixels.dtype()};
  const Product product{.dtype = pixels.dtype(),
                        .rows = patches.rows(),
                        .depth = patches.columns(),
                        .columns = static_cast<Index>(filter.dim(3)),
                        .b = along_last_axis(weights),
                        .out = rows_to_write(result),
                        .is_direct = is_small(windows, filter.shape())};
  const auto read = [&](const Block& block, Rows to) { patches.read(pixels, block, to); };
  if (product.is_direct) {
    Tensor all = patches.room_for(product.rows);
    read({0, 0, product.rows, product.depth}, rows_to_write(all));
    multiply(along_last_axis(all), product, pool);
  } else {
    multiply_in_tiles(read, product, pool);
  }
  return cast(result, images.dtype());
}

Tensor convolution_input_gradient(const Windows& windows, const Tensor& filter,
                                  const Tensor& gradient, ThreadPool* pool) {
  const Tensor weights = in_working_dtype(filter);
  const Tensor upstream = in_working_dtype(gradient);
  Tensor result = Tensor::zeros(weights.dtype(), windows.input_shape());
  if (result.size() == 0 || upstream.size() == 0) return cast(result, filter.dtype());
  const Patches patches{windows, weights.dtype()};
  const auto per_image = static_cast<Index>(windows.rows.output * windows.columns.output);
  const std::int64_t cost = per_image * filter.size() / kMultiplyAddsPerOperation;
  parallel_for(pool, windows.batch, cost, [&](Index first_image, Index end_image) {
    Tensor some = patches.room_for(patches.rows_at_once());
    Product product{.dtype = weights.dtype(),
                    .depth = static_cast<Index>(filter.dim(3)),
                    .columns = patches.columns(),
                    .b = along_last_axis(weights).transposed(),
                    .out = rows_to_write(some),
                    .is_direct = is_small(windows, filter.shape())};
    const Index end = end_image * per_image;
    for (Index row = first_image * per_image; row < end; row += product.rows) {
      product.rows = std::min(patches.rows_at_once(), end - row);
      multiply(along_last_axis(upstream).from(row, 0), product, pool);
      patches.add_to(result, {row, 0, product.rows, product.columns}, product.out);
    }
  });
  return cast(result, filter.dtype());
}

Tensor convolution_filter_gradient(const Windows& windows, const Tensor& images,
                                   const Tensor& gradient, ThreadPool* pool) {
  const Shape shape{windows.rows.size, windows.columns.size, windows.channels, gradient.dim(3)};
  if (images.size() == 0 || gradient.size() == 0) return Tensor::zeros(images.dtype(), shape);
  const Tensor pixels = in_working_dtype(images);
  const Tensor upstream = in_working_dtype(gradient);
  const Patches patches{windows, pixels.dtype()};
  Tensor sum = Tensor::zeros(pixels.dtype(), shape);
  Tensor term{pixels.dtype(), shape};
  Tensor some = patches.room_for(patches.rows_at_once());
  Product product{.dtype = pixels.dtype(),
                  .rows = patches.columns(),
                  .columns = static_cast<Index>(gradient.dim(3)),
                  .out = rows_to_write(term),
                  .is_direct = is_small(windows, shape)};
  for (Index row = 0; row < patches.rows(); row += product.depth) {
    product.depth = std::min(patches.rows_at_once(), patches.rows() - row);
    product.b = along_last_axis(upstream).from(row, 0);
    patches.read(pixels, {row, 0, product.depth, product.rows}, rows_to_write(some));
    multiply(along_last_axis(some).transposed(), product, pool);
    sum = binary(Binary::Add, std::move(sum), term, pool);
  }
  return cast(sum, images.dtype());
}

}  // namespace tracelab::kernels
