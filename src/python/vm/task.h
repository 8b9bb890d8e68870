#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "python/object/exception.h"

namespace tracelab::python {

// What a task asks of the VM when it hands control back.
struct Step {
  enum class Kind : std::uint8_t { Finish, Pause, Call };

  static Step finish(Value result) { return {Kind::Finish, std::move(result), {}, {}}; }
  // To be resumed later, with an empty value. Use it when Interpreter::fuel() has run out.
  static Step pause() { return {Kind::Pause, {}, {}, {}}; }
  // To be resumed with the result. `keywords` names the last arguments.
  static Step call(Value callable, std::vector<Value> arguments = {}, Ref<Tuple> keywords = {}) {
    return {Kind::Call, std::move(callable), std::move(arguments), std::move(keywords)};
  }

  Kind kind;
  Value value;
  std::vector<Value> arguments;
  Ref<Tuple> keywords;
};

// Native work that can pause and call Python without holding the C++ stack: it is a frame of the
// VM. A Halt only destroys it, so clean-up belongs in the destructor.
class Task {
 public:
  Task() = default;
  Task(const Task&) = delete;
  Task& operator=(const Task&) = delete;
  virtual ~Task() = default;

  // `result` is that of the call asked for; empty at the start and after a pause. May throw.
  virtual Step resume(Interpreter& py, Value result) = 0;
  // Whether recover() is to be told when the call asked for raises `exception`.
  [[nodiscard]] virtual bool catches(Interpreter& /*py*/, const Exception& /*exception*/) const {
    return false;
  }
  virtual Step recover(Interpreter& /*py*/, Ref<Exception> exception) {
    throw Raised{std::move(exception)};
  }
};

}  // namespace tracelab::python
