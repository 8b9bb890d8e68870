#pragma once

#include <span>

#include "codegen/dataflow.h"

namespace tracelab::codegen {

// Adds instructions to a dataflow, as the kernels of the same names would compute them. Shapes that
// do not broadcast are an Error.
class Builder {
 public:
  explicit Builder(std::span<Tensor* const> arguments);

  Dataflow& flow() { return flow_; }
  [[nodiscard]] const Instruction& operator[](const Value& x) const {
    return flow_.instructions[x.id];
  }

  [[nodiscard]] Value argument(int index) const { return {index, flow_.instructions[index].shape}; }
  Value constant(const Tensor& tensor);
  Value number(DType dtype, double value);
  Value unary(kernels::Unary op, const Value& x);
  Value binary(kernels::Binary op, const Value& x, Value y);
  Value select(const Value& condition, const Value& if_true, const Value& if_false);
  Value cast(const Value& x, DType dtype);
  // A new value, even if the shape is the same.
  Value broadcast(const Value& x, const Shape& shape);
  Value reduce(kernels::Binary op, const Value& x, Shape shape);

  // Failures count only where this bool holds. Without an id, they always do.
  Value is_taken;

 private:
  Value add(Instruction instruction);
  Value add_elementwise(Instruction instruction);
  Value harmless_operand(kernels::Binary op, const Value& y);

  Dataflow flow_;
};

}  // namespace tracelab::codegen
