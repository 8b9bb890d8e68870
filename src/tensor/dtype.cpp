#include "tensor/dtype.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <string>

#include "tensor/tensor.h"

namespace tracelab {
namespace {

constexpr auto kDTypes = std::to_array<DTypeInfo>({
    {DType::Float32, DTypeKind::Float, 4, "float32", "DT_FLOAT"},
    {DType::Float64, DTypeKind::Float, 8, "float64", "DT_DOUBLE"},
    {DType::Int32, DTypeKind::Signed, 4, "int32", "DT_INT32"},
    {DType::UInt8, DTypeKind::Unsigned, 1, "uint8", "DT_UINT8"},
    {DType::Int16, DTypeKind::Signed, 2, "int16", "DT_INT16"},
    {DType::Int8, DTypeKind::Signed, 1, "int8", "DT_INT8"},
    {DType::String, DTypeKind::String, sizeof(std::string), "string", "DT_STRING"},
    {DType::Int64, DTypeKind::Signed, 8, "int64", "DT_INT64"},
    {DType::Bool, DTypeKind::Bool, 1, "bool", "DT_BOOL"},
    {DType::UInt16, DTypeKind::Unsigned, 2, "uint16", "DT_UINT16"},
    {DType::Float16, DTypeKind::Float, 2, "float16", "DT_HALF"},
    {DType::Resource, DTypeKind::Handle, sizeof(OpaqueRef), "resource", "DT_RESOURCE"},
    {DType::Variant, DTypeKind::Handle, sizeof(OpaqueRef), "variant", "DT_VARIANT"},
    {DType::UInt32, DTypeKind::Unsigned, 4, "uint32", "DT_UINT32"},
    {DType::UInt64, DTypeKind::Unsigned, 8, "uint64", "DT_UINT64"},
});

constexpr auto kRowOfDType = [] {
  std::array<std::uint8_t, static_cast<std::size_t>(DType::UInt64) + 1> rows{};
  for (std::size_t row = 0; row < kDTypes.size(); ++row) {
    rows[static_cast<std::size_t>(kDTypes[row].dtype)] = static_cast<std::uint8_t>(row);
  }
  return rows;
}();

constexpr std::uint16_t kHalfSign = 0x8000;
constexpr std::uint16_t kHalfInfinity = 0x7C00;
constexpr std::uint16_t kHalfNan = 0x7E00;
constexpr int kHalfFractionBits = 10;
constexpr int kHalfMinExponent = -14;

}  // namespace

std::span<const DTypeInfo> all_dtypes() { return kDTypes; }

const DTypeInfo& info_of(DType dtype) {
  return kDTypes[kRowOfDType[static_cast<std::size_t>(dtype)]];
}

std::optional<DType> dtype_named(std::string_view name) {
  const auto found = std::ranges::find(kDTypes, name, &DTypeInfo::name);
  return found == kDTypes.end() ? std::nullopt : std::optional{found->dtype};
}

Half Half::from(double value) {
  const int sign = std::signbit(value) ? kHalfSign : 0;
  const double magnitude = std::abs(value);
  int bits = kHalfNan;
  if (magnitude >= 65520.0) {
    bits = kHalfInfinity;
  } else if (!std::isnan(value)) {
    const int exponent = std::max(std::ilogb(magnitude), kHalfMinExponent);
    // The leading one, and any carry from rounding, add into the exponent's bits.
    const double significand = std::nearbyint(std::ldexp(magnitude, kHalfFractionBits - exponent));
    bits = ((exponent - kHalfMinExponent) << kHalfFractionBits) + static_cast<int>(significand);
  }
  return {static_cast<std::uint16_t>(sign | bits)};
}

float Half::to_float() const {
  const int unsigned_bits = bits & ~kHalfSign;
  float magnitude = std::numeric_limits<float>::quiet_NaN();
  if (unsigned_bits == kHalfInfinity) {
    magnitude = std::numeric_limits<float>::infinity();
  } else if (unsigned_bits < kHalfInfinity) {
    const int steps = std::max((unsigned_bits >> kHalfFractionBits) - 1, 0);
    const int significand = unsigned_bits - (steps << kHalfFractionBits);
    magnitude =
        std::ldexp(static_cast<float>(significand), steps + kHalfMinExponent - kHalfFractionBits);
  }
  return (bits & kHalfSign) != 0 ? -magnitude : magnitude;
}

}  // namespace tracelab
