#include "kernels/float_folds.h"

#include <array>

#include "kernels/vector_math.h"
#include "kernels/vectors.h"

namespace tracelab::kernels {
namespace {

template <Binary Op>
Vector<float> combine(Vector<float> x, Vector<float> y) {
  if constexpr (Op == Binary::Maximum) return vector_math::maximum(x, y);
  if constexpr (Op == Binary::Minimum) return vector_math::minimum(x, y);
  return x + y;
}

template <Binary Op>
void fold_floats(const void* row, std::int64_t count, const void* identity, void* out) {
  using V = Vector<float>;
  const auto* x = static_cast<const std::byte*>(row);
  const V start(*static_cast<const float*>(identity));
  auto left = static_cast<Index>(count);
  std::array<V, kFoldLanes / V::size> lanes;
  lanes.fill(start);
  const auto take = [&]<Index Width> {
#pragma clang loop unroll(disable)
    for (; left >= Width; left -= Width, step(x, Width * sizeof(float))) {
      for (std::size_t i = 0; i < Width / V::size; ++i) {
        lanes[i] = combine<Op>(lanes[i], vector_at<float>(x, i));
      }
    }
  };
  if (left >= kFoldLanes) {
    take.template operator()<kFoldLanes>();
    for (std::size_t i = 2; i < lanes.size(); ++i)
      lanes[i % 2] = combine<Op>(lanes[i % 2], lanes[i]);
  }
  take.template operator()<kFoldVector>();
  const V four = combine<Op>(lanes[0], lanes[1]);
  const V two = combine<Op>(four, __builtin_shufflevector(four.data, four.data, 2, 3, 2, 3));
  const V one = combine<Op>(two, __builtin_shufflevector(two.data, two.data, 1, 1, 1, 1));
  V rest = start;
#pragma clang loop unroll(disable)
  for (; left > 0; --left, x += sizeof(float)) rest = combine<Op>(rest, element_at<float>(x));
  *static_cast<float*>(out) = combine<Op>(rest, one).get(0);
}

}  // namespace

FloatFold float_fold(Binary op) {
  switch (op) {
    case Binary::Add: return fold_floats<Binary::Add>;
    case Binary::Maximum: return fold_floats<Binary::Maximum>;
    case Binary::Minimum: return fold_floats<Binary::Minimum>;
    default: return nullptr;
  }
}

}  // namespace tracelab::kernels
