#include "tensor/shape.h"

#include <algorithm>
#include <utility>

#include "base/budget.h"
#include "base/error.h"
#include "base/text.h"

namespace tracelab {
namespace {

template <class ToText>
std::string tuple_text(const Shape& dims, ToText to_text) {
  return concat("(", join(dims, ", ", to_text), dims.size() == 1 ? ",)" : ")");
}

}  // namespace

std::int64_t element_count(const Shape& shape) {
  std::int64_t count = 1;
  bool overflowed = false;
  for (const std::int64_t dim : shape) {
    if (dim == 0) return 0;
    overflowed |= __builtin_mul_overflow(count, dim, &count);
  }
  if (overflowed) exceed_budget("allocationBytes", current_budgets().allocation_bytes);
  return count;
}

void check_rank(std::int64_t rank) {
  constexpr std::int64_t kMostAxes = 254;
  if (rank <= kMostAxes) return;
  fail(ErrorKind::InvalidArgument, "A tensor has at most ", kMostAxes, " dimensions, not ", rank);
}

std::string to_string(const Shape& shape) {
  return tuple_text(shape, [](std::int64_t dim) { return dim; });
}

PartialShape::PartialShape(Shape dims) : dims_{std::move(dims)}, has_rank_{true} {}

PartialShape::PartialShape(std::initializer_list<std::int64_t> dims) : PartialShape(Shape(dims)) {}

PartialShape PartialShape::unknown() { return {}; }

PartialShape PartialShape::scalar() { return Shape{}; }

PartialShape PartialShape::of_rank(int rank) {
  Shape dims;
  dims.resize(rank, kUnknownDim);
  return dims;
}

std::int64_t PartialShape::dim(int axis) const {
  return has_rank_ ? dims_[axis < 0 ? axis + rank() : axis] : kUnknownDim;
}

bool PartialShape::is_fully_defined() const {
  return has_rank_ && std::ranges::all_of(dims_, [](std::int64_t dim) { return dim >= 0; });
}

std::optional<std::int64_t> PartialShape::element_count() const {
  if (!is_fully_defined()) return {};
  return tracelab::element_count(dims_);
}

bool PartialShape::is_subtype_of(const PartialShape& other) const {
  if (!other.has_rank_) return true;
  return has_rank_ && std::ranges::equal(dims_, other.dims_, [](auto mine, auto theirs) {
           return theirs == kUnknownDim || mine == theirs;
         });
}

bool PartialShape::is_compatible_with(const PartialShape& other) const {
  if (!has_rank_ || !other.has_rank_) return true;
  return std::ranges::equal(dims_, other.dims_, [](auto mine, auto theirs) {
    return mine == kUnknownDim || theirs == kUnknownDim || mine == theirs;
  });
}

PartialShape PartialShape::common_supertype(const PartialShape& other) const {
  if (rank() != other.rank()) return unknown();
  PartialShape common = *this;
  for (std::size_t axis = 0; axis < dims_.size(); ++axis) {
    if (dims_[axis] != other.dims_[axis]) common.dims_[axis] = kUnknownDim;
  }
  return common;
}

std::optional<PartialShape> PartialShape::merged_with(const PartialShape& other) const {
  if (!is_compatible_with(other)) return {};
  if (!has_rank_) return other;
  PartialShape merged = *this;
  for (std::size_t axis = 0; axis < other.dims_.size(); ++axis) {
    if (dims_[axis] == kUnknownDim) merged.dims_[axis] = other.dims_[axis];
  }
  return merged;
}

std::string to_string(const PartialShape& shape) {
  if (!shape.has_rank()) return "<unknown>";
  return tuple_text(shape.dims(), [](std::int64_t dim) {
    return dim == kUnknownDim ? std::string{"None"} : concat(dim);
  });
}

}  // namespace tracelab
