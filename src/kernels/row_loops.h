#pragma once

#include <cstdint>
#include <type_traits>

#include "kernels/lanes.h"

// by_element and by_batch turn a formula into a UnaryRow or a BinaryRow, as the formula
// takes one argument or two.
namespace tracelab::kernels {

template <class Formula, class T, class... Input>
void scalar_loop(Input... inputs, void* out, std::int64_t count) {
  using Result = decltype(Formula{}(*static_cast<const T*>(inputs)...));
#pragma clang loop unroll(disable) interleave(disable)
  for (std::int64_t i = 0; i < count; ++i) {
    static_cast<Result*>(out)[i] = Formula{}(static_cast<const T*>(inputs)[i]...);
  }
}

// The last few elements go through the vector formula too, so no result depends on its position.
template <class Formula, class T, class... Input>
void simd_loop(Input... inputs, void* out, std::int64_t count) {
  constexpr std::size_t kLanes = Batch<T>::size;
  const auto size = static_cast<std::size_t>(count);
  T* results = static_cast<T*>(out);
  std::size_t i = 0;
#pragma clang loop unroll(disable)
  for (; i + kLanes <= size; i += kLanes) {
    Formula{}(Batch<T>::load_unaligned(static_cast<const T*>(inputs) + i)...)
        .store_unaligned(results + i);
  }
#pragma clang loop unroll(disable)
  for (; i < size; ++i) {
    results[i] = Formula{}(Batch<T>(static_cast<const T*>(inputs)[i])...).get(0);
  }
}

template <class T, class Formula>
auto by_element(Formula /*formula*/) {
  if constexpr (std::is_invocable_v<Formula, T>) {
    return &scalar_loop<Formula, T, const void*>;
  } else {
    return &scalar_loop<Formula, T, const void*, const void*>;
  }
}

template <class T, class Formula>
auto by_batch(Formula /*formula*/) {
  if constexpr (std::is_invocable_v<Formula, Batch<T>>) {
    return &simd_loop<Formula, T, const void*>;
  } else {
    return &simd_loop<Formula, T, const void*, const void*>;
  }
}

}  // namespace tracelab::kernels
