#include "kernels/indexed.h"

#include <cmath>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "base/budget.h"
#include "base/error.h"
#include "base/usage.h"
#include "kernels/cast.h"
#include "kernels/rows.h"
#include "kernels/strided.h"

namespace tracelab::kernels {
namespace {

std::int64_t product_of_dims(const Shape& shape, std::size_t begin, std::size_t end) {
  return element_count(std::span{shape.begin() + begin, shape.begin() + end});
}

std::int64_t checked_index(const Tensor& indices, std::int64_t place, std::int64_t dim) {
  const std::int64_t index = indices.integer_at(place);
  if (index < 0 || index >= dim) {
    fail(ErrorKind::InvalidArgument, "The index ", index, " is not in [0, ", dim, ").");
  }
  return index;
}

Runs reserved_runs(std::int64_t count, std::int64_t size) {
  check_allocation(count, sizeof(std::int64_t));
  Runs runs{.size = size};
  runs.starts.reserve(count);
  return runs;
}

Binary arithmetic_of(Update update, DType dtype) {
  if (dtype == DType::Bool && update == Update::Add) return Binary::Or;
  switch (update) {
    case Update::Sub: return Binary::Subtract;
    case Update::Mul: return Binary::Multiply;
    case Update::Div: return is_float(dtype) ? Binary::Divide : Binary::TruncateDivide;
    case Update::Min: return Binary::Minimum;
    case Update::Max: return Binary::Maximum;
    default: return Binary::Add;
  }
}

void combine_runs(Tensor& target, const Runs& runs, const Tensor& updates, std::int64_t stride,
                  Update update) {
  const DType dtype = target.dtype();
  const DType working = working_dtype(dtype);
  const BinaryRow row =
      is_plain(dtype) ? binary_row(arithmetic_of(update, dtype), working) : nullptr;
  if (row == nullptr) unsupported("this scatter of ", name_of(dtype), " values");
  Tensor result = cast(target, working);
  const Tensor operands = cast(updates, working);
  const auto width = static_cast<std::int64_t>(size_of(working));
  const std::byte* operand = operands.data();
  for (const std::int64_t start : runs.starts) {
    std::byte* run = result.data() + start * width;
    row(run, operand, run, runs.size);
    operand += stride * width;
  }
  target = cast(result, dtype);
}

// Bytes that are equal exactly when two elements are, NaNs apart.
std::string_view comparable_bytes(const Tensor& x, std::int64_t index) {
  if (x.dtype() == DType::String) return x.data<std::string>()[index];
  if (is_float(x.dtype()) && x.number_at(index) == 0) return {};
  const std::size_t width = size_of(x.dtype());
  return {x.data<char>() + index * width, width};
}

}  // namespace

Runs runs_along(const Shape& shape, const Tensor& indices, int axis, int batch_dims) {
  const std::int64_t batches = product_of_dims(shape, 0, batch_dims);
  const std::int64_t outer = product_of_dims(shape, batch_dims, axis);
  const std::int64_t picks = product_of_dims(indices.shape(), batch_dims, indices.rank());
  Runs runs = reserved_runs(element_count({batches, outer, picks}),
                            product_of_dims(shape, axis + 1, shape.size()));
  for (std::int64_t block = 0; picks > 0 && block < batches * outer; ++block) {
    for (std::int64_t pick = 0; pick < picks; ++pick) {
      const std::int64_t index = checked_index(indices, block / outer * picks + pick, shape[axis]);
      runs.starts.push_back((block * shape[axis] + index) * runs.size);
    }
  }
  return runs;
}

Runs runs_at(const Shape& shape, const Tensor& coordinates) {
  const std::int64_t depth = coordinates.dim(-1);
  const std::int64_t count = product_of_dims(coordinates.shape(), 0, coordinates.rank() - 1);
  Runs runs = reserved_runs(count, product_of_dims(shape, depth, shape.size()));
  for (std::int64_t point = 0; point < count; ++point) {
    std::int64_t start = 0;
    for (std::int64_t axis = 0; axis < depth; ++axis) {
      start = start * shape[axis] + checked_index(coordinates, point * depth + axis, shape[axis]);
    }
    runs.starts.push_back(start * runs.size);
  }
  return runs;
}

Tensor gather(const Tensor& source, const Runs& runs, Shape shape) {
  Tensor result{source.dtype(), std::move(shape)};
  std::int64_t place = 0;
  for (const std::int64_t start : runs.starts) {
    result.copy_from(place, source, start, runs.size);
    place += runs.size;
  }
  return result;
}

void scatter(Tensor& target, const Runs& runs, const Tensor& updates, Update update) {
  if (!target.is_unique()) target = target.clone();
  const bool is_scalar = updates.rank() == 0;
  const Tensor source = is_scalar ? filled({runs.size}, updates) : updates;
  const std::int64_t stride = is_scalar ? 0 : runs.size;
  if (update != Update::Replace) {
    combine_runs(target, runs, source, stride, update);
    return;
  }
  std::int64_t place = 0;
  for (const std::int64_t start : runs.starts) {
    target.copy_from(start, source, place, runs.size);
    place += stride;
  }
}

Tensor nonzero_coordinates(const Tensor& x) {
  const Tensor flags = cast(x, DType::Bool);
  std::int64_t count = 0;
  for (const bool flag : flags.elements<bool>()) count += flag ? 1 : 0;
  Tensor result{DType::Int64, {count, x.rank()}};
  auto* point = result.data<std::int64_t>();
  for (std::int64_t i = 0; i < x.size(); ++i) {
    if (!flags.data<bool>()[i]) continue;
    std::int64_t rest = i;
    for (int axis = x.rank(); axis-- > 0; rest /= x.dim(axis)) point[axis] = rest % x.dim(axis);
    point += x.rank();
  }
  return result;
}

Distinct find_distinct(const Tensor& x) {
  constexpr std::int64_t kWorkOfLookUp = 256;
  Distinct distinct;
  std::map<std::string_view, std::int64_t> numbers;
  for (std::int64_t i = 0; i < x.size(); ++i) {
    count_work(kWorkOfLookUp);
    std::int64_t number = std::ssize(distinct.firsts);
    if (!is_float(x.dtype()) || !std::isnan(x.number_at(i))) {
      number = numbers.try_emplace(comparable_bytes(x, i), number).first->second;
    }
    if (number == std::ssize(distinct.firsts)) {
      distinct.firsts.push_back(i);
      distinct.counts.push_back(0);
    }
    ++distinct.counts[number];
    distinct.numbers.push_back(number);
  }
  return distinct;
}

}  // namespace tracelab::kernels
