#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/budget.h"
#include "python/vm/frame.h"
#include "python/vm/interpreter.h"
#include "python/vm/meter.h"
#include "python/vm/registry.h"

namespace tracelab::python {

// The stack of frames and the loop that runs it, with the state behind an Interpreter.
//
// A function named `begin_...` may push frames in place of running Python itself. It then returns
// Value::deferred(), and the result goes to the frame that was on top.
class Machine {
 public:
  enum class Exit : std::uint8_t { Returned, Raised, Paused };

  struct Submission {
    std::string text;
    std::uint32_t index;
  };

  Machine(Interpreter& interpreter, InterpreterOptions interpreter_options);

  // Runs until only `floor` frames are left; take_returned() or take_raised() then has the outcome.
  Exit run(std::size_t floor, bool may_pause);
  Value take_returned() { return std::move(returned_); }
  Ref<Exception> take_raised() { return std::move(raised_); }
  [[nodiscard]] bool can_pause() const { return may_pause_; }

  [[nodiscard]] std::size_t depth() const { return frames_.size(); }
  [[nodiscard]] const std::vector<std::unique_ptr<Frame>>& frames() const { return frames_; }
  // The innermost frame of Python code, or null.
  [[nodiscard]] Frame* innermost_code() const;
  [[nodiscard]] bool is_user_running() const;

  // A frame with `size` empty slots. It comes back through pop_frame(), to be used again.
  std::unique_ptr<Frame> new_frame(std::size_t size);
  // Raises RecursionError if there is no room for one more frame.
  void check_depth(const Code* code) const;
  Value begin_frame(std::unique_ptr<Frame> frame);
  Value begin_task(std::unique_ptr<Task> task);
  // Puts `task` under the frames above `depth`, to receive their result.
  void await(std::size_t depth, std::unique_ptr<Task> task);
  std::unique_ptr<Frame> take_frame();
  void pop_frame();
  void drop_frames(std::size_t floor);
  // Hands a finished call's result to its caller.
  void deliver(Value result);
  // Raises in the top frame without a C++ throw. A re-raise adds no line to the traceback.
  void raise(Ref<Exception> exception, bool is_reraise = false);

  // Runs `__del__`, closes abandoned generators and calls back weak references.
  void run_finalizers();

  Interpreter& py;
  InterpreterOptions options;
  Meter meter{options};
  Heap heap{[this] { meter.interrupt(); }};
  Registry registry{py};
  Ref<Dict> modules;
  Ref<Dict> builtins;
  Ref<Dict> main_globals;
  // The built-in exception classes, out of reach of assignments to `builtins`.
  Ref<Dict> exception_classes;
  Type* stop_iteration = nullptr;
  Type* attribute_error = nullptr;
  std::vector<std::pair<const void*, std::unique_ptr<std::shared_ptr<void>>>> states;
  Observer* observer = nullptr;
  std::int64_t recursion_limit = 1000;

  std::map<std::uint32_t, std::string> sources;
  std::optional<Submission> submission;
  std::vector<SkippedLine> skipped_lines;
  std::optional<Uncaught> uncaught;
  Value result;

 private:
  bool run_frames();
  bool pass_safe_point();
  void step_task(Frame& frame);
  void unwind();
  bool catch_in_code(Frame& frame);
  void link(Frame& frame, const Frame* below);

  std::vector<std::unique_ptr<Frame>> frames_;
  std::vector<std::unique_ptr<Frame>> spare_frames_;
  std::size_t floor_ = 0;
  bool may_pause_ = false;
  bool is_finalizing_ = false;
  bool is_reraise_ = false;
  Value returned_;
  Ref<Exception> raised_;
};

// Lets C++ wait for what a `begin_...` function starts. Construct it before calling that.
class Reentry {
 public:
  explicit Reentry(Interpreter& py) : machine_{py.machine()}, floor_{machine_.depth()} {}

  Value finish(Value begun) { return begun.is_deferred() ? run(nullptr) : std::move(begun); }
  // Empty if Python raises `expected`.
  Value finish_unless(const Type& expected, Value begun) {
    return begun.is_deferred() ? run(&expected) : std::move(begun);
  }

 private:
  Value run(const Type* expected);

  DepthGuard guard_;
  Machine& machine_;
  std::size_t floor_;
};

// Says what is to follow a deferred result. Construct it before beginning that work.
// The steps may themselves defer.
class Sequel {
 public:
  using OnResult = std::function<Value(Value result)>;
  using OnException = std::function<Value(Ref<Exception> exception)>;

  explicit Sequel(Interpreter& py) : machine_{py.machine()}, floor_{machine_.depth()} {}

  Value then(OnResult on_result) { return then(std::move(on_result), nullptr, {}); }
  // Without `on_result`, the result is passed on.
  Value then(OnResult on_result, const Type* caught, OnException on_exception);

 private:
  Machine& machine_;
  std::size_t floor_;
};

// Runs the instructions of the top frame until another is on top, or the meter is due.
void execute(Machine& machine, Frame& frame);

}  // namespace tracelab::python
