#include "python/vm/generator.h"

#include "python/vm/calls.h"
#include "python/vm/exceptions.h"
#include "python/vm/machine.h"
#include "python/vm/object_type.h"

namespace tracelab::python {
namespace {

Value send_to_generator(Interpreter& py, Args args) {
  Value yielded = args.self<Generator>().begin_send(py, args.size() > 1 ? args[1] : Value::none());
  if (yielded.empty()) py.raise("StopIteration", {});
  return yielded;
}

Value throw_into_generator(Interpreter& py, Args args) {
  const Value& value = args[2];
  const Value thrown = value.is_none()         ? args[1]
                       : value.as<Exception>() ? value
                                               : py.call(args[1], {value});
  return args.self<Generator>().begin_throw(py, to_exception(py, thrown));
}

Value close_generator(Interpreter& py, Args args) { return args.self<Generator>().begin_close(py); }

constexpr NativeDef kGeneratorMembers[] = {
    {"__next__(self)", send_to_generator},
    {"send(self, value, /)", send_to_generator},
    {"throw(self, type, value=None, traceback=None, /)", throw_into_generator},
    {"close(self)", close_generator},
    {"__del__(self)", close_generator},
    {"@property __name__(self)",
     [](Interpreter&, Args args) -> Value { return args.self<Generator>().name; }},
    {"@property __qualname__(self)",
     [](Interpreter&, Args args) -> Value { return args.self<Generator>().qualified_name; }},
    {"@property gi_running(self)",
     [](Interpreter&, Args args) { return Value::boolean(args.self<Generator>().is_running); }},
};

}  // namespace

constinit const TypeSpec Generator::kType{
    .name = "generator",
    .members = kGeneratorMembers,
    .lacks = "gi_code gi_frame gi_suspended gi_yieldfrom",
    .repr = [](Interpreter& py, const Value& self) -> Value {
      const auto& generator = self.cast<Generator>();
      return py.make_str(concat("<generator object ", generator.qualified_name->text(), " at ",
                                address_of(generator), ">"));
    },
    .iter = [](Interpreter&, const Value& self) { return self; },
};

Generator::Generator(std::unique_ptr<Frame> suspended)
    : frame{std::move(suspended)},
      name{frame->function->name},
      qualified_name{frame->function->qualified_name} {}

void Generator::check_can_resume(Interpreter& py) const {
  if (is_running) fail(ErrorKind::Value, "generator already executing");
  if (frame) py.machine().check_depth(frame->code);
}

Value Generator::begin_resume(Interpreter& py) {
  is_running = true;
  frame->generator = *this;
  return py.machine().begin_frame(std::move(frame));
}

Value Generator::begin_send(Interpreter& py, Value sent) {
  check_can_resume(py);
  if (!frame) return {};
  if (frame->has_started()) {
    frame->push(std::move(sent));
  } else if (!sent.is_none()) {
    fail(ErrorKind::Type, "can't send non-None value to a just-started generator");
  }
  return begin_resume(py);
}

Value Generator::begin_throw(Interpreter& py, Ref<Exception> exception) {
  check_can_resume(py);
  if (!frame || !frame->has_started()) {
    frame.reset();
    throw Raised{std::move(exception)};
  }
  if (frame->handled && !frame->handled.is(exception)) exception->context = frame->handled;
  frame->thrown = std::move(exception);
  return begin_resume(py);
}

Value Generator::begin_close(Interpreter& py) {
  check_can_resume(py);
  if (!needs_finalizer()) {
    frame.reset();
    return Value::none();
  }
  Sequel sequel{py};
  begin_throw(py, make_exception(py, exception_class(py, "GeneratorExit"), {}));
  return sequel.then(
      [](const Value&) -> Value { fail(ErrorKind::Runtime, "generator ignored GeneratorExit"); },
      &py.type(Exception::kType),
      [&py](Ref<Exception> exception) {
        if (py.is_a(*exception, "GeneratorExit") || py.is_a(*exception, "StopIteration")) {
          return Value::none();
        }
        throw Raised{std::move(exception)};
      });
}

void Generator::visit_references(Visitor& visit) {
  if (!frame) return;
  visit.each(frame->slots);
  visit(frame->function);
  visit(frame->handled);
}

bool Generator::needs_finalizer() const {
  if (!frame || !frame->has_started()) return false;
  return frame->current().handler != kNoOperand || frame->current().extra != kNoOperand;
}

Value begin_delegated_throw(Interpreter& py, const Value& iterator,
                            const Ref<Exception>& exception) {
  const bool is_closing = py.is_a(*exception, "GeneratorExit");
  const Value method = py.find_attribute(iterator, is_closing ? "close" : "throw");
  const Value& thrown = exception;
  if (!method.empty() && !is_closing) return begin_call(py, method, {{&thrown, 1}});
  if (!method.empty()) py.call(method);
  throw Raised{exception};
}

Ref<Exception> leave_generator(Interpreter& py, Ref<Exception> exception) {
  if (!exception->type().is_subtype_of(*py.machine().stop_iteration)) return exception;
  Ref<Exception> error = make_exception(py, exception_class(py, "RuntimeError"),
                                        {py.make_str("generator raised StopIteration")});
  error->cause = error->context = exception;
  error->suppress_context = true;
  error->traceback = exception->traceback;
  return error;
}

}  // namespace tracelab::python
