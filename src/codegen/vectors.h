#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

#include "base/small_vector.h"
#include "codegen/assembler.h"
#include "tensor/tensor.h"

namespace tracelab::codegen {

// What one instruction does to each lane. Comparisons give all ones or all zeros.
enum class Lanewise : std::uint8_t {
  Add,
  Subtract,
  Multiply,
  Divide,
  Negate,
  Abs,
  Sqrt,
  Floor,
  Ceil,
  Truncate,
  Nearest,
  // y < x ? y : x, and x < y ? y : x.
  Lower,
  Higher,
  Equal,
  NotEqual,
  Less,
  LessEqual,
  And,
  AndNot,
  Or,
  Xor,
  Not,
  ShiftLeft,
  ShiftRight,
  ShiftRightUnsigned,
  MultiplyAdd,
  // The origins of terms that are no one instruction.
  Flush,
  Other,
};

class NoTinyFactors;
class Stages;
class Vectors;

// Elements that generated code holds in locals: some groups of four, or one that stands for all.
// A group takes one local, or two if its elements have 64 bits. A bool takes 32, all alike.
struct Term {
  static constexpr int kGroup = 4;
  static constexpr int kAnyMagnitude = -100'000;

  Vectors* vectors = nullptr;
  DType dtype = DType::Float32;
  bool is_uniform = false;
  SmallVector<Local, 8> locals;
  Lanewise origin = Lanewise::Other;
  const Term* x = nullptr;
  const Term* y = nullptr;
  // Its value, if it is a constant. That of an integer may be rounded.
  std::optional<double> constant;
  // Each float is zero, NaN, or at least 2 to this power in magnitude.
  mutable int least_exponent = kAnyMagnitude;

  [[nodiscard]] bool is_wide() const { return size_of(dtype) == 8; }
  [[nodiscard]] int locals_of_group() const { return is_wide() ? 2 : 1; }
  [[nodiscard]] int groups() const {
    return is_uniform ? 0 : static_cast<int>(locals.size()) / locals_of_group();
  }
  [[nodiscard]] Local local(int index) const { return locals[is_uniform ? 0 : index]; }
};

// Writes vector arithmetic. Each operation is written for all the groups of its operands before
// the next, which gives the processor independent work to overlap.
class Vectors {
 public:
  explicit Vectors(bool rounds_once) : rounds_once_{rounds_once} {}

  Assembler& code() { return code_; }
  // Whether the host's MultiplyAdd may be used.
  [[nodiscard]] bool rounds_once() const { return rounds_once_; }

  // With locals that are still to be set. No groups make it uniform.
  Term* add_term(DType dtype, int groups);
  const Term* constant(const Tensor& scalar);
  const Term* constant(DType dtype, double value);
  // Lanes of the width of `dtype`, with these bits.
  const Term* bits(DType dtype, std::uint64_t pattern);
  void assign(const Term* variable, const Term* value);

  const Term* apply(Lanewise operation, const Term* x, const Term* y = nullptr,
                    const Term* z = nullptr);
  const Term* shift(Lanewise direction, const Term* x, int distance);
  // The mask may have lanes of either width.
  const Term* select(const Term* mask, const Term* if_set, const Term* if_clear);

  // The same bits, in a dtype of the same width.
  Term* reinterpreted(const Term* x, DType dtype);
  const Term* groups_of(const Term* x, int first, int count);
  // One element, made uniform.
  const Term* element(const Term* x, int index);
  // Applies `widen` to the two low lanes, and to the two high ones.
  const Term* widened(const Term* x, DType dtype, Simd widen);
  // Joins the two low lanes that `narrow` gives of each local; without it, the low half of each
  // lane.
  const Term* narrowed(const Term* x, DType dtype, std::optional<Simd> narrow = {});

  // Locals that are added after `mark()` are used again after `release(mark)`.
  [[nodiscard]] std::size_t mark() const { return locals_in_use_; }
  void release(std::size_t mark) { locals_in_use_ = mark; }

  // The bet that flushes go by, if there is one.
  NoTinyFactors* bet = nullptr;
  // What may cut the code before each operation, if anything.
  Stages* stages = nullptr;

 private:
  const Term* widened_mask(const Term* mask);

  Assembler code_;
  bool rounds_once_;
  std::deque<Term> terms_;
  std::vector<Local> locals_;
  std::size_t locals_in_use_ = 0;
};

// Whether this host has a MultiplyAdd, and rounds it once.
bool host_rounds_once();

}  // namespace tracelab::codegen
