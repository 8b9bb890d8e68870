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
  template <class Function>
  static Batch<float> in_double(Batch<float> x, Function function) {
    std::array<float, Batch<float>::size> narrow{};
    std::array<double, Batch<float>::size> wide{};
    x.store_unaligned(narrow.data());
    for (std::size_t i = 0; i < wide.size(); ++i) wide[i] = narrow[i];
    for (std::size_t i = 0; i < wide.size(); i += Batch<double>::size) {
      function(Batch<double>::load_unaligned(&wide[i])).store_unaligned(&wide[i]);
    }
    for (std::size_t i = 0; i < wide.size(); ++i) narrow[i] = static_cast<float>(wide[i]);
    return Batch<float>::load_unaligned(narrow.data());
  }
};

// Both rest on one fact: the low bits of the double 2^52 + k are those of the integer k.
template <>
struct vector_math::Lanes<Batch<double>> {
  static constexpr double kCarrier = 0x1p52;
  static constexpr int kMantissaBits = 52;
  static constexpr int kExponentBias = 1023;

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
