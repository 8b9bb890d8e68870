#include "kernels/matmul.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

#include "base/thread_pool.h"
#include "kernels/broadcast_reader.h"
#include "kernels/cast.h"
#include "kernels/lanes.h"
#include "kernels/rows.h"

namespace tracelab::kernels {
namespace {

using Index = std::ptrdiff_t;

template <class T>
struct MatrixView {
  const T* data;
  Index row_stride;
  Index column_stride;

  T operator()(Index row, Index column) const {
    return data[(row * row_stride) + (column * column_stride)];
  }
};

// out[rows, columns] = a[rows, depth] b[depth, columns]. Every sum runs through the depth in order,
// so neither tiles nor threads change a bit of it.
template <class T>
struct Product {
  MatrixView<T> a;
  MatrixView<T> b;
  T* out;
  Index rows;
  Index depth;
  Index columns;
};

// TensorFlow's x86 builds round once for each multiply-add, which Wasm has no instruction for.
// Going through double gives the same digits, and up to this many multiply-adds it costs little.
constexpr std::int64_t kSmallProduct = 4096;

template <class T>
T multiply_add(T x, T y, T sum) {
  if constexpr (std::is_same_v<T, float>) {
    return static_cast<float>((double{x} * y) + sum);
  } else {
    return (x * y) + sum;
  }
}

template <class T>
void multiply_directly(const Product<T>& p) {
  std::fill_n(p.out, p.rows * p.columns, T{0});
  for (Index i = 0; i < p.rows; ++i) {
    T* sums = p.out + (i * p.columns);
    for (Index k = 0; k < p.depth; ++k) {
      const T factor = p.a(i, k);
#pragma clang loop unroll(disable) vectorize(disable)
      for (Index j = 0; j < p.columns; ++j) sums[j] = multiply_add(factor, p.b(k, j), sums[j]);
    }
  }
}

// Works through the product in tiles whose sums stay in registers, reading b from a packed panel
// that stays in the first cache.
template <class T>
class TiledProduct {
 public:
  explicit TiledProduct(const Product<T>& product) : p_{product} {}

  void run(ThreadPool* pool) const {
    const Index panels = (p_.columns + kColumns - 1) / kColumns;
    const Index bands = (p_.rows + kBand - 1) / kBand;
    const std::int64_t cost = std::int64_t{std::min(p_.rows, kBand)} * p_.depth * kColumns / kLanes;
    parallel_for(pool, bands * panels, cost, [&](std::int64_t begin, std::int64_t end) {
      for (auto task = static_cast<Index>(begin); task < end; ++task) {
        multiply_panel(task / panels * kBand, task % panels * kColumns);
      }
    });
  }

 private:
  static constexpr Index kLanes = Batch<T>::size;
  static constexpr Index kRows = 4;
  static constexpr Index kColumns = 2 * kLanes;
  static constexpr Index kDepth = 256;
  // The rows of a that share one packing of a panel.
  static constexpr Index kBand = 256;
  using Tile = std::array<T, kRows * kColumns>;
  using Panel = std::array<T, kDepth * kColumns>;

  void multiply_panel(Index first_row, Index column) const {
    const Index width = std::min(kColumns, p_.columns - column);
    const Index last_row = std::min(first_row + kBand, p_.rows);
    alignas(16) Panel panel;
    for (Index k = 0; k < p_.depth; k += kDepth) {
      const Index depth = std::min(kDepth, p_.depth - k);
      pack(k, depth, column, width, panel);
      for (Index row = first_row; row < last_row; row += kRows) {
        const Index height = std::min(kRows, last_row - row);
        T* corner = p_.out + (row * p_.columns) + column;
        alignas(16) Tile tile{};
        if (k > 0) copy_rows(corner, p_.columns, tile.data(), kColumns, height, width);
        accumulate(row, height, k, depth, panel, tile);
        copy_rows(tile.data(), kColumns, corner, p_.columns, height, width);
      }
    }
  }

  static void copy_rows(const T* from, Index from_stride, T* to, Index to_stride, Index height,
                        Index width) {
#pragma clang loop unroll(disable)
    for (Index i = 0; i < height; ++i, from += from_stride, to += to_stride) {
      if (width == kColumns) {
        Batch<T>::load_unaligned(from).store_unaligned(to);
        Batch<T>::load_unaligned(from + kLanes).store_unaligned(to + kLanes);
      } else {
        std::copy_n(from, width, to);
      }
    }
  }

  void pack(Index first, Index depth, Index column, Index width, Panel& panel) const {
    if (width == kColumns && p_.b.column_stride == 1) {
      copy_rows(p_.b.data + (first * p_.b.row_stride) + column, p_.b.row_stride, panel.data(),
                kColumns, depth, width);
      return;
    }
    for (Index k = 0; k < depth; ++k) {
      for (Index j = 0; j < kColumns; ++j) {
        panel[(k * kColumns) + j] = j < width ? p_.b(first + k, column + j) : T{0};
      }
    }
  }

  // A tile that overhangs the last row computes that row again.
  void accumulate(Index row, Index height, Index first, Index depth, const Panel& panel,
                  Tile& tile) const {
    std::array<const T*, kRows> factors{};
    std::array<Batch<T>, 2 * kRows> sums;
    const Index step = p_.a.column_stride;
    for (Index i = 0; i < kRows; ++i) {
      factors[i] = p_.a.data + ((row + std::min(i, height - 1)) * p_.a.row_stride) + (first * step);
    }
    for (Index i = 0; i < 2 * kRows; ++i) sums[i] = Batch<T>::load_aligned(&tile[i * kLanes]);
    for (Index k = 0; k < depth; ++k) {
      const auto left = Batch<T>::load_aligned(&panel[k * kColumns]);
      const auto right = Batch<T>::load_aligned(&panel[(k * kColumns) + kLanes]);
      for (Index i = 0; i < kRows; ++i) {
        const Batch<T> factor(factors[i][k * step]);
        sums[2 * i] += factor * left;
        sums[(2 * i) + 1] += factor * right;
      }
    }
    for (Index i = 0; i < 2 * kRows; ++i) sums[i].store_aligned(&tile[i * kLanes]);
  }

  Product<T> p_;
};

Shape batch_dims_of(const Tensor& x) {
  return Shape{std::span{x.shape().data(), x.shape().size() - 2}};
}

template <class T>
MatrixView<T> matrix_at(const Tensor& x, std::int64_t index, bool transposed) {
  const auto width = static_cast<Index>(x.dim(-1));
  const T* data = x.data<T>() + (index * x.dim(-2) * width);
  return transposed ? MatrixView<T>{data, 1, width} : MatrixView<T>{data, width, 1};
}

// Integers come as unsigned types, whose arithmetic wraps around.
template <class T>
void multiply_batches(const Tensor& a, const Tensor& b, Transposes transposes, Tensor& result,
                      ThreadPool* pool) {
  const Shape batches = batch_dims_of(result);
  const BroadcastMap a_map{batch_dims_of(a), batches};
  const BroadcastMap b_map{batch_dims_of(b), batches};
  const std::int64_t area = result.dim(-2) * result.dim(-1);
  const std::int64_t depth = a.dim(transposes.a ? -2 : -1);
  parallel_for(pool, result.size() / area, area * depth, [&](std::int64_t begin, std::int64_t end) {
    for (std::int64_t i = begin; i < end; ++i) {
      const Product<T> product{.a = matrix_at<T>(a, a_map.run_at(i).source, transposes.a),
                               .b = matrix_at<T>(b, b_map.run_at(i).source, transposes.b),
                               .out = result.data<T>() + (i * area),
                               .rows = static_cast<Index>(result.dim(-2)),
                               .depth = static_cast<Index>(depth),
                               .columns = static_cast<Index>(result.dim(-1))};
      // SIMD has no quick 64-bit integer multiplication.
      if constexpr (!std::is_same_v<T, std::uint64_t>) {
        if (area * depth > kSmallProduct) {
          TiledProduct<T>{product}.run(pool);
          continue;
        }
      }
      multiply_directly(product);
    }
  });
}

}  // namespace

Tensor matmul(const Tensor& a, const Tensor& b, Transposes transposes, ThreadPool* pool) {
  const DType dtype = working_dtype(a.dtype());
  if (dtype != a.dtype()) {
    return cast(matmul(cast(a, dtype), cast(b, dtype), transposes, pool), a.dtype());
  }
  Shape shape = broadcast_dims(batch_dims_of(a), batch_dims_of(b));
  shape.push_back(a.dim(transposes.a ? -1 : -2));
  shape.push_back(b.dim(transposes.b ? -2 : -1));
  Tensor result{dtype, std::move(shape)};
  if (result.size() == 0) return result;
  switch (dtype) {
    case DType::Float32: multiply_batches<float>(a, b, transposes, result, pool); break;
    case DType::Float64: multiply_batches<double>(a, b, transposes, result, pool); break;
    case DType::Int32: multiply_batches<std::uint32_t>(a, b, transposes, result, pool); break;
    default: multiply_batches<std::uint64_t>(a, b, transposes, result, pool);
  }
  return result;
}

}  // namespace tracelab::kernels
