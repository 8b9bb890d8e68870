#pragma once

#include <utility>
#include <vector>

#include "python/vm/task.h"

namespace tracelab::python {

// A built-in that runs through an iterable. A generator runs on the VM's own stack above it, so
// recursion through `sum(...)` or `list(...)` goes as deep as any other, and can pause.
class Consumer : public Task {
 public:
  Consumer(Interpreter& py, const Value& iterable);

  Step resume(Interpreter& py, Value result) final;
  [[nodiscard]] bool catches(Interpreter& py, const Exception& exception) const final;
  Step recover(Interpreter& py, Ref<Exception> exception) final;

 private:
  // Returns whether to go on.
  virtual bool take(Interpreter& py, Value item) = 0;
  virtual Value finish(Interpreter& py) = 0;

  Value iterator_;
  // The bound `__next__`, unless the iterator is native.
  Value next_;
};

// `finish(py, context, list(iterable))`. A native function must return the result at once.
using Collected = Value (*)(Interpreter& py, const Value& context, std::vector<Value> items);
[[nodiscard]] Value begin_collect(Interpreter& py, const Value& iterable, const Value& context,
                                  Collected finish);

}  // namespace tracelab::python
