#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "graph/attr.h"
#include "kernels/strided.h"

namespace tracelab::ops {

// The attributes of every strided-slice op.
inline constexpr std::string_view kSliceAttrs =
    "T: type, Index: int16|int32|int64, begin_mask: int = 0, end_mask: int = 0, "
    "ellipsis_mask: int = 0, new_axis_mask: int = 0, shrink_axis_mask: int = 0";

// A Python subscript as TensorFlow encodes it. Entry i is begin[i]:end[i]:strides[i], unless bit i
// of a mask says that a bound is left out, or that the entry is `...`, `None` or a plain index.
class SliceSpec {
 public:
  // `bounds` is begin, end and strides. While tracing, the first two may be no tensors.
  SliceSpec(const Attrs& attrs, std::span<const Tensor> bounds);

  // What it picks from a tensor with these dimensions, some of which may be unknown.
  [[nodiscard]] kernels::View select(const Shape& dims) const;
  // Replaces that part of `target` by `value`, which is broadcast.
  void assign(Tensor& target, const Tensor& value) const;

 private:
  [[nodiscard]] kernels::View select_index(const kernels::View& view, int axis, int entry) const;
  [[nodiscard]] kernels::View select_range(const kernels::View& view, int axis, int entry) const;

  const Tensor& begin_;
  const Tensor& end_;
  const Tensor& strides_;
  std::uint32_t begin_mask_;
  std::uint32_t end_mask_;
  std::uint32_t ellipsis_mask_;
  std::uint32_t new_axis_mask_;
  std::uint32_t shrink_mask_;
};

// Only the masks, for another op with the same subscript.
Attrs slice_masks(const Attrs& attrs);

}  // namespace tracelab::ops
