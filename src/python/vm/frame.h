#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "python/compiler/code.h"
#include "python/object/function.h"
#include "python/vm/task.h"

namespace tracelab::python {

// One running call: of Python code, or of a Task. Frames live on the heap, so a run can pause and a
// generator can keep its own.
struct Frame {
  void push(Value value) { std::construct_at(top++, std::move(value)); }
  Value pop() { return std::move(*--top); }
  // Counted from the top, which is 1.
  Value& peek(std::int32_t depth = 1) const { return top[-depth]; }
  [[nodiscard]] std::span<Value> last(std::int32_t count) const { return {top - count, top}; }
  void drop(std::int32_t count) {
    for (; count > 0; --count) pop();
  }
  void clear_stack() { drop(static_cast<std::int32_t>(top - slots.data()) - code->slot_count); }

  void jump(std::int32_t target) { next = &code->instructions[target]; }
  [[nodiscard]] bool has_started() const { return next != code->instructions.data(); }
  // The instruction that is running.
  [[nodiscard]] const Instruction& current() const { return has_started() ? next[-1] : *next; }
  [[nodiscard]] Span span() const { return code->spans[&current() - code->instructions.data()]; }
  [[nodiscard]] bool is_user() const { return user_frame == this; }
  [[nodiscard]] Dict& globals() const { return *function->globals; }

  // Null for a task.
  const Code* code = nullptr;
  const Instruction* next = nullptr;
  // The code's slots, then its stack. From `top` on, all are empty.
  std::vector<Value> slots;
  Value* top = nullptr;
  Ref<Function> function;
  // The generator that this frame belongs to, while it runs.
  Value generator;
  // What the innermost `except` of this frame is handling.
  Ref<Exception> handled;
  // To be raised when the frame next runs.
  Ref<Exception> thrown;

  std::unique_ptr<Task> task;
  // Whether the task has asked for a call, and so may catch what is raised.
  bool is_waiting = false;

  // The innermost frame of the user's code, here or below, and how many such frames there are.
  const Frame* user_frame = nullptr;
  std::int32_t user_depth = 0;
};

}  // namespace tracelab::python
