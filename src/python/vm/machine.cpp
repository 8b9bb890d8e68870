#include "python/vm/machine.h"

#include <ranges>

#include "python/vm/calls.h"
#include "python/vm/exceptions.h"
#include "python/vm/generator.h"
#include "python/vm/weak_reference.h"

namespace tracelab::python {
namespace {

// Library frames are not the user's to count, but their recursion must end too.
constexpr std::int64_t kFramesForEachOfTheUsers = 50;
constexpr std::size_t kMostSpareFrames = 256;

class SequelTask final : public Task {
 public:
  SequelTask(Sequel::OnResult on_result, const Type* caught, Sequel::OnException on_exception)
      : on_result_{std::move(on_result)}, caught_{caught}, on_exception_{std::move(on_exception)} {}

  Step resume(Interpreter& /*py*/, Value result) override {
    return Step::finish(on_result_ ? on_result_(std::move(result)) : std::move(result));
  }
  [[nodiscard]] bool catches(Interpreter& /*py*/, const Exception& exception) const override {
    return caught_ != nullptr && exception.type().is_subtype_of(*caught_);
  }
  Step recover(Interpreter& /*py*/, Ref<Exception> exception) override {
    return Step::finish(on_exception_(std::move(exception)));
  }

 private:
  Sequel::OnResult on_result_;
  const Type* caught_;
  Sequel::OnException on_exception_;
};

// Gives a variable a value for as long as it lasts.
template <class T>
class Override {
 public:
  Override(T& variable, T value) : variable_{variable}, outer_{std::exchange(variable, value)} {}
  ~Override() { variable_ = outer_; }
  Override(const Override&) = delete;
  Override& operator=(const Override&) = delete;

 private:
  T& variable_;
  T outer_;
};

}  // namespace

Machine::Machine(Interpreter& interpreter, InterpreterOptions interpreter_options)
    : py{interpreter}, options{std::move(interpreter_options)} {}

Machine::Exit Machine::run(std::size_t floor, bool may_pause) {
  const Override own_floor{floor_, floor};
  const Override own_pausing{may_pause_, may_pause};
  try {
    if (!run_frames()) return Exit::Paused;
  } catch (Problem& problem) {
    if (!problem.span.known()) problem.span = py.user_span();
    drop_frames(floor);
    throw;
  } catch (...) {
    drop_frames(floor);
    throw;
  }
  return raised_ ? Exit::Raised : Exit::Returned;
}

// Returns false to pause.
bool Machine::run_frames() {
  while (depth() > floor_) {
    try {
      if (raised_) {
        unwind();
        continue;
      }
      if (meter.is_due() && !pass_safe_point()) return false;
      Frame& frame = *frames_.back();
      if (frame.task) {
        step_task(frame);
      } else {
        execute(*this, frame);
      }
    } catch (...) {
      raise(py.caught());
    }
  }
  return true;
}

bool Machine::pass_safe_point() {
  if (heap.should_collect()) heap.collect();
  run_finalizers();
  meter.settle();
  return !may_pause_ || meter.fuel() > 0;
}

void Machine::run_finalizers() {
  if (is_finalizing_) return;
  const Override finalizing{is_finalizing_, true};
  const auto ignoring_errors = [&](const auto& work) {
    try {
      work();
    } catch (...) {
      const Uncaught ignored = describe(py, *py.caught());
      py.write(Stream::Err, concat("Exception ignored in a finalizer: ", ignored.type_name, ": ",
                                   ignored.message, "\n"));
    }
  };
  for (bool found = true; found;) {
    found = false;
    for (const Value& object : heap.take_finalizable()) {
      found = true;
      ignoring_errors([&] { py.call_special(object, "__del__"); });
    }
    for (const std::uint64_t serial : heap.take_expired()) {
      for (const auto& [callback, reference] : take_weak_callbacks(py, serial)) {
        found = true;
        ignoring_errors([&] { py.call(callback, {reference}); });
      }
    }
  }
}

void Machine::step_task(Frame& frame) {
  const auto position = static_cast<std::ptrdiff_t>(depth() - 1);
  frame.is_waiting = false;
  Value received = frame.top == frame.slots.data() ? Value{} : frame.pop();
  Step step = frame.thrown ? frame.task->recover(py, std::move(frame.thrown))
                           : frame.task->resume(py, std::move(received));
  meter.tick();
  switch (step.kind) {
    case Step::Kind::Pause: return meter.interrupt();
    case Step::Kind::Call:
      frame.is_waiting = true;
      received = begin_call(py, step.value, {step.arguments, step.keywords.get()});
      if (!received.is_deferred()) frame.push(std::move(received));
      return;
    case Step::Kind::Finish:
      if (step.value.is_deferred()) {
        frames_.erase(frames_.begin() + position);
        return;
      }
      pop_frame();
      return deliver(std::move(step.value));
  }
}

void Machine::unwind() {
  while (depth() > floor_) {
    Frame& frame = *frames_.back();
    if (!frame.task) {
      if (catch_in_code(frame)) return;
      if (frame.generator.is_object()) raised_ = leave_generator(py, std::move(raised_));
    } else if (frame.is_waiting) {
      Ref<Exception> exception = take_raised();
      frame.is_waiting = false;
      if (frame.task->catches(py, *exception)) {
        frame.thrown = std::move(exception);
        return;
      }
      raised_ = std::move(exception);
    }
    pop_frame();
  }
}

bool Machine::catch_in_code(Frame& frame) {
  const Instruction& at = frame.current();
  const bool is_iterating = at.op == Op::ForIter || at.op == Op::Send;
  if (is_iterating && raised_->type().is_subtype_of(*stop_iteration)) {
    const Ref<Exception> stop = take_raised();
    if (at.op == Op::Send) frame.push(stop_value(*stop));
    frame.jump(at.operand);
    return true;
  }
  if (!std::exchange(is_reraise_, false) && (frame.is_user() || options.show_library_frames)) {
    raised_->traceback.push_back({frame.code->name->text(), frame.span()});
  }
  if (at.handler == kNoOperand) return false;
  frame.clear_stack();
  frame.push(take_raised());
  frame.jump(at.handler);
  return true;
}

Frame* Machine::innermost_code() const {
  for (const std::unique_ptr<Frame>& frame : std::views::reverse(frames_)) {
    if (!frame->task) return frame.get();
  }
  return nullptr;
}

bool Machine::is_user_running() const {
  const Frame* frame = innermost_code();
  return frame != nullptr && frame->is_user();
}

std::unique_ptr<Frame> Machine::new_frame(std::size_t size) {
  if (spare_frames_.empty()) spare_frames_.push_back(std::make_unique<Frame>());
  std::unique_ptr<Frame> frame = std::move(spare_frames_.back());
  spare_frames_.pop_back();
  if (frame->slots.size() < size) frame->slots.resize(size);
  frame->top = frame->slots.data();
  return frame;
}

void Machine::check_depth(const Code* code) const {
  if (frames_.empty()) return;
  const bool is_user = code != nullptr && !code->context.is_library;
  if ((is_user && frames_.back()->user_depth >= recursion_limit) ||
      std::cmp_greater_equal(depth(), recursion_limit * kFramesForEachOfTheUsers)) {
    throw Error{ErrorKind::Recursion, "maximum recursion depth exceeded",
                "Check that the recursion has a base case that is reached, or write it as a loop."};
  }
  constexpr std::size_t kFramesBetweenChecks = 4096;
  if (depth() % kFramesBetweenChecks == 0) {
    check_allocation(static_cast<std::int64_t>(depth()), 2 * sizeof(Frame));
  }
}

void Machine::link(Frame& frame, const Frame* below) {
  frame.user_frame = below == nullptr ? nullptr : below->user_frame;
  frame.user_depth = below == nullptr ? 0 : below->user_depth;
  if (frame.task || frame.code->context.is_library) return;
  frame.user_frame = &frame;
  ++frame.user_depth;
}

Value Machine::begin_frame(std::unique_ptr<Frame> frame) {
  link(*frame, frames_.empty() ? nullptr : frames_.back().get());
  frames_.push_back(std::move(frame));
  return Value::deferred();
}

Value Machine::begin_task(std::unique_ptr<Task> task) {
  check_depth(nullptr);
  std::unique_ptr<Frame> frame = new_frame(1);
  frame->task = std::move(task);
  return begin_frame(std::move(frame));
}

void Machine::await(std::size_t depth, std::unique_ptr<Task> task) {
  std::unique_ptr<Frame> frame = new_frame(1);
  frame->task = std::move(task);
  frame->is_waiting = true;
  link(*frame, depth == 0 ? nullptr : frames_[depth - 1].get());
  frames_.insert(frames_.begin() + static_cast<std::ptrdiff_t>(depth), std::move(frame));
}

std::unique_ptr<Frame> Machine::take_frame() {
  std::unique_ptr<Frame> frame = std::move(frames_.back());
  frames_.pop_back();
  return frame;
}

void Machine::pop_frame() {
  std::unique_ptr<Frame> frame = take_frame();
  for (Value* slot = frame->slots.data(); slot != frame->top; ++slot) *slot = {};
  if (frame->generator.is_object()) frame->generator.cast<Generator>().is_running = false;
  frame->generator = {};
  frame->handled = {};
  frame->thrown = {};
  frame->task.reset();
  frame->is_waiting = false;
  frame->code = nullptr;
  frame->function = {};
  if (spare_frames_.size() < kMostSpareFrames) spare_frames_.push_back(std::move(frame));
}

void Machine::drop_frames(std::size_t floor) {
  while (depth() > floor) pop_frame();
  raised_ = {};
}

void Machine::deliver(Value value) {
  if (depth() > floor_) {
    frames_.back()->push(std::move(value));
  } else {
    returned_ = std::move(value);
  }
}

void Machine::raise(Ref<Exception> exception, bool is_reraise) {
  raised_ = std::move(exception);
  is_reraise_ = is_reraise;
}

Value Reentry::run(const Type* expected) {
  if (machine_.run(floor_, false) == Machine::Exit::Returned) return machine_.take_returned();
  Ref<Exception> exception = machine_.take_raised();
  if (expected != nullptr && exception->type().is_subtype_of(*expected)) return {};
  throw Raised{std::move(exception)};
}

Value Sequel::then(OnResult on_result, const Type* caught, OnException on_exception) {
  machine_.await(
      floor_, std::make_unique<SequelTask>(std::move(on_result), caught, std::move(on_exception)));
  return Value::deferred();
}

}  // namespace tracelab::python
