#include "kernels/ranking.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <numeric>
#include <span>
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

// The first highest key of each line, or the first lowest. No NaN beats `worst`.
template <class Key>
void find_extremes(const Key* keys, const AxisView& view, Key worst, bool highest,
                   std::span<std::int64_t> positions) {
  const auto lines = array_over(keys, view.outer, view.length, view.inner);
  for (std::int64_t i = 0; i < std::ssize(positions); ++i) {
    const Key* key = &lines(i / view.inner, 0, i % view.inner);
    Key best = worst;
    positions[i] = 0;
    for (std::int64_t at = 0; at < view.length; ++at, key += view.inner) {
      if (highest ? *key > best : *key < best) [[unlikely]] {
        best = *key;
        positions[i] = at;
      }
    }
  }
}

}  // namespace

Tensor position_of(Extreme extreme, const Tensor& x, int axis) {
  constexpr float kInfinity = std::numeric_limits<float>::infinity();
  const bool highest = extreme == Extreme::Highest;
  const float worst = highest ? -kInfinity : kInfinity;
  const AxisView view{x.shape(), axis};
  Shape shape = x.shape();
  shape.erase(axis);
  Tensor positions{DType::Int64, std::move(shape)};
  if (x.dtype() == DType::Float32) {
    find_extremes(x.data<float>(), view, worst, highest, positions.elements<std::int64_t>());
  } else {
    const Tensor keys = ranking_keys(x, worst);
    find_extremes(keys.data<std::int64_t>(), view, highest ? kLowestKey : ~kLowestKey, highest,
                  positions.elements<std::int64_t>());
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
