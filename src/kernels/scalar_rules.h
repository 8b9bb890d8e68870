#pragma once

#include <algorithm>
#include <cmath>
#include <concepts>
#include <cstdint>
#include <limits>
#include <type_traits>

#include "base/error.h"

// What TensorFlow on x86 does where C++ leaves the result undefined, or Wasm would trap.
namespace tracelab::kernels::scalar {

// Denormal results become zeros of the same sign.
template <std::floating_point T>
T flush(T x) {
  return std::abs(x) < std::numeric_limits<T>::min() ? std::copysign(T{0}, x) : x;
}

// Cuts towards zero. x86 gives the lowest int32 or int64 for NaN and for all that is out of range,
// and narrower types keep the low bits of that.
template <std::integral T>
T to_integer(double x) {
  if constexpr (sizeof(T) < sizeof(std::int32_t)) {
    return static_cast<T>(to_integer<std::int32_t>(x));
  } else {
    using Signed = std::make_signed_t<T>;
    constexpr Signed kLowest = std::numeric_limits<Signed>::lowest();
    constexpr double kLimit = -static_cast<double>(kLowest);
    if (std::is_unsigned_v<T> && x >= kLimit) return x < 2 * kLimit ? static_cast<T>(x) : 0;
    return static_cast<T>(std::abs(x) < kLimit ? static_cast<Signed>(x) : kLowest);
  }
}

// Integer arithmetic wraps around, which C++ promises only for unsigned types.
template <std::integral T>
auto bits(T x) {
  return static_cast<std::make_unsigned_t<T>>(x);
}
template <std::integral T>
T negate(T x) {
  return static_cast<T>(0 - bits(x));
}
template <std::integral T>
T multiply(T x, T y) {
  return static_cast<T>(bits(x) * bits(y));
}

template <std::integral T>
T truncate_divide(T x, T y) {
  if (y == 0) fail(ErrorKind::InvalidArgument, "an integer was divided by zero");
  if (std::is_signed_v<T> && y == static_cast<T>(-1)) return negate(x);
  return x / y;
}

template <std::integral T>
T truncate_modulo(T x, T y) {
  return static_cast<T>(bits(x) - bits(multiply(truncate_divide(x, y), y)));
}
template <std::floating_point T>
T truncate_modulo(T x, T y) {
  return static_cast<T>(std::fmod(double{x}, double{y}));
}

// Whether a truncated division that left `remainder` rounded up.
template <class T>
bool rounded_up(T remainder, T divisor) {
  return remainder != 0 && (remainder < T{0}) != (divisor < T{0});
}

template <std::integral T>
T floor_divide(T x, T y) {
  return truncate_divide(x, y) - (rounded_up(truncate_modulo(x, y), y) ? 1 : 0);
}

template <class T>
T floor_modulo(T x, T y) {
  const T remainder = truncate_modulo(x, y);
  return rounded_up(remainder, y) ? remainder + y : remainder;
}

template <std::integral T>
T power(T base, T exponent) {
  if (exponent < T{0}) {
    fail(ErrorKind::InvalidArgument,
         "an integer cannot be raised to a negative power; cast it to a float first");
  }
  T result = 1;
  for (; exponent != 0; exponent /= 2) {
    if (exponent % 2 != 0) result = multiply(result, base);
    base = multiply(base, base);
  }
  return result;
}
template <std::floating_point T>
T power(T base, T exponent) {
  if (exponent == 2) return flush(base * base);
  return flush(static_cast<T>(std::pow(double{base}, double{exponent})));
}

// A shift never goes backwards, nor by the whole width.
template <std::integral T>
T shift_distance(T distance) {
  return std::clamp<T>(distance, 0, (8 * sizeof(T)) - 1);
}

}  // namespace tracelab::kernels::scalar
