#include "formats/tensor_proto.h"

#include <algorithm>
#include <string>
#include <utility>

#include "base/budget.h"
#include "base/error.h"
#include "formats/byte_reader.h"
#include "formats/data_types.h"

namespace tracelab::formats {
namespace {

// TensorFlow's limit.
constexpr std::size_t kMostDimensions = 254;

std::string_view list_field_of(DType dtype) {
  switch (dtype) {
    case DType::Float32: return "float_val";
    case DType::Float64: return "double_val";
    case DType::Float16: return "half_val";
    case DType::String: return "string_val";
    case DType::Bool: return "bool_val";
    case DType::Int64: return "int64_val";
    case DType::UInt32: return "uint32_val";
    case DType::UInt64: return "uint64_val";
    default: return "int_val";
  }
}

void set_listed_element(Tensor& tensor, std::int64_t index, const Field& value) {
  if (tensor.dtype() == DType::String) {
    tensor.data<std::string>()[index] = value.text;
  } else if (tensor.dtype() == DType::Float16) {
    tensor.data<Half>()[index].bits = static_cast<std::uint16_t>(value.integer);
  } else if (is_float(tensor.dtype())) {
    tensor.set_number(index, value.real);
  } else {
    tensor.set_integer(index, value.integer);
  }
}

// The last value that is listed stands for all that follow it.
Tensor tensor_of_list(DType dtype, const Shape& shape, std::span<const Field> values) {
  if (values.empty()) return Tensor::zeros(dtype, shape);
  check_allocation(element_count(shape) - std::min(element_count(shape), std::int64_t{1}),
                   std::ssize(values.back().text) + 1);
  Tensor tensor{dtype, shape};
  for (std::int64_t index = 0; index < tensor.size(); ++index) {
    set_listed_element(tensor, index,
                       values[std::min<std::int64_t>(index, std::ssize(values) - 1)]);
  }
  return tensor;
}

// All the lengths, then all the bytes.
Tensor strings_of_content(const Shape& shape, std::string_view content) {
  ByteReader lengths{content, "A tensor of strings"};
  ByteReader bytes = lengths;
  for (std::int64_t left = element_count(shape); left > 0; --left) bytes.varint();
  Tensor tensor{DType::String, shape};
  for (std::string& text : tensor.elements<std::string>()) text = bytes.take(lengths.varint());
  return tensor;
}

}  // namespace

PartialShape read_shape(const Message& shape) {
  if (shape.integer("unknown_rank") != 0) return PartialShape::unknown();
  Shape dims;
  // Strides are products of the sizes, even where a size of zero leaves no element.
  std::int64_t product = 1;
  for (const Field& dim : shape.values("dim")) {
    dims.push_back(std::max(dim.message.integer("size"), kUnknownDim));
    if (dims.size() > kMostDimensions ||
        __builtin_mul_overflow(product, std::max<std::int64_t>(dims.back(), 1), &product)) {
      fail(ErrorKind::InvalidArgument, "No tensor can have the shape ", to_string(dims), ".");
    }
  }
  return dims;
}

Shape read_full_shape(const Message& shape) {
  const PartialShape read = read_shape(shape);
  if (!read.is_fully_defined()) {
    fail(ErrorKind::InvalidArgument, "A stored tensor cannot have the shape ", to_string(read),
         ".");
  }
  return read.dims();
}

Tensor read_raw_tensor(DType dtype, const Shape& shape, std::string_view bytes) {
  if (bytes.size() % size_of(dtype) != 0 ||
      std::cmp_not_equal(bytes.size() / size_of(dtype), element_count(shape))) {
    fail(ErrorKind::InvalidArgument, "A ", name_of(dtype), " tensor of shape ", to_string(shape),
         " cannot be made of ", bytes.size(), " bytes.");
  }
  Tensor tensor{dtype, shape};
  if (dtype == DType::Bool) {
    std::ranges::transform(bytes, tensor.data<bool>(), [](char byte) { return byte != 0; });
  } else {
    std::ranges::copy(bytes, tensor.data<char>());
  }
  return tensor;
}

Tensor read_tensor(const Message& tensor) {
  const DType dtype = read_dtype(tensor.integer("dtype"));
  if (is_handle(dtype)) unsupported("a constant of dtype ", name_of(dtype));
  const Shape shape = read_full_shape(tensor.message("tensor_shape"));
  const std::string_view content = tensor.text("tensor_content");
  if (content.empty()) return tensor_of_list(dtype, shape, tensor.values(list_field_of(dtype)));
  return dtype == DType::String ? strings_of_content(shape, content)
                                : read_raw_tensor(dtype, shape, content);
}

}  // namespace tracelab::formats
