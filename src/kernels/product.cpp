#include "kernels/product.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <memory>

#include "base/thread_pool.h"
#include "base/usage.h"
#include "kernels/direct_product.h"
#include "kernels/tiles.h"

namespace tracelab::kernels {
namespace {

// The rows of `a` that are copied at once: if it is transposed, a cache line of each column.
constexpr Index kBandRows = 4 * kTileRows;
// With no more rows than this, `b` may be read where it lies.
constexpr Index kFewRows = kTileRows + 2;
// They then share this many rows of it while those are in the first cache.
constexpr Index kSharedRows = 16;

Index divide_up(Index count, Index size) { return (count + size - 1) / size; }

// Packing `b` is not repaid by less than a tile of rows, nor by a second tile that is half empty.
bool has_few_rows(const Product& product) {
  return product.rows < kTileRows ||
         (product.rows > kTileRows && product.rows <= kFewRows && product.b.has_contiguous_rows());
}

// The size of the fewest equal parts of at most `limit`.
Index even_share(Index count, Index limit) { return divide_up(count, divide_up(count, limit)); }

// The panels that each strip meets in turn should stay in the second cache. But each turn copies
// all of `a` again, so a tall block does better with more of them, streamed from the third.
Index room_for_panels(const Block& block) {
  constexpr Index kTall = 256;
  return (block.rows < kTall ? 16 : 64) * panel_stride(kMaxDepth);
}

// Wasm has no prefetch. Reading down the rows has all of them on their way from memory at once.
void fetch_rows(const MatrixView& matrix, Index rows, Index columns) {
  for (Index at = 0; at < columns * matrix.element_size; at += kCacheLine) {
    const volatile std::byte* line = matrix.data + at;
    for (Index row = 0; row < rows; ++row) static_cast<void>(line[row * matrix.row_stride]);
  }
}

// Computes a block of the product: packs some panels of `b`, and passes strips of `a` over them.
class BlockProduct {
 public:
  BlockProduct(BlockReader a, const Product& product, const Block& block)
      : a_{a},
        p_{product},
        block_{block},
        loops_{tile_loops(product.dtype)},
        size_{product.b.element_size},
        tile_columns_{kTileBytes / size_},
        max_depth_{even_share(product.depth, kMaxDepth)},
        max_panels_{even_share(divide_up(block.columns, tile_columns_),
                               room_for_panels(block) / panel_stride(max_depth_))},
        memory_{std::make_unique_for_overwrite<std::byte[]>(
            kCacheLine + (kBandRows * strip_stride(size_)) +
            (max_panels_ * panel_stride(max_depth_)))},
        band_{memory_.get() + (-reinterpret_cast<std::uintptr_t>(memory_.get()) % kCacheLine),
              strip_stride(size_)},
        panels_{band_[kBandRows]} {}

  void run() {
    const Index end = block_.column + block_.columns;
    for (k_ = 0; k_ < p_.depth; k_ += depth_) {
      depth_ = std::min(max_depth_, p_.depth - k_);
      for (column_ = block_.column; column_ < end; column_ += columns_) {
        columns_ = std::min(max_panels_ * tile_columns_, end - column_);
        pack();
        for (Index done = 0; done < block_.rows; done += kBandRows) {
          multiply_band(block_.row + done, std::min(kBandRows, block_.rows - done));
        }
      }
    }
  }

 private:
  [[nodiscard]] std::byte* panel(Index index) const {
    return panels_ + (index * panel_stride(depth_));
  }

  void pack() const {
    const Index whole = columns_ / tile_columns_;
    const Index packed = whole * tile_columns_;
    pack_panels(p_.b.from(k_, column_), whole, depth_, panels_);
    if (packed == columns_) return;
    std::memset(panel(whole), 0, depth_ * kTileBytes);
    copy_block(p_.b.from(k_, column_ + packed), depth_, columns_ - packed,
               {panel(whole), kTileBytes});
  }

  void multiply_band(Index first, Index rows) const {
    count_work(rows * depth_ * columns_ / kMultiplyAddsPerOperation);
    a_({.row = first, .column = k_, .rows = rows, .columns = depth_}, band_);
    for (Index row = rows; row % kTileRows != 0; ++row) std::memset(band_[row], 0, depth_ * size_);
    for (Index row = 0; row < rows; row += kTileRows) {
      const Index height = std::min(kTileRows, rows - row);
      const Rows out{p_.out[first + row] + (column_ * size_), p_.out.stride};
      Index done = height == kTileRows ? columns_ / tile_columns_ : 0;
      loops_.strip_by_panels(band_[row], panels_, done, depth_, out, k_ > 0);
      for (; done * tile_columns_ < columns_; ++done) {
        multiply_at_edge(band_[row], panel(done), height,
                         std::min(tile_columns_, columns_ - (done * tile_columns_)),
                         {out.data + (done * kTileBytes), out.stride});
      }
    }
  }

  // A tile that overhangs the product is computed aside.
  void multiply_at_edge(const std::byte* strip, const std::byte* panel, Index rows, Index columns,
                        Rows out) const {
    alignas(kVectorBytes) std::array<std::byte, kTileRows * kTileBytes> sums{};
    const Rows tile{sums.data(), kTileBytes};
    if (k_ > 0) copy_block({out.data, size_, out.stride, size_}, rows, columns, tile);
    loops_.strip_by_panels(strip, panel, 1, depth_, tile, k_ > 0);
    copy_block({tile.data, size_, tile.stride, size_}, rows, columns, out);
  }

  BlockReader a_;
  const Product& p_;
  Block block_;
  const TileLoops& loops_;
  Index size_;
  Index tile_columns_;
  Index max_depth_;
  Index max_panels_;
  std::unique_ptr<std::byte[]> memory_;
  Rows band_;
  std::byte* panels_;
  // The part of `b` that the panels hold.
  Index k_ = 0;
  Index depth_ = 0;
  Index column_ = 0;
  Index columns_ = 0;
};

// The first `lines` of each row of the product, straight from factors of which `a` has contiguous
// rows.
void multiply_vectors(const MatrixView& a, const Product& p, Index lines, ThreadPool* pool) {
  const bool by_rows = p.b.has_contiguous_rows();
  const TileLoops& loops = tile_loops(p.dtype);
  const auto loop = by_rows ? loops.vector_by_rows : loops.vector_by_columns;
  const Index stride = by_rows ? p.b.row_stride : p.b.column_stride;
  const Index step = by_rows && p.rows > 1 ? kSharedRows : p.depth;
  const std::int64_t cost = std::int64_t{p.rows} * p.depth * kLineBytes / kVectorBytes;
  const auto multiply_lines = [&](Index first, Index count, Rows sums) {
    const Index column = first * kLineBytes / a.element_size;
    count_work(cost * count);
    for (Index row = 0; row < p.rows; ++row) std::memset(sums[row], 0, count * kLineBytes);
    for (Index k = 0; k < p.depth; k += step) {
      for (Index row = 0; row < p.rows; ++row) {
        loop(a.from(row, k).data, p.b.from(k, column).data, stride, count,
             std::min(step, p.depth - k), sums[row]);
      }
    }
  };
  // Aside, or threads would fight over the cache line between their ranges.
  const auto multiply_aside = [&](Index first, Index end) {
    constexpr Index kMostLines = 64;
    alignas(kCacheLine) std::array<std::byte, kFewRows * kMostLines * kLineBytes> room;
    const Rows sums{room.data(), kMostLines * kLineBytes};
    for (; first < end; first += kMostLines) {
      const Index count = std::min(kMostLines, end - first);
      multiply_lines(first, count, sums);
      for (Index row = 0; row < p.rows; ++row) {
        std::memcpy(p.out[row] + (first * kLineBytes), sums[row], count * kLineBytes);
      }
    }
  };
  // Memory limits these loops, so a thread repays sooner than its arithmetic says. Each gets one
  // range, as reading slows down with narrower ones.
  constexpr std::int64_t kBytesWorthSharing = 128 << 10;
  const std::int64_t worthwhile = std::int64_t{lines} * kLineBytes * p.depth / kBytesWorthSharing;
  const auto parts = static_cast<Index>(
      std::min<std::int64_t>({worthwhile, lines, pool == nullptr ? 1 : pool->threads()}));
  if (parts < 2) return multiply_lines(0, lines, p.out);
  pool->run(static_cast<int>(parts),
            [&](Index part) { multiply_aside(lines * part / parts, lines * (part + 1) / parts); });
}

}  // namespace

void multiply_in_tiles(BlockReader a, const Product& product, ThreadPool* pool) {
  // Several blocks for each thread, so that one that starts late or runs slowly holds up little.
  constexpr Index kBlocksPerThread = 4;
  // Blocks side by side each copy `a`, and blocks above each other each pack `b`: so cut the longer
  // side, in whole cache lines and bands.
  constexpr Index kUnit = kBandRows;
  const std::int64_t work = std::int64_t{product.rows} * product.depth * product.columns;
  const Index threads = pool == nullptr ? 1 : pool->threads();
  const auto wanted = static_cast<Index>(std::min<std::int64_t>(
      work / (kMultiplyAddsPerOperation * ThreadPool::kWorthSharing), kBlocksPerThread * threads));
  if (threads < 2 || wanted < 2) {
    return BlockProduct{a, product, {0, 0, product.rows, product.columns}}.run();
  }
  const Index height = divide_up(product.rows, kUnit);
  const Index width = divide_up(product.columns, kUnit);
  Index down = 1;
  Index across = 1;
  while (2 * down * across <= wanted && (2 * down <= height || 2 * across <= width)) {
    (height * across > width * down ? down : across) *= 2;
  }
  pool->run(static_cast<int>(down * across), [&](int index) {
    const auto cut = [](Index size, Index units, Index parts, std::int64_t part) {
      return std::min(size, static_cast<Index>(units * part / parts) * kUnit);
    };
    const Index top = cut(product.rows, height, down, index / across);
    const Index bottom = cut(product.rows, height, down, (index / across) + 1);
    const Index left = cut(product.columns, width, across, index % across);
    const Index right = cut(product.columns, width, across, (index % across) + 1);
    if (top == bottom || left == right) return;
    BlockProduct{a, product, {top, left, bottom - top, right - left}}.run();
  });
}

void multiply(const MatrixView& a, const Product& product, ThreadPool* pool) {
  if (product.is_direct) return multiply_directly(a, product);
  const Index size = a.element_size;
  if (product.columns == 1 && product.rows > 1 && product.b.row_stride == size) {
    // One column is laid out like one row, which the transposed product has.
    return multiply(MatrixView::of_rows(product.b.data, size, product.depth),
                    {product.dtype, 1, product.depth, product.rows, a.transposed(), product.out},
                    pool);
  }
  const Index line = kLineBytes / size;
  if (has_few_rows(product) && product.columns >= line && a.has_contiguous_rows()) {
    multiply_vectors(a, product, product.columns / line, pool);
    if (product.columns % line == 0) return;
    // The last line overlaps the one before.
    Product last = product;
    last.b = product.b.from(0, product.columns - line);
    last.out.data += (product.columns - line) * size;
    return multiply_vectors(a, last, 1, nullptr);
  }
  const auto read = [&](const Block& block, Rows to) {
    const MatrixView corner = a.from(block.row, block.column);
    // Whole rows follow one another, and the processor fetches those by itself.
    if (a.has_contiguous_rows() && block.columns < product.depth) {
      fetch_rows(corner, block.rows, block.columns);
    }
    copy_block(corner, block.rows, block.columns, to);
  };
  multiply_in_tiles(read, product, pool);
}

}  // namespace tracelab::kernels
