#include "python/compiler/assembler.h"

#include <algorithm>

#include "base/usage.h"

namespace tracelab::python {
namespace {

constexpr std::int64_t kWorkOfInstruction = 64;

bool is_jump(Op op) { return op >= Op::Jump && op <= Op::Send; }

bool falls_through(Op op) {
  return op != Op::Jump && op != Op::Return && op != Op::Raise && op != Op::Reraise &&
         op != Op::FailAssertion;
}

}  // namespace

StackEffect stack_effect(const Instruction& instruction) {
  const std::int32_t n = instruction.operand;
  switch (instruction.op) {
#define TRACELAB_EFFECT(name, pops, pushes) \
  case Op::name: return {pops, pushes};
    TRACELAB_OPCODES(TRACELAB_EFFECT)  // NOLINT(bugprone-branch-clone)
#undef TRACELAB_EFFECT
  }
  return {};
}

void Assembler::emit(Op op, std::int32_t operand, std::int32_t extra) {
  // A `finally` block is compiled once for each way out, so nested ones double.
  count_work(kWorkOfInstruction);
  code_.instructions.push_back({op, operand, extra, handler.id});
  code_.spans.push_back(span);
}

void Assembler::emit(Op op, Str& name) {
  emit(op, static_cast<std::int32_t>(code_.names.size()));
  code_.names.push_back(&name);
}

std::int32_t Assembler::add_constant(Value constant) {
  code_.constants.push_back(std::move(constant));
  return static_cast<std::int32_t>(code_.constants.size() - 1);
}

Label Assembler::new_label() {
  label_positions_.push_back(kNoOperand);
  return {static_cast<std::int32_t>(label_positions_.size() - 1)};
}

void Assembler::place(Label label) {
  label_positions_[label.id] = static_cast<std::int32_t>(code_.instructions.size());
}

void Assembler::finish() {
  for (Instruction& instruction : code_.instructions) {
    if (is_jump(instruction.op)) instruction.operand = label_positions_[instruction.operand];
    if (instruction.handler != kNoOperand) {
      instruction.handler = label_positions_[instruction.handler];
    }
  }
  code_.stack_size = measure_stack();
}

// Every instruction is first reached from one before it, so one pass in order sees all depths.
std::int32_t Assembler::measure_stack() const {
  constexpr std::int32_t kUnreached = -1;
  std::vector<std::int32_t> depths(code_.instructions.size() + 1, kUnreached);
  depths[0] = 0;
  for (std::size_t at = 0; at < code_.instructions.size(); ++at) {
    if (depths[at] == kUnreached) continue;
    const Instruction& instruction = code_.instructions[at];
    const auto [pops, pushes] = stack_effect(instruction);
    const std::int32_t after = depths[at] - pops + pushes;
    if (falls_through(instruction.op)) depths[at + 1] = after;
    if (is_jump(instruction.op)) {
      depths[instruction.operand] = instruction.op == Op::ForIter ? depths[at] : after;
    }
    if (instruction.handler != kNoOperand) depths[instruction.handler] = 1;
  }
  return std::ranges::max(depths);
}

}  // namespace tracelab::python
