// tf.convert_to_tensor, tf.constant, and the way back from a tensor to what is known of its value.

#include "graph/core_ops.h"
#include "graph/static_value.h"
#include "library/numpy/arrays.h"
#include "library/tensorflow/_values/core.h"
#include "library/tensorflow/variables.h"
#include "ops/elementwise.h"
#include "ops/joining.h"
#include "trace/runtime.h"

namespace tracelab::library {
namespace {

void require_dtype(DType actual, std::optional<DType> wanted, ErrorKind kind = ErrorKind::Value) {
  if (!wanted || actual == wanted) return;
  throw Error{
      kind,
      concat("Expected a tensor of dtype ", name_of(*wanted), ", but got one of ", name_of(actual)),
      concat("TensorFlow never converts dtypes by itself: use tf.cast(x, tf.", name_of(*wanted),
             ").")};
}

// The dtype of the first tensor or variable in nested lists.
std::optional<DType> nested_tensor_dtype(const Value& value) {
  const auto* sequence = python::as_sequence(value);
  if (sequence == nullptr) return tensor_dtype(value);
  const DepthGuard guard;
  for (const Value& item : sequence->items) {
    if (!item.is_object()) continue;
    if (const auto dtype = nested_tensor_dtype(item)) return dtype;
  }
  return {};
}

Value cast_nested_tensors(Interpreter& py, const Value& value, DType dtype) {
  if (const auto* sequence = python::as_sequence(value)) {
    const DepthGuard guard;
    std::vector<Value> items = sequence->items;
    for (Value& item : items) item = cast_nested_tensors(py, item, dtype);
    return py.make_list(std::move(items));
  }
  if (tensor_dtype(value).value_or(dtype) == dtype) return value;
  return wrap(py, apply_to_values(py, ops::kCast, {&value, 1}, {{"DstT", dtype}})[0]);
}

// Stacks a list that holds tensors. Any other list comes back as it is.
Value pack_nested(Interpreter& py, const Value& list, DType dtype, std::string_view name) {
  const DepthGuard guard;
  const GraphNameScope scope{py, name};
  std::vector<Value> items = python::as_sequence(list)->items;
  bool holds_tensor = false;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (python::as_sequence(items[i]) != nullptr) {
      items[i] = pack_nested(py, items[i], dtype, concat(i));
    }
    if (const auto own = tensor_dtype(items[i])) {
      const bool is_eager = runtime_of(py).builder() == nullptr;
      require_dtype(*own, dtype, is_eager ? ErrorKind::InvalidArgument : ErrorKind::Type);
      holds_tensor = true;
    }
  }
  if (!holds_tensor) return list;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (tensor_dtype(items[i])) continue;
    items[i] = wrap(py, runtime_of(py).constant(to_literal(py, items[i], dtype), concat(i)));
  }
  const Value values = py.make_list(std::move(items));
  return wrap(py, apply_to_values(py, ops::kPack, {&values, 1}, {}, scope.name())[0]);
}

Operand shape_as_operand(Interpreter& py, const PartialShape& shape, std::optional<DType> dtype,
                         std::string_view name) {
  if (!shape.is_fully_defined()) {
    throw Error{ErrorKind::Value,
                concat("The shape ", to_string(shape), " is not fully known, so it is no tensor"),
                "Use tf.shape(x), which is computed when the graph runs, in place of x.shape."};
  }
  if (dtype && dtype != DType::Int32 && dtype != DType::Int64) {
    fail(ErrorKind::Type, "A shape can only become a tensor of int32 or int64");
  }
  bool is_small = true;
  for (const std::int64_t size : shape.dims()) is_small &= std::in_range<std::int32_t>(size);
  if (!is_small && dtype == DType::Int32)
    fail(ErrorKind::Value, "The shape is too large for int32");
  return runtime_of(py).constant(
      Tensor::of_integers(dtype.value_or(is_small ? DType::Int32 : DType::Int64), shape.dims()),
      name.empty() ? "shape_as_tensor" : name);
}

Value optional_dtype_value(Interpreter& py, std::optional<DType> dtype) {
  return dtype ? wrap(py, *dtype) : Value::none();
}

Value optional_name_value(Interpreter& py, std::string_view name) {
  if (name.empty()) return Value::none();
  return py.make_str(std::string{name});
}

Operand range_as_operand(Interpreter& py, const Value& range, std::optional<DType> dtype,
                         std::string_view name) {
  return *as_operand(py.call(exported(py, "range"),
                             {py.get_attribute(range, "start"), py.get_attribute(range, "stop"),
                              py.get_attribute(range, "step"), optional_dtype_value(py, dtype),
                              optional_name_value(py, name)}));
}

Operand python_value_as_operand(Interpreter& py, const Value& value, std::optional<DType> dtype,
                                std::string_view name) {
  if (value.is_object()) {
    if (const PartialShape* shape = as_shape(value))
      return shape_as_operand(py, *shape, dtype, name);
    if (const auto found = nested_tensor_dtype(value)) {
      const Value list = dtype && dtype != found ? cast_nested_tensors(py, value, *dtype) : value;
      return *as_operand(
          pack_nested(py, list, dtype.value_or(*found), name.empty() ? "packed" : name));
    }
    if (Value{py.type_of(value)}.is(py.builtin("range"))) {
      return range_as_operand(py, value, dtype, name);
    }
  }
  return runtime_of(py).constant(to_literal(py, value, dtype), name);
}

Operand own_conversion(Interpreter& py, const Value& value, const Conversion& how) {
  if (py.type_of(value).is_native) return {};
  const Value result =
      py.call_special(value, "__tf_tensor__",
                      {optional_dtype_value(py, how.dtype), optional_name_value(py, how.name)});
  if (result.empty()) return {};
  if (!tensor_dtype(result)) fail(ErrorKind::Type, "__tf_tensor__ must return a tensor");
  return to_operand(py, result);
}

Value convert_to_tensor(Interpreter& py, Args args) {
  Operand result = to_operand(
      py, args[0],
      {to_optional_dtype(py, args[1]), to_optional_dtype(py, args[2]), to_name(py, args[3])});
  const Operand* given = as_operand(args[0]);
  return given != nullptr && given->id() == result.id() ? args[0] : wrap(py, std::move(result));
}

Operand constant_of_shape(Runtime& runtime, const Tensor& value, const PartialShape& shape,
                          std::string_view name) {
  const std::optional<std::int64_t> size = shape.element_count();
  if (size == value.size()) return runtime.constant(value.reshaped(shape.dims()), name);
  if (!size || value.size() != 1) {
    fail(ErrorKind::Type, "A constant of shape ", to_string(shape), " cannot be made of ",
         value.size(), " elements");
  }
  Tensor filled{value.dtype(), shape.dims()};
  if (*size > 0) filled.copy_from(0, value, 0, 1);
  for (std::int64_t done = 1; done < *size; done *= 2) {
    filled.copy_from(done, filled, 0, std::min(done, *size - done));
  }
  if (runtime.builder() == nullptr) return runtime.eager(std::move(filled));
  const Attrs attrs{{"value", filled}, {"dtype", value.dtype()}, {ops::kRepeatedValueAttr, true}};
  return runtime.builder()->add(ops::kConst, {}, attrs, name)[0];
}

Value make_constant(Interpreter& py, Args args) {
  Runtime& runtime = runtime_of(py);
  const auto dtype = to_optional_dtype(py, args[1]);
  if (const Operand* given = as_operand(args[0])) {
    if (given->is_symbolic()) {
      throw Error{runtime.builder() != nullptr ? ErrorKind::Type : ErrorKind::NotImplemented,
                  "tf.constant needs a value, and a symbolic tensor has none while tracing",
                  "Use the tensor as it is, or tf.cast it to change its dtype."};
    }
    if (runtime.builder() == nullptr) {
      require_dtype(given->dtype(), dtype, ErrorKind::Type);
      if (args[2].is_none()) return args[0];
    }
  }
  Tensor value = to_literal(py, args[0], dtype);
  const std::string_view name = to_name(py, args[3]);
  if (args[2].is_none()) return wrap(py, runtime.constant(std::move(value), name));
  return wrap(py, constant_of_shape(runtime, value, to_shape(py, args[2]), name));
}

Value plain_elements(Interpreter& py, const Tensor& value, int axis, std::int64_t& next) {
  if (axis < value.rank()) {
    const DepthGuard guard;
    check_allocation(value.dim(axis), sizeof(Value));
    std::vector<Value> items;
    while (std::ssize(items) < value.dim(axis)) {
      items.push_back(plain_elements(py, value, axis + 1, next));
    }
    return py.make_list(std::move(items));
  }
  if (value.dtype() == DType::String) return py.make_bytes(value.data<std::string>()[next++]);
  if (is_float(value.dtype())) return Value::real(value.number_at(next++));
  const std::int64_t integer = value.integer_at(next++);
  return value.dtype() == DType::Bool ? Value::boolean(integer != 0) : Value::integer(integer);
}

// No tensor where nothing is known.
Tensor known_value(const Value& tensor) {
  const Operand* operand = as_operand(tensor);
  return operand == nullptr || is_handle(operand->dtype()) ? Tensor{} : operand->static_value();
}

Value get_static_value(Interpreter& py, Args args) {
  if (!tensor_dtype(args[0])) return is_composite(py, args[0]) ? Value::none() : args[0];
  const Tensor value = known_value(args[0]);
  if (!value && py.truth(args[1])) unsupported("`partial=True` in `tf.get_static_value`");
  return value ? numpy::make_array_or_scalar(py, value) : Value::none();
}

Value plain_static_value(Interpreter& py, Args args) {
  const bool is_tensor = tensor_dtype(args[0]).has_value();
  const Tensor value = is_tensor ? known_value(args[0]) : numpy::to_tensor(args[0]);
  if (!value) return is_tensor ? Value::none() : args[0];
  std::int64_t next = 0;
  return plain_elements(py, value, 0, next);
}

Value static_shape_value(Interpreter& py, Args args) {
  const Operand* given = as_operand(args[0]);
  const Operand operand = given != nullptr ? *given : to_operand(py, args[0]);
  return wrap_shape(py, operand.is_symbolic()
                            ? inferred_shape_value(*operand.graph(), operand.output())
                            : value_as_shape(operand.value()));
}

constexpr NativeDef kConversionFunctions[] = {
    {"convert_to_tensor(value, dtype=None, dtype_hint=None, name=None)", convert_to_tensor},
    {"constant(value, dtype=None, shape=None, name='Const')", make_constant},
    {"get_static_value(tensor, partial=False)", get_static_value},
    {"static_value(value)", plain_static_value},
    {"static_shape_value(tensor)", static_shape_value},
};

}  // namespace

Operand to_operand(Interpreter& py, const Value& value, const Conversion& how) {
  if (const Operand* operand = as_operand(value)) {
    Runtime& runtime = runtime_of(py);
    // TensorFlow captures an eager tensor without a look at its dtype.
    if (!operand->is_symbolic() && runtime.builder() != nullptr) {
      return runtime.capture(*operand, how.name);
    }
    require_dtype(operand->dtype(), how.dtype);
    return *operand;
  }
  if (const Variable* variable = as_variable(value)) {
    require_dtype(variable->spec.dtype, how.dtype);
    return variable->read();
  }
  if (Operand converted = own_conversion(py, value, how)) return converted;
  if (!how.dtype && how.hint) {
    try {
      return python_value_as_operand(py, value, how.hint, how.name);
    } catch (const Error& error) {
      if (error.kind != ErrorKind::Type && error.kind != ErrorKind::Value) throw;
    }
  }
  return python_value_as_operand(py, value, how.dtype, how.name);
}

Operands to_operands(Interpreter& py, const Value& values) {
  Operands operands;
  for (const Value& item : py.collect(values)) operands.push_back(to_operand(py, item));
  return operands;
}

void define_conversion(Interpreter& py, python::Module& module) {
  module.define(py, kConversionFunctions);
}

}  // namespace tracelab::library
