#pragma once

#include <array>
#include <cstdint>
#include <xsimd/xsimd.hpp>

#include "kernels/vector_math.h"

// The vector types of the kernels. Only their own sources may include this.
namespace tracelab::kernels {

template <class T>
using Batch = xsimd::batch<T>;

template <>
struct vector_math::Lanes<Batch<float>> {
  // Out of line: one copy serves the many formulas that hold an exponential.
  static Batch<float> exp(Batch<float> x);

  template <class Function, class... Arguments>
  static Batch<float> in_double(Function function, Arguments... x) {
    return rounded_result(function, widened(x)...);
  }

 private:
  template <class T>
  using Elements = std::array<T, Batch<float>::size>;

  static Elements<double> widened(Batch<float> x) {
    Elements<float> narrow{};
    Elements<double> wide{};
    x.store_unaligned(narrow.data());
    for (std::size_t i = 0; i < wide.size(); ++i) wide[i] = narrow[i];
    return wide;
  }

  template <class Function, class... Arguments>
  static Batch<float> rounded_result(Function function, const Arguments&... x) {
    Elements<double> wide{};
    Elements<float> narrow{};
    for (std::size_t i = 0; i < wide.size(); i += Batch<double>::size) {
      function(Batch<double>::load_unaligned(&x[i])...).store_unaligned(&wide[i]);
    }
    for (std::size_t i = 0; i < wide.size(); ++i) narrow[i] = static_cast<float>(wide[i]);
    return Batch<float>::load_unaligned(narrow.data());
  }
};

template <>
struct vector_math::Lanes<Batch<double>> {
  static Batch<double> exp(Batch<double> x);

  template <class Function, class... Arguments>
  static Batch<double> in_double(Function function, Arguments... x) {
    return function(x...);
  }
  static Batch<double> power_of_two(Batch<double> n) {
    const auto biased = xsimd::bitwise_cast<std::uint64_t>(n + (kCarrier + kExponentBias));
    return xsimd::bitwise_cast<double>(biased << kMantissaBits);
  }
  static Batch<double> exponent_of(Batch<double> x) {
    const auto biased = xsimd::bitwise_cast<std::uint64_t>(x) >> kMantissaBits;
    return (xsimd::bitwise_cast<double>(biased) | Batch<double>(kCarrier)) -
           (kCarrier + kExponentBias);
  }
};

}  // namespace tracelab::kernels
