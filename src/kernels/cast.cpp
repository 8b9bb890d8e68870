#include "kernels/cast.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <type_traits>

#include "base/error.h"
#include "kernels/scalar_rules.h"

namespace tracelab::kernels {
namespace {

template <class To, class From>
To convert_element(From x) {
  if constexpr (std::is_same_v<From, Half>) {
    return convert_element<To>(x.to_float());
  } else if constexpr (std::is_same_v<To, Half>) {
    return Half::from(static_cast<float>(x));
  } else if constexpr (std::is_same_v<To, bool>) {
    return x != 0;
  } else if constexpr (std::is_integral_v<To> && std::is_floating_point_v<From>) {
    return scalar::to_integer<To>(x);
  } else if constexpr (std::is_same_v<To, float> && std::is_same_v<From, double>) {
    return scalar::flush(static_cast<float>(x));
  } else {
    return static_cast<To>(x);
  }
}

using Converter = void (*)(const void* from, void* to, int count);

template <class To, class From>
void convert_row(const void* from, void* to, int count) {
#pragma clang loop unroll(disable) interleave(disable)
  for (int i = 0; i < count; ++i) {
    static_cast<To*>(to)[i] = convert_element<To>(static_cast<const From*>(from)[i]);
  }
}

// Every cast goes by way of a double or an int64, which takes 48 loops where 144 would be needed.
struct Converters {
  Converter to_double;
  Converter to_int64;
  Converter from_double;
  Converter from_int64;
};

template <class T>
constexpr Converters kConverters{convert_row<double, T>, convert_row<std::int64_t, T>,
                                 convert_row<T, double>, convert_row<T, std::int64_t>};

const Converters& converters_of(DType dtype) {
  switch (dtype) {
    case DType::Float16: return kConverters<Half>;
    case DType::Float32: return kConverters<float>;
    case DType::Float64: return kConverters<double>;
    case DType::Int8: return kConverters<std::int8_t>;
    case DType::Int16: return kConverters<std::int16_t>;
    case DType::Int32: return kConverters<std::int32_t>;
    case DType::Int64: return kConverters<std::int64_t>;
    case DType::UInt8: return kConverters<std::uint8_t>;
    case DType::UInt16: return kConverters<std::uint16_t>;
    case DType::UInt32: return kConverters<std::uint32_t>;
    case DType::UInt64: return kConverters<std::uint64_t>;
    case DType::Bool: return kConverters<bool>;
    default:
      throw Error{ErrorKind::Unimplemented, concat("there is no cast to or from ", name_of(dtype)),
                  "Between text and numbers, use tf.strings.to_number or tf.strings.as_string."};
  }
}

}  // namespace

Tensor cast(const Tensor& x, DType dtype) {
  if (x.dtype() == dtype) return x;
  const Converters& source = converters_of(x.dtype());
  const Converters& target = converters_of(dtype);
  const bool by_double = is_float(x.dtype()) || (x.dtype() == DType::UInt64 && is_float(dtype));
  const Converter widen = by_double ? source.to_double : source.to_int64;
  const Converter narrow = by_double ? target.from_double : target.from_int64;

  constexpr int kChunk = 256;
  alignas(16) std::array<std::byte, kChunk * sizeof(double)> wide;
  Tensor result{dtype, x.shape()};
  for (std::int64_t begin = 0; begin < x.size(); begin += kChunk) {
    const auto count = static_cast<int>(std::min<std::int64_t>(kChunk, x.size() - begin));
    widen(x.data() + (begin * size_of(x.dtype())), wide.data(), count);
    narrow(wide.data(), result.data() + (begin * size_of(dtype)), count);
  }
  return result;
}

}  // namespace tracelab::kernels
