#include "library/numpy/arrays.h"

#include <array>

#include "library/numpy/strided.h"

namespace tracelab::library::numpy {
namespace {

constexpr std::string_view kTypesModule = "numpy._types";

// The Python side of each dtype, fetched when first needed.
struct NumpyClasses {
  struct OfDType {
    Value dtype;
    Value scalar;
  };

  Value ndarray;
  std::array<OfDType, static_cast<std::size_t>(DType::UInt64) + 1> by_dtype;
};

const NumpyClasses::OfDType& classes_of(Interpreter& py, DType dtype) {
  auto& classes = py.state<NumpyClasses>().by_dtype[static_cast<std::size_t>(dtype)];
  if (classes.dtype.empty()) {
    const Value name = py.intern(is_plain(dtype) ? name_of(dtype) : "object");
    classes.dtype = py.call(py.import_from(kTypesModule, "dtype"), {name});
    classes.scalar = py.get_attribute(classes.dtype, "type");
  }
  return classes;
}

Tensor strings_in(const Strided& array) {
  const Tensor positions = array.positions();
  Tensor strings{DType::String, array.shape};
  std::string* out = strings.data<std::string>();
  for (const std::int64_t position : positions.elements<std::int64_t>()) {
    const Value& item = array.memory->objects.at(position);
    if (const auto* text = item.as<python::Str>()) {
      *out++ = text->text();
    } else if (const auto* bytes = item.as<python::Bytes>()) {
      *out++ = bytes->data;
    } else {
      throw Error{ErrorKind::Value, "a NumPy array of objects cannot become a tensor",
                  "Give the array a numeric dtype, with `astype`."};
    }
  }
  return strings;
}

}  // namespace

Ref<Strided> make_ndarray(Interpreter& py, Ref<Memory> memory, Shape shape) {
  Value& ndarray = py.state<NumpyClasses>().ndarray;
  if (ndarray.empty()) ndarray = py.import_from("numpy._ndarray", "ndarray");
  return py.make_as<Strided>(py.expect<python::Type>(ndarray, "ndarray"), std::move(memory),
                             std::move(shape));
}

Value make_scalar(Interpreter& py, const Tensor& tensor, std::int64_t index) {
  auto& type = py.expect<python::Type>(classes_of(py, tensor.dtype()).scalar, "a scalar type");
  if (tensor.dtype() == DType::Bool) {
    return py.import_from(kTypesModule, tensor.data<bool>()[index] ? "True_" : "False_");
  }
  if (tensor.dtype() == DType::Float64) return py.make_as<Double>(type, tensor.number_at(index));
  Tensor element{tensor.dtype(), {}};
  element.copy_from(0, tensor, index, 1);
  return py.make_as<Scalar>(type, std::move(element));
}

Value make_array(Interpreter& py, Tensor tensor) {
  if (is_handle(tensor.dtype())) {
    fail(ErrorKind::InvalidArgument, "a tensor of dtype ", name_of(tensor.dtype()),
         " cannot become a NumPy array");
  }
  Shape shape = tensor.shape();
  const Value dtype = make_dtype(py, tensor.dtype());
  std::vector<Value> objects;
  if (tensor.dtype() == DType::String) {
    for (const std::string& text : tensor.elements<std::string>()) {
      objects.push_back(py.make_bytes(text));
    }
    tensor = {};
  }
  return make_ndarray(py, py.make<Memory>(dtype, std::move(tensor), std::move(objects)),
                      std::move(shape));
}

Value make_array_or_scalar(Interpreter& py, Tensor tensor) {
  if (tensor.rank() > 0 || is_handle(tensor.dtype())) return make_array(py, std::move(tensor));
  if (tensor.dtype() == DType::String) return py.make_bytes(*tensor.data<std::string>());
  return make_scalar(py, tensor, 0);
}

bool is_array(const Value& value) { return value.as<Strided>() != nullptr; }

bool is_scalar(const Value& value) {
  return value.as<Scalar>() != nullptr || value.as<Double>() != nullptr;
}

bool is_numeric(const Value& value) {
  const auto* array = value.as<Strided>();
  return array != nullptr ? static_cast<bool>(array->memory->numbers) : is_scalar(value);
}

Tensor to_tensor(const Value& value) {
  if (const auto* array = value.as<Strided>()) {
    return array->memory->numbers ? array->numbers() : strings_in(*array);
  }
  if (const auto* scalar = value.as<Scalar>()) return scalar->value;
  if (const auto* number = value.as<Double>()) return Tensor::scalar(number->value);
  return {};
}

Value scalar_type(Interpreter& py, DType dtype) {
  return is_plain(dtype) ? classes_of(py, dtype).scalar : py.builtin("object");
}

Value make_dtype(Interpreter& py, DType dtype) { return classes_of(py, dtype).dtype; }

std::optional<DType> as_dtype(Interpreter& py, const Value& value) {
  if (!value.is_object() || py.modules().find(kTypesModule) == nullptr) return {};
  const Value name = py.call(py.import_from(kTypesModule, "storage_name"), {value});
  return name.is_none() ? std::nullopt : dtype_named(py.str(name));
}

DType storage_of(Interpreter& py, const Value& dtype) {
  return dtype_named(py.str(py.get_attribute(dtype, "name"))).value_or(DType::String);
}

PrintOptions& print_options(Interpreter& py) { return py.state<PrintOptions>(); }

}  // namespace tracelab::library::numpy
