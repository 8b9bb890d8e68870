#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace tracelab {

// The numbers are those of TensorFlow's DataType, as they stand in a GraphDef.
enum class DType : std::uint8_t {
  Float32 = 1,
  Float64 = 2,
  Int32 = 3,
  UInt8 = 4,
  Int16 = 5,
  Int8 = 6,
  String = 7,
  Int64 = 9,
  Bool = 10,
  UInt16 = 17,
  Float16 = 19,
  Resource = 20,
  Variant = 21,
  UInt32 = 22,
  UInt64 = 23,
};

enum class DTypeKind : std::uint8_t { Float, Signed, Unsigned, Bool, String, Handle };

struct DTypeInfo {
  DType dtype;
  DTypeKind kind;
  // Bytes of one element in a tensor's buffer.
  std::uint8_t size;
  std::string_view name;        // float32
  std::string_view proto_name;  // DT_FLOAT
};

std::span<const DTypeInfo> all_dtypes();
const DTypeInfo& info_of(DType dtype);
std::optional<DType> dtype_named(std::string_view name);

inline std::string_view name_of(DType dtype) { return info_of(dtype).name; }
inline std::size_t size_of(DType dtype) { return info_of(dtype).size; }
inline bool is_float(DType dtype) { return info_of(dtype).kind == DTypeKind::Float; }
inline bool is_unsigned(DType dtype) { return info_of(dtype).kind == DTypeKind::Unsigned; }
inline bool is_integer(DType dtype) {
  return info_of(dtype).kind == DTypeKind::Signed || is_unsigned(dtype);
}
inline bool is_numeric(DType dtype) { return is_float(dtype) || is_integer(dtype); }
inline bool is_handle(DType dtype) { return dtype == DType::Resource || dtype == DType::Variant; }
// Whether elements may be copied as bytes.
inline bool is_plain(DType dtype) { return dtype != DType::String && !is_handle(dtype); }

// A float16 as it is stored. Arithmetic goes through float, and rounds once on the way back.
struct Half {
  std::uint16_t bits;

  static Half from(double value);
  [[nodiscard]] float to_float() const;
};

}  // namespace tracelab
