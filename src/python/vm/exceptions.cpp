#include "python/vm/exceptions.h"

#include <algorithm>
#include <new>
#include <ranges>

#include "base/usage.h"
#include "python/vm/machine.h"

namespace tracelab::python {
namespace {

Ref<Exception> from_error(Interpreter& py, const Error& error) {
  const Value* builtin = py.machine().exception_classes->find(class_name(error.kind));
  const auto make_foreign = py.machine().options.library.make_exception;
  Ref<Exception> exception;
  if (builtin == nullptr && make_foreign != nullptr) {
    exception = to_exception(py, make_foreign(py, error));
  } else {
    Type& type = builtin == nullptr ? exception_class(py, "RuntimeError") : builtin->cast<Type>();
    exception = make_exception(py, type, {py.make_str(error.message)});
  }
  exception->fix = error.fix;
  exception->origin = error.span;
  chain_context(py, *exception);
  return exception;
}

}  // namespace

Type& exception_class(Interpreter& py, std::string_view name) {
  const Value* found = py.machine().exception_classes->find(name);
  if (found == nullptr) unsupported("the exception class `", name, "`");
  return found->cast<Type>();
}

Ref<Exception> make_exception(Interpreter& py, Type& type, std::vector<Value> arguments) {
  Ref<Exception> exception = py.make_as<Exception>(type);
  exception->args = py.make_tuple(std::move(arguments));
  return exception;
}

Ref<Exception> to_exception(Interpreter& py, const Value& value) {
  const auto* type = value.as<Type>();
  const Value instance = type && type->is_subtype_of(Exception::kType) ? py.call(value) : value;
  if (auto* exception = instance.as<Exception>()) return *exception;
  fail(ErrorKind::Type, "exceptions must derive from BaseException");
}

void chain_context(Interpreter& py, Exception& exception) {
  const Ref<Exception> handled = py.handled_exception();
  if (!handled || handled.get() == &exception) return;
  // The chain must not come back to `exception`. A program may have closed it in a ring already.
  constexpr int kLongestChain = 1000;
  Exception* link = handled.get();
  for (int count = 0; link != nullptr && count < kLongestChain; ++count) {
    if (link->context.get() == &exception) link->context = {};
    link = link->context.get();
  }
  exception.context = handled;
}

bool exception_matches(const Exception& exception, const Value& classes) {
  const auto* tuple = classes.as<Tuple>();
  bool matches = false;
  for (const Value& item : tuple ? std::span<const Value>{tuple->items} : std::span{&classes, 1}) {
    const auto* type = item.as<Type>();
    if (type == nullptr || !type->is_subtype_of(Exception::kType)) {
      fail(ErrorKind::Type,
           "catching classes that do not inherit from BaseException is not allowed");
    }
    matches |= exception.type().is_subtype_of(*type);
  }
  return matches;
}

Value stop_value(const Exception& stop) {
  return stop.args->items.empty() ? Value::none() : stop.args->items[0];
}

Uncaught describe(Interpreter& py, Exception& exception) {
  Uncaught described{.type_name = exception.type().name,
                     .fix = exception.fix,
                     .span = exception.origin,
                     .frames = {exception.traceback.rbegin(), exception.traceback.rend()}};
  if (!described.span.known() && !described.frames.empty()) {
    described.span = described.frames.back().span;
  }
  try {
    described.message = py.str(exception);
  } catch (...) {
    py.caught();
    described.message = "<exception str() failed>";
  }
  return described;
}

void Interpreter::raise(const Value& exception) {
  Ref<Exception> instance = to_exception(*this, exception);
  chain_context(*this, *instance);
  throw Raised{std::move(instance)};
}

void Interpreter::raise(std::string_view class_name, std::initializer_list<Value> arguments) {
  raise(make_exception(*this, exception_class(*this, class_name), arguments));
}

Ref<Exception> Interpreter::caught() {
  try {
    throw;
  } catch (const Raised& raised) {
    return raised.exception;
  } catch (const Error& error) {
    return from_error(*this, error);
  } catch (const std::bad_alloc&) {
    throw out_of_memory();
  }
}

bool Interpreter::is_a(const Exception& exception, std::string_view class_name) {
  return exception.type().is_subtype_of(exception_class(*this, class_name));
}

Ref<Exception> Interpreter::handled_exception() const {
  for (const std::unique_ptr<Frame>& frame : std::views::reverse(machine_->frames())) {
    if (frame->handled) return frame->handled;
  }
  return {};
}

}  // namespace tracelab::python
