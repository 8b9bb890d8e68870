#include "kernels/matrix_view.h"

#include <cstdint>
#include <cstring>

#include "kernels/vectors.h"

namespace tracelab::kernels {
namespace {

using Word = std::uint32_t;

template <Index Bytes>
void copy_piece(const std::byte* source, std::byte* target) {
  if constexpr (Bytes < kVectorBytes) std::memcpy(target, source, Bytes);
  for (Index i = 0; i < Bytes / kVectorBytes; ++i) store(vector_at<Word>(source, i), target, i);
}

// In the longest pieces that fit. The last piece of a row overlaps the one before.
template <Index Piece = 4 * kVectorBytes>
void copy_rows(const MatrixView& from, Index rows, Index bytes, Rows to) {
  if (bytes < Piece) {
    if constexpr (Piece > sizeof(Word)) copy_rows<Piece / 2>(from, rows, bytes, to);
    return;
  }
  const Index last = bytes - Piece;
  const Index stride = from.row_stride;
  const std::byte* source = from.data;
#pragma clang loop unroll(disable) vectorize(disable)
  for (; rows > 0; --rows, step(source, stride), step(to.data, to.stride)) {
    if constexpr (Piece < 4 * kVectorBytes) {
      copy_piece<Piece>(source, to.data);
    } else {
#pragma clang loop unroll(disable) vectorize(disable)
      for (Index at = 0; at < last; at += Piece) {
        const std::byte* piece = source;
        std::byte* place = to.data;
        step(piece, at);
        step(place, at);
        copy_piece<Piece>(piece, place);
      }
    }
    copy_piece<Piece>(source + last, to.data + last);
  }
}

void copy_elements(const MatrixView& from, Index rows, Index columns, Rows to) {
  for (Index row = 0; row < rows; ++row) {
#pragma clang loop unroll(disable) vectorize(disable)
    for (Index column = 0; column < columns; ++column) {
      const std::byte* source = from.from(row, column).data;
      std::byte* target = to[row] + (column * from.element_size);
      const Index last = from.element_size - sizeof(Word);
      std::memcpy(target, source, sizeof(Word));
      std::memcpy(target + last, source + last, sizeof(Word));
    }
  }
}

// From contiguous columns, whose number and length are whole numbers of vectors.
template <class T>
void copy_squares(MatrixView from, Index rows, Index columns, Rows to) {
  constexpr Index kLanes = kLanesOf<T>;
  for (Index column = 0; column < columns; column += kLanes) {
    const std::byte* source = from.from(0, column).data;
    std::byte* target = to.data + (column * sizeof(T));
    for (Index row = 0; row < rows; row += kLanes, step(source, kVectorBytes)) {
      Square<T> square;
      for (Index i = 0; i < kLanes; ++i)
        square[i] = vector_at<T>(source + (i * from.column_stride));
      transpose(square);
      for (Index i = 0; i < kLanes; ++i, step(target, to.stride)) store(square[i], target);
    }
  }
}

}  // namespace

void copy_block(const MatrixView& from, Index rows, Index columns, Rows to) {
  const Index size = from.element_size;
  if (from.has_contiguous_rows()) return copy_rows(from, rows, columns * size, to);
  const bool is_narrow = size == sizeof(float);
  const Index lanes = is_narrow ? kLanesOf<float> : kLanesOf<double>;
  const Index height = rows & -lanes;
  const Index width = columns & -lanes;
  (is_narrow ? copy_squares<float> : copy_squares<double>)(from, height, width, to);
  if (width < columns) {
    copy_elements(from.from(0, width), height, columns - width,
                  {to.data + (width * size), to.stride});
  }
  if (height < rows) {
    copy_elements(from.from(height, 0), rows - height, columns, {to[height], to.stride});
  }
}

}  // namespace tracelab::kernels
