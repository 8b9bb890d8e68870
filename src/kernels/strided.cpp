#include "kernels/strided.h"

#include <algorithm>
#include <cstddef>
#include <string>
#include <type_traits>

#include "kernels/matrix_view.h"

namespace tracelab::kernels {
namespace {

// Views of shapes that no tensor has, empty or only partly known, may overflow; they are never
// read.
std::int64_t wrapping_product(std::int64_t a, std::int64_t b) {
  return static_cast<std::int64_t>(static_cast<std::uint64_t>(a) * static_cast<std::uint64_t>(b));
}

struct CopyAxis {
  std::int64_t count;
  std::int64_t to_stride;
  std::int64_t from_stride;
};
using CopyAxes = SmallVector<CopyAxis, 6>;

// Drops axes of one element, and merges neighbours that both views walk without a jump.
CopyAxes merged_axes(const View& to, const View& from) {
  CopyAxes axes;
  for (std::size_t i = 0; i < to.shape.size(); ++i) {
    const CopyAxis axis{to.shape[i], to.strides[i], from.strides[i]};
    if (axis.count == 1) continue;
    if (!axes.empty() && axes.back().to_stride == axis.to_stride * axis.count &&
        axes.back().from_stride == axis.from_stride * axis.count) {
      axes.back() = {axes.back().count * axis.count, axis.to_stride, axis.from_stride};
    } else {
      axes.push_back(axis);
    }
  }
  while (axes.size() < 2) axes.insert(0, {1, 1, 1});
  // The last two are copied as a plane, so the one that the source runs along belongs among them.
  const auto along = std::ranges::find(axes, 1, &CopyAxis::from_stride);
  if (along < axes.end() - 2) std::iter_swap(along, axes.end() - 2);
  return axes;
}

// Stands for any plain element of its size.
template <std::size_t Size>
struct Cell {
  std::byte bytes[Size];
};

template <class T>
void copy_line(T* to, const T* from, const CopyAxis& line, std::int64_t count) {
  if (line.to_stride == 1 && line.from_stride == 1) {
    std::copy_n(from, count, to);
  } else if (line.to_stride == 1 && line.from_stride == 0) {
    std::fill_n(to, count, T{*from});
  } else {
    for (std::int64_t i = 0; i < count; ++i) to[i * line.to_stride] = from[i * line.from_stride];
  }
}

// In squares that fit the first cache, with vectors.
void transpose_plane(std::byte* to, const std::byte* from, const CopyAxis& rows,
                     const CopyAxis& line, Index size) {
  constexpr std::int64_t kSide = 64;
  const MatrixView source{from, size, size, static_cast<Index>(line.from_stride * size)};
  const Rows target{to, static_cast<Index>(rows.to_stride * size)};
  for (Index row = 0; row < rows.count; row += kSide) {
    for (Index column = 0; column < line.count; column += kSide) {
      copy_block(source.from(row, column), static_cast<Index>(std::min(kSide, rows.count - row)),
                 static_cast<Index>(std::min(kSide, line.count - column)),
                 {target[row] + (column * size), target.stride});
    }
  }
}

// Any other transpose goes in narrow strips, so that one row's cache lines serve the next.
template <class T>
void copy_plane(std::byte* to, const std::byte* from, const CopyAxis& rows, const CopyAxis& line) {
  if constexpr (std::is_same_v<T, Cell<4>> || std::is_same_v<T, Cell<8>>) {
    if (rows.from_stride == 1 && line.to_stride == 1 && line.from_stride > 1) {
      return transpose_plane(to, from, rows, line, sizeof(T));
    }
  }
  constexpr std::int64_t kStripWidth = 32;
  const std::int64_t width = line.from_stride > 1 ? kStripWidth : line.count;
  for (std::int64_t first = 0; first < line.count; first += width) {
    T* strip_to = reinterpret_cast<T*>(to) + first * line.to_stride;
    const T* strip_from = reinterpret_cast<const T*>(from) + first * line.from_stride;
    for (std::int64_t row = 0; row < rows.count; ++row) {
      copy_line(strip_to + row * rows.to_stride, strip_from + row * rows.from_stride, line,
                std::min(width, line.count - first));
    }
  }
}

auto plane_copier(DType dtype) {
  if (dtype == DType::String) return copy_plane<std::string>;
  if (is_handle(dtype)) return copy_plane<OpaqueRef>;
  switch (size_of(dtype)) {
    case 1: return copy_plane<Cell<1>>;
    case 2: return copy_plane<Cell<2>>;
    case 4: return copy_plane<Cell<4>>;
    default: return copy_plane<Cell<8>>;
  }
}

bool is_all_of(const Tensor& tensor, const View& view) {
  std::int64_t expected = 1;
  for (std::size_t i = view.shape.size(); i-- > 0;) {
    if (view.shape[i] != 1 && view.strides[i] != expected) return false;
    expected = wrapping_product(expected, view.shape[i]);
  }
  return view.offset == 0 && expected == tensor.size();
}

}  // namespace

View::View(const Shape& dims) : shape{dims}, strides{dims} {
  std::int64_t stride = 1;
  for (std::size_t i = dims.size(); i-- > 0;) {
    strides[i] = stride;
    stride = wrapping_product(stride, dims[i]);
  }
}

View View::narrowed(int axis, std::int64_t begin, std::int64_t count, std::int64_t step) const {
  View view = *this;
  view.shape[axis] = count;
  if (count > 0) view.offset += wrapping_product(begin, strides[axis]);
  if (count > 1) view.strides[axis] = wrapping_product(step, strides[axis]);
  return view;
}

View View::at(int axis, std::int64_t index) const {
  View view = narrowed(axis, index, 1);
  view.shape.erase(axis);
  view.strides.erase(axis);
  return view;
}

View View::repeated(int axis, std::int64_t count) const {
  View view = *this;
  view.shape.insert(axis, count);
  view.strides.insert(axis, 0);
  return view;
}

View View::permuted(const Shape& axes) const {
  View view = *this;
  for (std::size_t i = 0; i < axes.size(); ++i) {
    view.shape[i] = shape[axes[i]];
    view.strides[i] = strides[axes[i]];
  }
  return view;
}

View View::broadcast_to(const Shape& dims) const {
  View view = *this;
  while (view.strides.size() < dims.size()) view = view.repeated(0, 1);
  for (std::size_t i = 0; i < dims.size(); ++i) {
    if (view.shape[i] == 1) view.strides[i] = 0;
  }
  view.shape = dims;
  return view;
}

void copy(Tensor& target, const View& to, const Tensor& source, const View& from) {
  if (std::ranges::find(to.shape, 0) != to.shape.end()) return;
  const CopyAxes axes = merged_axes(to, from);
  const std::size_t outer = axes.size() - 2;
  const auto copy_one_plane = plane_copier(source.dtype());
  const auto width = static_cast<std::int64_t>(size_of(source.dtype()));

  std::int64_t planes = 1;
  for (std::size_t i = 0; i < outer; ++i) planes *= axes[i].count;
  for (std::int64_t plane = 0; plane < planes; ++plane) {
    std::int64_t to_offset = to.offset;
    std::int64_t from_offset = from.offset;
    std::int64_t rest = plane;
    for (std::size_t i = outer; i-- > 0; rest /= axes[i].count) {
      to_offset += rest % axes[i].count * axes[i].to_stride;
      from_offset += rest % axes[i].count * axes[i].from_stride;
    }
    copy_one_plane(target.data() + to_offset * width, source.data() + from_offset * width,
                   axes[outer], axes[outer + 1]);
  }
}

Tensor read(const Tensor& source, const View& from) {
  if (is_all_of(source, from)) return source.reshaped(from.shape);
  Tensor result{source.dtype(), from.shape};
  if (result.size() == 1) {
    result.copy_from(0, source, from.offset, 1);
  } else {
    copy(result, View{from.shape}, source, from);
  }
  return result;
}

void write(Tensor& target, const View& to, const Tensor& source) {
  copy(target, to, source, View{source.shape()}.broadcast_to(to.shape));
}

Tensor filled(const Shape& shape, const Tensor& value) {
  Tensor result{value.dtype(), shape};
  const View whole{Shape{result.size()}};
  copy(result, whole, value, View{Shape{}}.repeated(0, result.size()));
  return result;
}

Tensor stack(std::span<const Tensor> parts, int axis) {
  Shape shape = parts.front().shape();
  shape.insert(axis, std::ssize(parts));
  Tensor result{parts.front().dtype(), shape};
  const View whole{shape};
  for (std::int64_t i = 0; i < std::ssize(parts); ++i) {
    if (axis == 0) {
      result.copy_from(i * parts[i].size(), parts[i], 0, parts[i].size());
    } else {
      write(result, whole.at(axis, i), parts[i]);
    }
  }
  return result;
}

Tensor concatenate(std::span<const Tensor> parts, int axis) {
  Shape shape = parts.front().shape();
  for (const Tensor& part : parts.subspan(1)) shape[axis] += part.dim(axis);
  Tensor result{parts.front().dtype(), shape};
  const View whole{shape};
  std::int64_t begin = 0;
  for (const Tensor& part : parts) {
    write(result, whole.narrowed(axis, begin, part.dim(axis)), part);
    begin += part.dim(axis);
  }
  return result;
}

}  // namespace tracelab::kernels
