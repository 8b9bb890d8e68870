#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "tensor/dtype.h"

// TensorFlow's DataType enumeration, which has more members than Tracelab has dtypes.
namespace tracelab::formats {

// "DT_FLOAT", "DT_COMPLEX64", "DT_INT32_REF"; the digits of a number that has no name.
std::string data_type_name(std::int64_t number);
std::optional<std::int64_t> data_type_named(std::string_view name);

// Nothing for a type that Tracelab lacks. A reference type gives the dtype that it refers to.
std::optional<DType> find_dtype(std::int64_t number);
// The same, where a lacking type is "not supported".
DType read_dtype(std::int64_t number);

}  // namespace tracelab::formats
