#include "formats/data_types.h"

#include <algorithm>
#include <array>

#include "base/error.h"

namespace tracelab::formats {
namespace {

// TensorFlow 1 gave a variable of each type a reference type, this much higher.
constexpr std::int64_t kReferenceOffset = 100;

struct LackingType {
  std::int8_t number;
  std::string_view name;
};

constexpr auto kLackingTypes = std::to_array<LackingType>({
    {0, "DT_INVALID"},
    {8, "DT_COMPLEX64"},
    {11, "DT_QINT8"},
    {12, "DT_QUINT8"},
    {13, "DT_QINT32"},
    {14, "DT_BFLOAT16"},
    {15, "DT_QINT16"},
    {16, "DT_QUINT16"},
    {18, "DT_COMPLEX128"},
    {24, "DT_FLOAT8_E5M2"},
    {25, "DT_FLOAT8_E4M3FN"},
    {29, "DT_INT4"},
    {30, "DT_UINT4"},
});

std::int64_t referred_type(std::int64_t number) {
  return number > kReferenceOffset ? number - kReferenceOffset : number;
}

}  // namespace

std::string data_type_name(std::int64_t number) {
  const std::string_view suffix = number > kReferenceOffset ? "_REF" : "";
  if (const auto dtype = find_dtype(number)) return concat(info_of(*dtype).proto_name, suffix);
  const auto found = std::ranges::find(kLackingTypes, referred_type(number), &LackingType::number);
  return found != kLackingTypes.end() ? concat(found->name, suffix) : concat(number);
}

std::optional<std::int64_t> data_type_named(std::string_view name) {
  const std::int64_t offset = name.ends_with("_REF") ? kReferenceOffset : 0;
  if (offset != 0) name.remove_suffix(4);
  for (const DTypeInfo& info : all_dtypes()) {
    if (info.proto_name == name) return offset + static_cast<int>(info.dtype);
  }
  const auto found = std::ranges::find(kLackingTypes, name, &LackingType::name);
  if (found == kLackingTypes.end()) return std::nullopt;
  return offset + found->number;
}

std::optional<DType> find_dtype(std::int64_t number) {
  for (const DTypeInfo& info : all_dtypes()) {
    if (static_cast<int>(info.dtype) == referred_type(number)) return info.dtype;
  }
  return std::nullopt;
}

DType read_dtype(std::int64_t number) {
  if (const auto dtype = find_dtype(number)) return *dtype;
  unsupported("the dtype ", data_type_name(number));
}

}  // namespace tracelab::formats
