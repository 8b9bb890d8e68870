// Python's operators on tensors and variables, with the nodes that TensorFlow makes for them.

#include "library/tensorflow/_values/core.h"
#include "library/tensorflow/variables.h"
#include "ops/elementwise.h"
#include "python/object/special.h"

namespace tracelab::library {
namespace {

using python::Binary;

Value apply_operator_op(Interpreter& py, const OpDef& op, std::initializer_list<Value> inputs,
                        std::string_view name = {}, Attrs attrs = {}) {
  return wrap(py, std::move(apply_to_values(py, op, inputs, std::move(attrs), name)[0]));
}

// A variable's operators are those of its value.
Value read_if_variable(Interpreter& py, const Value& value) {
  return as_variable(value) == nullptr ? value : wrap(py, to_operand(py, value));
}

Value add_tensors(Interpreter& py, const Value& x, const Value& y, std::string_view name) {
  const DType dtype = as_operand(x)->dtype();
  const Value addend =
      as_operand(y) != nullptr ? y : wrap(py, to_operand(py, y, {.hint = dtype, .name = "y"}));
  return apply_operator_op(py, dtype == DType::String ? ops::kAdd : ops::kAddV2, {x, addend}, name);
}

// With a bool on either side, TensorFlow multiplies both as int32, and the result is a bool.
Value multiply_tensors(Interpreter& py, const Value& x, const Value& y, std::string_view name) {
  const Operand* factor = as_operand(y);
  if (as_operand(x)->dtype() != DType::Bool &&
      (factor == nullptr || factor->dtype() != DType::Bool)) {
    return apply_operator_op(py, ops::kMul, {x, y}, name);
  }
  const auto cast = [&](const Value& value, DType dtype) {
    return apply_operator_op(py, ops::kCast, {value}, {}, {{"DstT", dtype}});
  };
  return cast(
      apply_operator_op(py, ops::kMul, {cast(x, DType::Int32), cast(y, DType::Int32)}, name),
      DType::Bool);
}

Value divide_tensors(Interpreter& py, const Value& x, const Value& y, std::string_view name) {
  Operand dividend = to_operand(py, x, {.name = "x"});
  const DType dtype = dividend.dtype();
  Operand divisor = to_operand(py, y, {.hint = dtype, .name = "y"});
  if (divisor.dtype() != dtype) {
    throw Error{ErrorKind::Type,
                concat("`/` needs operands of one dtype, but got ", name_of(dtype), " and ",
                       name_of(divisor.dtype())),
                "TensorFlow never converts dtypes by itself: use tf.cast on one operand."};
  }
  if (!is_numeric(dtype)) fail(ErrorKind::Type, "`/` does not take ", name_of(dtype), " tensors");
  if (is_integer(dtype)) {
    const DType real = size_of(dtype) <= 2 ? DType::Float32 : DType::Float64;
    dividend = ops::cast(dividend, real);
    divisor = ops::cast(divisor, real);
  }
  return wrap(py, apply(ops::kRealDiv, {dividend, divisor}, {}, name));
}

Value combine_bits(Interpreter& py, Binary op, const Value& x, const Value& y,
                   std::string_view name) {
  if (as_operand(x)->dtype() != DType::Bool) {
    const OpDef& bitwise = op == Binary::And  ? ops::kBitwiseAnd
                           : op == Binary::Or ? ops::kBitwiseOr
                                              : ops::kBitwiseXor;
    return apply_operator_op(py, bitwise, {x, y});
  }
  if (op != Binary::Xor) {
    return apply_operator_op(py, op == Binary::And ? ops::kLogicalAnd : ops::kLogicalOr, {x, y},
                             name);
  }
  const Value either = apply_operator_op(py, ops::kLogicalOr, {x, y});
  const Value both = apply_operator_op(py, ops::kLogicalAnd, {x, y});
  return apply_operator_op(py, ops::kLogicalAnd,
                           {either, apply_operator_op(py, ops::kLogicalNot, {both})}, name);
}

Value multiply_matrices(Interpreter& py, const Value& x, const Value& y, std::string_view name) {
  const Value arguments[] = {x, y, name.empty() ? Value::none() : py.make_str(std::string{name})};
  const Ref<python::Tuple> keywords = py.make_tuple({py.intern("name")});
  return py.call(exported(py, "matmul"), {arguments, keywords.get()});
}

// `x` is a tensor.
Value apply_binary_operator(Interpreter& py, Binary op, const Value& x, const Value& y,
                            std::string_view name) {
  switch (op) {
    case Binary::Add: return add_tensors(py, x, y, name);
    case Binary::Subtract: return apply_operator_op(py, ops::kSub, {x, y}, name);
    case Binary::Multiply: return multiply_tensors(py, x, y, name);
    case Binary::MatrixMultiply: return multiply_matrices(py, x, y, name);
    case Binary::TrueDivide: return divide_tensors(py, x, y, name);
    case Binary::FloorDivide: return apply_operator_op(py, ops::kFloorDiv, {x, y}, name);
    case Binary::Modulo: return apply_operator_op(py, ops::kFloorMod, {x, y}, name);
    case Binary::Power: return apply_operator_op(py, ops::kPow, {x, y}, name);
    default: return combine_bits(py, op, x, y, name);
  }
}

// "add", "truediv": the special method's name, which is also the node's.
std::string_view operator_scope_name(Binary op) {
  const std::string_view method = special_name(special_for(python::Special::Add, op));
  return method.substr(2, method.size() - 4);
}

// An object that cannot become a tensor may still know how to combine itself with one.
Value try_reflected_operator(Interpreter& py, Binary op, const Value& x, const Value& y) {
  if (py.type_of(y).is_native) return {};
  const Value result =
      py.call_special(y, special_name(special_for(python::Special::RAdd, op)), {x});
  return result.is_not_implemented() ? Value{} : result;
}

}  // namespace

Value tensor_unary(Interpreter& py, python::Unary op, const Value& self) {
  using enum python::Unary;
  if (op == Positive) return Value::not_implemented();
  const Value x = read_if_variable(py, self);
  const OpDef& invert = as_operand(x)->dtype() == DType::Bool ? ops::kLogicalNot : ops::kInvert;
  return apply_operator_op(py,
                           op == Negative   ? ops::kNeg
                           : op == Absolute ? ops::kAbs
                                            : invert,
                           {x});
}

Value tensor_binary(Interpreter& py, Binary op, const Value& left, const Value& right) {
  if (op == Binary::LeftShift || op == Binary::RightShift || op == Binary::DivMod) {
    return Value::not_implemented();
  }
  const bool is_reflected = !tensor_dtype(left);
  const Value own = read_if_variable(py, is_reflected ? right : left);
  const GraphNameScope scope{py, operator_scope_name(op)};
  if (is_reflected) {
    const Value x = wrap(py, to_operand(py, left, {.dtype = tensor_dtype(own), .name = "x"}));
    return apply_binary_operator(py, op, x, own, scope.name());
  }
  try {
    return apply_binary_operator(py, op, own, right, scope.name());
  } catch (const Error& error) {
    if (error.kind != ErrorKind::Type && error.kind != ErrorKind::Value) throw;
    Value result = try_reflected_operator(py, op, own, right);
    if (result.empty()) throw;
    return result;
  }
}

Value tensor_compare(Interpreter& py, python::Comparison op, const Value& self,
                     const Value& other) {
  using enum python::Comparison;
  if (op == Equal || op == NotEqual) {
    if (other.is_none() && as_operand(self) != nullptr) return Value::boolean(op == NotEqual);
    return apply_operator_op(py, op == Equal ? ops::kEqual : ops::kNotEqual, {self, other}, {},
                             {{"incompatible_shape_error", false}});
  }
  const OpDef& order = op == Less        ? ops::kLess
                       : op == LessEqual ? ops::kLessEqual
                       : op == Greater   ? ops::kGreater
                                         : ops::kGreaterEqual;
  return apply_operator_op(py, order, {read_if_variable(py, self), other});
}

Value tensor_item(Interpreter& py, const Value& self, const Value& key) {
  const Value get_item = exported(py, "__operators__.getitem");
  if (as_variable(self) == nullptr) return py.tail_call(get_item, {self, key});
  return py.tail_call(get_item, {read_if_variable(py, self), key, self});
}

}  // namespace tracelab::library
