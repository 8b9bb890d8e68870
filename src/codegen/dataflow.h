#pragma once

#include <cstdint>
#include <vector>

#include "kernels/rows.h"
#include "tensor/tensor.h"

namespace tracelab::codegen {

// Thrown at whatever generated code cannot do, which the kernels then do.
struct Declined {};

// Longer rows are reduced in blocks, which is left to the kernels.
inline constexpr std::int64_t kLongestReducedRow = 8192;

// An instruction's elements, in any shape of their number.
struct Value {
  int id = -1;
  Shape shape;
};

// One op on tensors whose shapes are known and not empty.
struct Instruction {
  enum class Kind : std::uint8_t {
    Input,
    Constant,
    // The operands of these four broadcast to `shape`. A cast may keep the dtype.
    Unary,
    Binary,
    Select,
    Cast,
    // Folds each run of so many of its operand's elements as leave `size`.
    Reduce,
  };

  Kind kind = Kind::Input;
  DType dtype = DType::Float32;
  Shape shape;
  std::int64_t size = 1;
  std::vector<Value> operands;
  kernels::Unary unary{};
  kernels::Binary binary{};
  Tensor constant;

  [[nodiscard]] bool is_computed() const { return kind > Kind::Constant; }
};

// What some nodes compute from arguments of certain shapes. Instruction i is argument i, for as
// many as there are, and each comes after its operands.
struct Dataflow {
  struct Write {
    int argument = 0;
    Value value;
  };

  std::vector<Instruction> instructions;
  // The last values of the variables that are assigned to.
  std::vector<Write> writes;
  // One bool, if any op could fail: whether one does, which makes all results worthless.
  Value failure;
};

}  // namespace tracelab::codegen
