#include "codegen/builder.h"

#include <utility>

#include "kernels/broadcast_reader.h"

namespace tracelab::codegen {
namespace {

using kernels::Binary;
using kernels::Unary;
using Kind = Instruction::Kind;

bool can_fail_on_integers(Binary op) { return op >= Binary::FloorDivide && op <= Binary::Power; }

}  // namespace

Builder::Builder(std::span<Tensor* const> arguments) {
  for (const Tensor* argument : arguments) {
    add({.kind = Kind::Input, .dtype = argument->dtype(), .shape = argument->shape()});
  }
}

Value Builder::add(Instruction instruction) {
  instruction.size = element_count(instruction.shape);
  if (instruction.is_computed() && instruction.size == 0) throw Declined{};
  flow_.instructions.push_back(std::move(instruction));
  return argument(static_cast<int>(flow_.instructions.size()) - 1);
}

Value Builder::add_elementwise(Instruction instruction) {
  for (const Value& operand : instruction.operands) {
    instruction.shape = kernels::broadcast_dims(instruction.shape, operand.shape);
  }
  return add(std::move(instruction));
}

Value Builder::constant(const Tensor& tensor) {
  return add({.kind = Kind::Constant,
              .dtype = tensor.dtype(),
              .shape = tensor.shape(),
              .constant = tensor});
}

Value Builder::number(DType dtype, double value) {
  return constant(Tensor::full(dtype, {}, value));
}

Value Builder::unary(Unary op, const Value& x) {
  const DType dtype = (*this)[x].dtype;
  if (unary_row(op, dtype) == nullptr) throw Declined{};
  return add_elementwise({.kind = Kind::Unary,
                          .dtype = gives_bool(op) ? DType::Bool : dtype,
                          .operands = {x},
                          .unary = op});
}

Value Builder::binary(Binary op, const Value& x, Value y) {
  const DType dtype = (*this)[x].dtype;
  if (binary_row(op, dtype) == nullptr || (*this)[y].dtype != dtype) throw Declined{};
  if (!is_float(dtype) && can_fail_on_integers(op)) y = harmless_operand(op, y);
  return add_elementwise({.kind = Kind::Binary,
                          .dtype = gives_bool(op) ? DType::Bool : dtype,
                          .operands = {x, y},
                          .binary = op});
}

// Generated code raises nothing. It notes the failure, and the kernels then meet it themselves.
Value Builder::harmless_operand(Binary op, const Value& y) {
  const DType dtype = (*this)[y].dtype;
  const Tensor& known = (*this)[y].constant;
  if (known && known.size() == 1 && known.integer_at(0) > 0) return y;
  const Value is_bad =
      binary(op == Binary::Power ? Binary::Less : Binary::Equal, y, number(dtype, 0));
  Value fails = reduce(Binary::Or, is_bad, {});
  if (is_taken.id >= 0) fails = binary(Binary::And, fails, is_taken);
  flow_.failure = flow_.failure.id < 0 ? fails : binary(Binary::Or, flow_.failure, fails);
  return select(is_bad, number(dtype, 1), y);
}

Value Builder::select(const Value& condition, const Value& if_true, const Value& if_false) {
  return add_elementwise({.kind = Kind::Select,
                          .dtype = (*this)[if_true].dtype,
                          .operands = {condition, if_true, if_false}});
}

Value Builder::cast(const Value& x, DType dtype) {
  if ((*this)[x].dtype == dtype) return x;
  return add_elementwise({.kind = Kind::Cast, .dtype = dtype, .operands = {x}});
}

Value Builder::broadcast(const Value& x, const Shape& shape) {
  const DType dtype = (*this)[x].dtype;
  const bool has_lanes = dtype == DType::Bool || (is_numeric(dtype) && size_of(dtype) >= 4);
  Value result =
      add_elementwise({.kind = Kind::Cast, .dtype = dtype, .shape = shape, .operands = {x}});
  if (!has_lanes || result.shape != shape) throw Declined{};
  return result;
}

Value Builder::reduce(Binary op, const Value& x, Shape shape) {
  const std::int64_t size = (*this)[x].size;
  const std::int64_t rows = element_count(shape);
  if (size == 0 || size > rows * kLongestReducedRow) throw Declined{};
  if (size == rows) return {x.id, std::move(shape)};
  return add({.kind = Kind::Reduce,
              .dtype = (*this)[x].dtype,
              .shape = std::move(shape),
              .operands = {x},
              .binary = op});
}

}  // namespace tracelab::codegen
