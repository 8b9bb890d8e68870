#pragma once

#include <memory>

#include "python/vm/frame.h"

namespace tracelab::python {

class Generator : public Object {
 public:
  static const TypeSpec kType;

  explicit Generator(std::unique_ptr<Frame> suspended);

  // Empty if the generator had already finished.
  Value begin_send(Interpreter& py, Value sent);
  Value begin_throw(Interpreter& py, Ref<Exception> exception);
  Value begin_close(Interpreter& py);

  void visit_references(Visitor& visit) override;
  // It is suspended inside a `try` or `with`, or in another generator that may be.
  [[nodiscard]] bool needs_finalizer() const override;

  // Null while it runs, and once it has finished.
  std::unique_ptr<Frame> frame;
  bool is_running = false;
  Ref<Str> name;
  Ref<Str> qualified_name;

 private:
  void check_can_resume(Interpreter& py) const;
  Value begin_resume(Interpreter& py);
};

// Passes what was thrown into a `yield from` on to its iterator.
Value begin_delegated_throw(Interpreter& py, const Value& iterator,
                            const Ref<Exception>& exception);

// The exception that a generator's caller sees: StopIteration must not pass for a normal end.
Ref<Exception> leave_generator(Interpreter& py, Ref<Exception> exception);

}  // namespace tracelab::python
