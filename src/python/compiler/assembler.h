#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "python/compiler/code.h"

namespace tracelab::python {

// A place in the code, which may be jumped to before it is known.
struct Label {
  std::int32_t id = kNoOperand;

  explicit operator bool() const { return id != kNoOperand; }
};

// Writes instructions into a Code.
class Assembler {
 public:
  explicit Assembler(Code& code) : code_{code} {}

  void emit(Op op, std::int32_t operand = 0, std::int32_t extra = kNoOperand);
  void emit(Op op, Str& name);
  void jump(Op op, Label target, std::int32_t extra = kNoOperand) { emit(op, target.id, extra); }
  void load(Value constant) { emit(Op::LoadConstant, add_constant(std::move(constant))); }
  std::int32_t add_constant(Value constant);

  Label new_label();
  void place(Label label);
  // A nameless slot.
  std::int32_t new_slot() { return code_.slot_count++; }

  // Resolves the labels and measures the stack.
  void finish();

  // These two go into every instruction that is emitted.
  Span span;
  Label handler;

 private:
  [[nodiscard]] std::int32_t measure_stack() const;

  Code& code_;
  std::vector<std::int32_t> label_positions_;
};

}  // namespace tracelab::python
