#pragma once

#include <cstddef>

// Matrices as bytes and strides, so that the code which only moves them serves every dtype.
namespace tracelab::kernels {

using Index = std::ptrdiff_t;

inline constexpr Index kVectorBytes = 16;

// Either the rows or the columns are contiguous. Strides count bytes.
struct MatrixView {
  const std::byte* data;
  Index element_size;
  Index row_stride;
  Index column_stride;

  static MatrixView of_rows(const std::byte* data, Index element_size, Index columns) {
    return {data, element_size, columns * element_size, element_size};
  }
  [[nodiscard]] MatrixView transposed() const {
    return {data, element_size, column_stride, row_stride};
  }
  [[nodiscard]] MatrixView from(Index row, Index column) const {
    return {data + (row * row_stride) + (column * column_stride), element_size, row_stride,
            column_stride};
  }
  [[nodiscard]] bool has_contiguous_rows() const { return column_stride == element_size; }
};

// Contiguous rows to write to.
struct Rows {
  std::byte* data;
  Index stride;

  [[nodiscard]] std::byte* operator[](Index row) const { return data + (row * stride); }
};

// Copies the top left corner of a matrix whose elements have 4 or 8 bytes. On short rows it is far
// quicker than memcpy, which leaves Wasm on every call.
void copy_block(const MatrixView& from, Index rows, Index columns, Rows to);

}  // namespace tracelab::kernels
