#pragma once

// What arrays and scalars hold. Their behaviour is in Python, in classes that derive from these.

#include <cstdint>
#include <utility>
#include <vector>

#include "python/types/numbers.h"
#include "python/vm/interpreter.h"
#include "tensor/tensor.h"

namespace tracelab::library::numpy {

using python::Args;
using python::Interpreter;
using python::NativeDef;
using python::Ref;
using python::TypeSpec;
using python::Value;

// The elements that an array shares with its views.
class Memory : public python::Object {
 public:
  static const TypeSpec kType;

  Memory(Value element_type, Tensor plain, std::vector<Value> boxed = {})
      : dtype{std::move(element_type)}, numbers{std::move(plain)}, objects{std::move(boxed)} {}
  void visit_references(python::Visitor& visit) override;

  [[nodiscard]] std::int64_t size() const { return numbers ? numbers.size() : std::ssize(objects); }

  // An np.dtype.
  Value dtype;
  // May be shared with tensors, so it is copied before a write unless it is unique.
  Tensor numbers;
  // In place of `numbers`, for text and objects.
  std::vector<Value> objects;
};

// The base of np.ndarray. Strides and the offset count elements.
class Strided : public python::Object {
 public:
  static const TypeSpec kType;

  // All of `elements`, in row-major order.
  Strided(Ref<Memory> elements, Shape dims);
  void visit_references(python::Visitor& visit) override;

  // Where in memory each element is: int64, in this array's shape.
  [[nodiscard]] Tensor positions() const;
  // The elements, dense. The array must hold numbers.
  [[nodiscard]] Tensor numbers() const;

  Ref<Memory> memory;
  Shape shape;
  Shape strides;
  std::int64_t offset = 0;
  // The array that owns the memory, or None.
  Value base = Value::none();
  bool is_writeable = true;
};

// The base of the typed scalars, except np.float64.
class Scalar : public python::Object {
 public:
  static const TypeSpec kType;

  explicit Scalar(Tensor element) : value{std::move(element)} {}

  Tensor value;
};

// The base of np.float64, which is a Python float.
class Double : public python::FloatObject {
 public:
  static const TypeSpec kType;
  using FloatObject::FloatObject;
};

// A new np.ndarray over all of `memory`.
Ref<Strided> make_ndarray(Interpreter& py, Ref<Memory> memory, Shape shape);
// One element of a plain tensor, as a typed scalar.
Value make_scalar(Interpreter& py, const Tensor& tensor, std::int64_t index);
// The dense elements of an argument that must be an array of numbers.
Tensor numbers_of(Interpreter& py, const Value& array);
// The dtype of an argument that must be an np.dtype; String stands for all that is held as objects.
DType storage_of(Interpreter& py, const Value& dtype);

}  // namespace tracelab::library::numpy
