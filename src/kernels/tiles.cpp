#include "kernels/tiles.h"

#include <array>
#include <cstdint>

#include "kernels/vectors.h"

namespace tracelab::kernels {
namespace {

// V8 checks the stack on each round of a loop, so a round takes several steps through the depth.
constexpr Index kSteps = 4;

// V8 moves all the loads between two branches ahead of all the arithmetic, and processors prefer
// them mixed. So there is a way out after each step and, though it is never taken, within it.
template <class T>
void add_tile(std::array<Vector<T>, 2 * kTileRows>& sums, const std::byte* strip,
              const std::byte* panel, Index depth) {
#pragma clang loop unroll(disable)
  for (;; depth -= kSteps, step(panel, kSteps * kTileBytes)) {
#pragma clang loop unroll(full)
    for (Index k = 0; k < kSteps; ++k, step(strip, sizeof(T))) {
      const Vector<T> left = vector_at<T>(panel, 2 * k);
      const Vector<T> right = vector_at<T>(panel, (2 * k) + 1);
      const auto add_row = [&](Index i) {
        const Vector<T> factor(element_at<T>(strip + (i * strip_stride(sizeof(T)))));
        sums[2 * i] += factor * left;
        sums[(2 * i) + 1] += factor * right;
      };
      add_row(0);
      if (depth == -k - 1) [[unlikely]]
        return;
      add_row(1);
      add_row(2);
      add_row(3);
      if (depth == k + 1) return;
    }
  }
}

template <class T>
void strip_by_panels(const std::byte* strip, const std::byte* panels, Index count, Index depth,
                     Rows out, bool adds) {
  for (; count > 0; --count, panels += panel_stride(depth), step(out.data, kTileBytes)) {
    std::array<Vector<T>, 2 * kTileRows> sums;
    sums.fill(T{0});
    if (adds) {
      for (Index i = 0; i < 2 * kTileRows; ++i) sums[i] = vector_at<T>(out[i / 2], i % 2);
    }
    add_tile<T>(sums, strip, panels, depth);
    for (Index i = 0; i < 2 * kTileRows; ++i) store(sums[i], out[i / 2], i % 2);
  }
}

// Reads `Count` rows side by side, each from start to end. Wasm has no prefetch, so it may touch
// the next `Count` rows meanwhile, in the order of their memory.
template <class T, Index Count>
void add_scaled_rows(const std::byte* vector, const std::byte* matrix, Index stride, Index count,
                     std::byte* out, bool touches_next) {
  constexpr Index kVectors = Count == 1 ? 1 : kLineBytes / kVectorBytes;
  constexpr Index kBytes = kVectors * kVectorBytes;
  std::array<Vector<T>, Count> factors;
  for (Index k = 0; k < Count; ++k) factors[k] = element_at<T>(vector + (k * sizeof(T)));
  const std::byte* end = out + (count * kLineBytes);
  const volatile std::byte* next = matrix + (touches_next ? Count * stride : 0);
  const Index pace = touches_next ? Count * kBytes : 0;
#pragma clang loop unroll(disable)
  for (; out != end; step(matrix, kBytes), step(out, kBytes), step(next, pace)) {
    for (Index at = 0; at < Count * kBytes; at += kCacheLine) static_cast<void>(next[at]);
    std::array<const std::byte*, Count> rows;
    for (Index k = 0; k < Count; ++k) step(rows[k] = matrix, k * stride);
    for (Index i = 0; i < kVectors; ++i) {
      Vector<T> sum = vector_at<T>(out, i);
      for (Index k = 0; k < Count; ++k) sum += factors[k] * vector_at<T>(rows[k], i);
      store(sum, out, i);
    }
  }
}

template <class T>
void vector_by_rows(const std::byte* vector, const std::byte* matrix, Index stride, Index count,
                    Index depth, std::byte* out) {
  constexpr Index kRows = 4;
  // A processor fetches ahead along one run in each page, and is lost among whole rows that share
  // one.
  constexpr Index kPage = 4096;
  const bool share_pages = stride < kPage && stride < (count + 1) * kLineBytes;
  for (; depth >= kRows; depth -= kRows, vector += kRows * sizeof(T), matrix += kRows * stride) {
    add_scaled_rows<T, kRows>(vector, matrix, stride, count, out,
                              share_pages && depth >= 2 * kRows);
  }
#pragma clang loop unroll(disable)
  for (; depth > 0; --depth, vector += sizeof(T), matrix += stride) {
    add_scaled_rows<T, 1>(vector, matrix, stride, count, out, false);
  }
}

// Products lie along the columns, and are turned so that each lane adds those of one column.
template <class T>
void vector_by_columns(const std::byte* vector, const std::byte* matrix, Index stride, Index count,
                       Index depth, std::byte* out) {
  constexpr Index kLanes = kLanesOf<T>;
  const Index bytes = depth * sizeof(T);
  for (count *= kLineBytes / kTileBytes; count > 0; --count) {
    std::array sums{vector_at<T>(out, 0), vector_at<T>(out, 1)};
    Index at = 0;
#pragma clang loop unroll(disable)
    for (; at + kVectorBytes <= bytes; at += kVectorBytes) {
      const Vector<T> factors = vector_at<T>(vector + at);
      const std::byte* column = matrix + at;
      for (Vector<T>& sum : sums) {
        Square<T> products;
        for (Vector<T>& product : products) {
          product = factors * vector_at<T>(column);
          step(column, stride);
        }
        transpose(products);
        for (const Vector<T>& product : products) sum += product;
      }
    }
    store(sums[0], out, 0);
    store(sums[1], out, 1);
#pragma clang loop unroll(disable)
    for (Index i = 0; i < 2 * kLanes; ++i, matrix += stride, out += sizeof(T)) {
#pragma clang loop unroll(disable) vectorize(disable)
      for (Index k = at; k < bytes; k += sizeof(T)) {
        *reinterpret_cast<T*>(out) += element_at<T>(vector + k) * element_at<T>(matrix + k);
      }
    }
  }
}

template <class T>
constexpr TileLoops kTileLoops{strip_by_panels<T>, vector_by_rows<T>, vector_by_columns<T>};

}  // namespace

const TileLoops& tile_loops(DType dtype) {
  switch (dtype) {
    case DType::Float32: return kTileLoops<float>;
    case DType::Float64: return kTileLoops<double>;
    // Unsigned arithmetic wraps around.
    default: return kTileLoops<std::uint32_t>;
  }
}

// Either way, the matrix is read in the order of its memory.
void pack_panels(const MatrixView& from, Index count, Index depth, std::byte* panels) {
  const Index stride = panel_stride(depth);
  if (!from.has_contiguous_rows()) {
    const Index width = kTileBytes / from.element_size;
    for (Index i = 0; i < count; ++i) {
      copy_block(from.from(0, i * width), depth, width, {panels + (i * stride), kTileBytes});
    }
    return;
  }
  for (Index k = 0; k < depth; ++k) {
    const std::byte* source = from.from(k, 0).data;
    std::byte* target = panels + (k * kTileBytes);
#pragma clang loop unroll(disable)
    for (Index i = 0; i < count; ++i, step(source, kTileBytes), step(target, stride)) {
      store(vector_at<float>(source, 0), target, 0);
      store(vector_at<float>(source, 1), target, 1);
    }
  }
}

}  // namespace tracelab::kernels
