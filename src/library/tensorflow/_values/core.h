#pragma once

// What the files of `tensorflow._core` share. Its Python face is in _core.pyi.

#include <optional>
#include <span>
#include <string_view>

#include "library/tensorflow/values.h"

namespace tracelab::library {

extern const python::ModuleSpec kCoreModule;

// For Library::make_exception.
Value make_tensorflow_exception(Interpreter& py, const Error& error);

// Each file adds its own part of the module.
void define_dtypes(Interpreter& py, python::Module& module);
void define_shapes(Interpreter& py, python::Module& module);
void define_specs(Interpreter& py, python::Module& module);
void define_tensors(Interpreter& py, python::Module& module);
void define_variables(Interpreter& py, python::Module& module);
void define_conversion(Interpreter& py, python::Module& module);
void define_raw_ops(Interpreter& py, python::Module& module);
void define_scopes(Interpreter& py, python::Module& module);
void define_exports(Interpreter& py, python::Module& module);

// Null for anything but a tf.TensorShape.
const PartialShape* as_shape(const Value& value);

// The dtype of a tensor or variable.
std::optional<DType> tensor_dtype(const Value& value);

// The value of tf.constant(value, dtype): of a number, a string, a NumPy value or nested sequences.
// TensorFlow has one such conversion for eager code and another for graphs, and they differ.
Tensor to_literal(Interpreter& py, const Value& value, std::optional<DType> dtype);

// Applies an op to Python values, one for each of its input arguments, as `raw` does.
Operands apply_to_values(Interpreter& py, const OpDef& op, std::span<const Value> inputs,
                         Attrs attrs = {}, std::string_view name = {});
// What an op without outputs returns: the newest Operation while tracing, else None.
Value last_operation(Interpreter& py);

// The slots that tensors and variables share.
inline constexpr const char* kTensorOperators =
    "neg invert abs add radd sub rsub mul rmul matmul rmatmul truediv rtruediv floordiv rfloordiv "
    "mod rmod pow rpow and rand or ror xor rxor";
Value tensor_unary(Interpreter& py, python::Unary op, const Value& self);
Value tensor_binary(Interpreter& py, python::Binary op, const Value& left, const Value& right);
Value tensor_compare(Interpreter& py, python::Comparison op, const Value& self, const Value& other);
Value tensor_item(Interpreter& py, const Value& self, const Value& key);

// A name scope that exists only while tracing, like those of TensorFlow's own functions.
class GraphNameScope {
 public:
  GraphNameScope(Interpreter& py, std::string_view name);
  // Empty when ops run eagerly.
  [[nodiscard]] std::string_view name() const {
    return scope_ ? std::string_view{scope_->name()} : std::string_view{};
  }

 private:
  std::optional<NameScope> scope_;
};

}  // namespace tracelab::library
