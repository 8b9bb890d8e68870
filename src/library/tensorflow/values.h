#pragma once

// How TensorFlow's values pass between C++ and Python.

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "graph/context.h"
#include "python/vm/interpreter.h"

namespace tracelab {
class Runtime;
}

namespace tracelab::library {

using python::Args;
using python::Interpreter;
using python::NativeDef;
using python::Ref;
using python::TypeSpec;
using python::Value;

Runtime& runtime_of(Interpreter& py);

// What `tf.<name>` is.
Value exported(Interpreter& py, std::string_view name);

// A tf.Tensor, eager or symbolic.
Value wrap(Interpreter& py, Operand operand);
// A list of them.
Value wrap_all(Interpreter& py, std::span<const Operand> operands);
// The operand of a tf.Tensor; null for anything else, a variable too.
const Operand* as_operand(const Value& value);

struct Conversion {
  // The dtype that the result must have.
  std::optional<DType> dtype;
  // The dtype that a Python value takes if it can.
  std::optional<DType> hint;
  // For the node, if one is made.
  std::string_view name;
};

// tf.convert_to_tensor. While tracing, it captures an eager tensor.
Operand to_operand(Interpreter& py, const Value& value, const Conversion& how = {});
// The same for each item of a Python iterable.
Operands to_operands(Interpreter& py, const Value& values);

Value wrap(Interpreter& py, DType dtype);
// tf.as_dtype.
DType to_dtype(Interpreter& py, const Value& value);
// Nothing for None.
std::optional<DType> to_optional_dtype(Interpreter& py, const Value& value);

// A tf.TensorShape.
Value wrap_shape(Interpreter& py, PartialShape shape);
// What tf.TensorShape() takes.
PartialShape to_shape(Interpreter& py, const Value& value);

// A tf.TensorSpec. The contents of a handle's spec stay with it.
Value wrap_spec(Interpreter& py, TensorSpec spec, std::string name = {});
// Null for anything but a tf.TensorSpec.
const TensorSpec* as_spec(const Value& value);
// The name of a tf.TensorSpec: empty for None.
const std::string& spec_name(const Value& spec);

// Whether it is an instance of tf.TypeSpec (as a TensorSpec is), and of CompositeTensor.
bool is_type_spec(Interpreter& py, const Value& value);
bool is_composite(Interpreter& py, const Value& value);

// A `name=` argument: empty for None.
std::string_view to_name(Interpreter& py, const Value& value);

}  // namespace tracelab::library
