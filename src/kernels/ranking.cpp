#include "kernels/ranking.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>
#include <vector>

#include "base/error.h"
#include "base/usage.h"
#include "kernels/arrays.h"
#include "kernels/cast.h"
#include "kernels/reduce.h"

namespace tracelab::kernels {
namespace {

constexpr std::int64_t kLowestKey = std::numeric_limits<std::int64_t>::lowest();

// Int64 keys that order as the elements do, so that one search and one sort serve every dtype.
Tensor ranking_keys(const Tensor& x, double in_place_of_nan) {
  if (is_float(x.dtype())) {
    const Tensor wide = cast(x, DType::Float64);
    Tensor keys{DType::Int64, x.shape()};
    for (std::int64_t i = 0; i < x.size(); ++i) {
      const double given = wide.data<double>()[i];
      const double value = std::isnan(given) ? in_place_of_nan : given;
      const auto magnitude = std::bit_cast<std::int64_t>(std::abs(value));
      keys.data<std::int64_t>()[i] = value < 0 ? -magnitude : magnitude;
    }
    return keys;
  }
  Tensor keys = cast(x, DType::Int64);
  if (x.dtype() == DType::UInt64) {
    for (std::int64_t& key : keys.elements<std::int64_t>()) key ^= kLowestKey;
  }
  return keys;
}

bool holds_nan(const Tensor& x) {
  for (std::int64_t i = 0; is_float(x.dtype()) && i < x.size(); ++i) {
    if (std::isnan(x.number_at(i))) return true;
  }
  return false;
}

}  // namespace

Tensor position_of(Extreme extreme, const Tensor& x, int axis) {
  constexpr double kInfinity = std::numeric_limits<double>::infinity();
  const bool highest = extreme == Extreme::Highest;
  const Tensor keys = ranking_keys(x, highest ? -kInfinity : kInfinity);
  const AxisView view{x.shape(), axis};
  Shape shape = x.shape();
  shape.erase(axis);
  Tensor positions{DType::Int64, std::move(shape)};
  const auto lines = array_over(keys.data<std::int64_t>(), view.outer, view.length, view.inner);
  for (std::int64_t i = 0; i < positions.size(); ++i) {
    const auto key = [&, row = i / view.inner, column = i % view.inner](std::int64_t at) {
      return lines(row, at, column);
    };
    std::int64_t best = 0;
    for (std::int64_t at = 1; at < view.length; ++at) {
      if (highest ? key(at) > key(best) : key(at) < key(best)) best = at;
    }
    positions.data<std::int64_t>()[i] = best;
  }
  return positions;
}

Ranked top_k(const Tensor& x, std::int64_t count) {
  if (holds_nan(x)) unsupported("sorting values that hold nan, whose order TensorFlow leaves open");
  const Tensor keys = ranking_keys(x, 0);
  const std::int64_t length = x.dim(-1);
  Shape shape = x.shape();
  shape.back() = count;
  Ranked ranked{.values = {x.dtype(), shape}, .positions = {DType::Int64, shape}};
  if (ranked.values.size() == 0) return ranked;

  std::vector<std::int64_t> order(static_cast<std::size_t>(length));
  const auto cut = order.begin() + static_cast<std::ptrdiff_t>(count);
  for (std::int64_t row = 0; row < x.size() / length; ++row) {
    const std::int64_t* line = keys.data<std::int64_t>() + (row * length);
    std::iota(order.begin(), order.end(), 0);
    std::partial_sort(order.begin(), cut, order.end(), [line](std::int64_t a, std::int64_t b) {
      count_work(1);
      return line[a] != line[b] ? line[a] > line[b] : a < b;
    });
    std::copy(order.begin(), cut, ranked.positions.data<std::int64_t>() + (row * count));
    for (std::int64_t i = 0; i < count; ++i) {
      ranked.values.copy_from((row * count) + i, x, (row * length) + order.data()[i], 1);
    }
  }
  return ranked;
}

Tensor places_to_insert(Extreme extreme, const Tensor& sorted, const Tensor& values) {
  if (holds_nan(sorted) || holds_nan(values))
    unsupported("searching sorted values for or among nan");
  const Tensor keys = ranking_keys(sorted, 0);
  Tensor places = ranking_keys(values, 0).clone();
  for (std::int64_t i = 0; i < places.size(); ++i) {
    const std::int64_t* row = keys.data<std::int64_t>() + (i / values.dim(1) * sorted.dim(1));
    std::int64_t& place = places.data<std::int64_t>()[i];
    const auto comes_before = [=](std::int64_t key) {
      return key < place || (key == place && extreme == Extreme::Highest);
    };
    place = std::partition_point(row, row + sorted.dim(1), comes_before) - row;
  }
  return places;
}

}  // namespace tracelab::kernels
