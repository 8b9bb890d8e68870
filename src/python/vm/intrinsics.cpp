#include "python/object/callables.h"
#include "python/vm/machine.h"
#include "python/vm/modules.h"
#include "python/vm/reflection.h"
#include "python/vm/type_hints.h"

namespace tracelab::python {
namespace {

Value refuse_feature(Interpreter& py, Args args) {
  try {
    unsupported(py.str(args[0]));
  } catch (Halt& halt) {
    if (!args[1].is_none()) halt.fix = py.str(args[1]);
    throw;
  }
}

Value with_fix(Interpreter& py, Args args) {
  py.expect<Exception>(args[0], "exception").fix = py.str(args[1]);
  return args[0];
}

// For an exception that is raised anew in place of another.
Value with_origin(Interpreter& py, Args args) {
  auto& exception = py.expect<Exception>(args[0], "exception");
  const auto& original = py.expect<Exception>(args[1], "original");
  if (exception.fix.empty()) exception.fix = original.fix;
  exception.origin = original.origin;
  exception.traceback = original.traceback;
  return args[0];
}

Value recursion_limit(Interpreter& py, Args args) {
  if (!args[0].empty()) {
    const std::int64_t limit = to_index(py, args[0]);
    if (limit < 1) fail(ErrorKind::Value, "recursion limit must be greater or equal than 1");
    if (!std::in_range<std::int32_t>(limit)) fail(ErrorKind::Overflow, "recursion limit is too large");
    py.machine().recursion_limit = limit;
  }
  return Value::integer(py.machine().recursion_limit);
}

constexpr NativeDef kIntrinsics[] = {
    {"unsupported(feature, fix=None)", refuse_feature},
    {"with_fix(exception, fix)", with_fix},
    {"with_origin(exception, original)", with_origin},
    {"recursion_limit(limit=?)", recursion_limit},
    {"collect_cycles()", [](Interpreter& py, Args) { return Value::count(py.collect_cycles()); }},
    {"handled_exception()",
     [](Interpreter& py, Args) {
       Value exception = py.handled_exception();
       return exception.empty() ? Value::none() : exception;
     }},
    {"is_library(function)",
     [](Interpreter&, Args args) {
       const auto* function = args[0].as<Function>();
       return Value::boolean(function != nullptr && is_library(*function));
     }},
    {"user_globals()",
     [](Interpreter& py, Args) -> Value {
       const Frame* frame = py.machine().frames().back()->user_frame;
       return frame == nullptr ? py.machine().main_globals : frame->function->globals;
     }},
};

constexpr const TypeSpec* kIntrinsicTypes[] = {&GenericAlias::kType, &UnionType::kType};

}  // namespace

constinit const ModuleSpec kIntrinsicsModule{
    .name = "_tracelab",
    .functions = kIntrinsics,
    .types = kIntrinsicTypes,
    .prepare = [](Interpreter& py, Module& module) { module.define(py, "modules", py.modules()); },
};

}  // namespace tracelab::python
