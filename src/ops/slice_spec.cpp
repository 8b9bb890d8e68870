#include "ops/slice_spec.h"

#include <algorithm>
#include <bit>
#include <string_view>

#include "ops/broadcast_to.h"
#include "ops/shape_rules.h"

namespace tracelab::ops {
namespace {

constexpr std::int64_t kMostSliceEntries = 31;

bool has_bit(std::uint32_t mask, int entry) { return (mask >> entry & 1U) != 0; }

}  // namespace

SliceSpec::SliceSpec(const Attrs& attrs, std::span<const Tensor> bounds)
    : begin_{bounds[0]}, end_{bounds[1]}, strides_{bounds[2]} {
  for (const Tensor& bound : bounds.first(3)) {
    if (bound && (bound.rank() != 1 || bound.size() != strides_.size())) {
      reject("The begin, end and strides of a slice must be vectors of one length.");
    }
  }
  if (strides_.size() > kMostSliceEntries) reject("A slice has too many entries.");
  const auto mask = [&](std::string_view name) {
    return static_cast<std::uint32_t>(attrs.get<std::int64_t>(name)) &
           ((1U << strides_.size()) - 1);
  };
  begin_mask_ = mask("begin_mask");
  end_mask_ = mask("end_mask");
  ellipsis_mask_ = mask("ellipsis_mask");
  new_axis_mask_ = mask("new_axis_mask") & ~ellipsis_mask_;
  shrink_mask_ = mask("shrink_axis_mask");
  if (std::popcount(ellipsis_mask_) > 1) reject("A subscript may have only one ellipsis.");
}

kernels::View SliceSpec::select(const Shape& dims) const {
  const auto entries = static_cast<int>(strides_.size());
  const int indexed = entries - std::popcount(ellipsis_mask_ | new_axis_mask_);
  const int spare = static_cast<int>(dims.size()) - indexed;
  if (spare < 0) {
    reject("Too many indices: ", indexed, " for a tensor of shape ", to_string(PartialShape{dims}),
           ".");
  }
  kernels::View view{dims};
  int axis = 0;
  for (int entry = 0; entry < entries; ++entry) {
    if (has_bit(ellipsis_mask_, entry)) {
      axis += spare;
    } else if (has_bit(new_axis_mask_, entry)) {
      view = view.repeated(axis++, 1);
    } else if (has_bit(shrink_mask_, entry)) {
      view = select_index(view, axis, entry);
    } else {
      view = select_range(view, axis++, entry);
    }
  }
  return view;
}

kernels::View SliceSpec::select_index(const kernels::View& view, int axis, int entry) const {
  if (strides_.integer_at(entry) <= 0) reject("A plain index must have a positive stride.");
  const std::int64_t dim = view.shape[axis];
  if (dim == kUnknownDim || !begin_ || !end_) return view.at(axis, 0);
  const std::int64_t index = begin_.integer_at(entry);
  if (index < -dim || index >= dim) {
    reject("Index ", index, " is out of bounds for a dimension of ", dim, ".");
  }
  return view.at(axis, index < 0 ? index + dim : index);
}

kernels::View SliceSpec::select_range(const kernels::View& view, int axis, int entry) const {
  const std::int64_t step = strides_.integer_at(entry);
  if (step == 0) reject("The step of a slice must not be zero.");
  const std::int64_t dim = view.shape[axis];
  const bool is_whole = has_bit(begin_mask_ & end_mask_, entry);
  if (dim == kUnknownDim || !(is_whole || (begin_ && end_))) {
    return view.narrowed(axis, 0, kUnknownDim);
  }
  // Going backwards, -1 stands for the place before the first.
  const std::int64_t low = step > 0 ? 0 : -1;
  const std::int64_t high = low + dim;
  const auto bound = [&](const Tensor& given, std::uint32_t mask, std::int64_t fallback) {
    if (has_bit(mask, entry)) return fallback;
    const std::int64_t index = given.integer_at(entry);
    return std::clamp(index < 0 ? index + dim : index, low, high);
  };
  const std::int64_t first = bound(begin_, begin_mask_, step > 0 ? low : high);
  const std::int64_t distance = bound(end_, end_mask_, step > 0 ? high : low) - first;
  const bool is_empty = step > 0 ? distance <= 0 : distance >= 0;
  const std::int64_t count = is_empty ? 0 : distance / step + (distance % step != 0 ? 1 : 0);
  return view.narrowed(axis, first, count, step);
}

void SliceSpec::assign(Tensor& target, const Tensor& value) const {
  const kernels::View part = select(target.shape());
  Shape dims = value.shape();
  while (dims.size() > part.shape.size() && dims[0] == 1) dims.erase(0);
  broadcast_target(dims, part.shape);
  if (!target.is_unique()) target = target.clone();
  kernels::write(target, part, value.reshaped(dims));
}

Attrs slice_masks(const Attrs& attrs) {
  Attrs masks;
  for (const Attr& attr : attrs) {
    if (attr.name.ends_with("_mask")) masks.set(attr.name, attr.value);
  }
  return masks;
}

}  // namespace tracelab::ops
