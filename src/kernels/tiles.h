#pragma once

#include <cstddef>

#include "kernels/matrix_view.h"
#include "tensor/dtype.h"

// The innermost loops of a matrix product. Each keeps a tile of sums in registers, and takes every
// sum through the depth in order, so that all give the same bits.
namespace tracelab::kernels {

// A tile is four rows of two vectors. V8 has 15 vector registers and does a step's loads first, so
// eight sums, six operands and one product are the most that it does not spill.
inline constexpr Index kTileRows = 4;
inline constexpr Index kTileBytes = 2 * kVectorBytes;

// A strip is a tile's rows of the left factor, and a panel its columns of the right one. Both have
// constant strides, which cost no register, and a cache line of padding, which spreads them over
// the cache's sets.
inline constexpr Index kMaxDepth = 512;
inline constexpr Index kCacheLine = 64;
constexpr Index strip_stride(Index element_size) { return (kMaxDepth * element_size) + kCacheLine; }
constexpr Index panel_stride(Index depth) { return (depth * kTileBytes) + kCacheLine; }

// The sums that the loops for a vector and a matrix compute at once.
inline constexpr Index kLineBytes = 4 * kVectorBytes;

// `depth` is at least 1.
struct TileLoops {
  // The product of a strip and `count` panels, added to `out` or written there.
  void (*strip_by_panels)(const std::byte* strip, const std::byte* panels, Index count, Index depth,
                          Rows out, bool adds);
  // Adds the product of a vector and a matrix to `count` lines of `out`. `stride` lies between the
  // matrix's contiguous rows, or columns.
  using VectorLoop = void (*)(const std::byte* vector, const std::byte* matrix, Index stride,
                              Index count, Index depth, std::byte* out);
  VectorLoop vector_by_rows;
  VectorLoop vector_by_columns;
};

// For float32, float64 and int32.
const TileLoops& tile_loops(DType dtype);

// Lays out the first `count` panels of a matrix.
void pack_panels(const MatrixView& from, Index count, Index depth, std::byte* panels);

}  // namespace tracelab::kernels
