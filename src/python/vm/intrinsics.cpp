#include <ranges>

#include "python/object/callables.h"
#include "python/vm/evaluation.h"
#include "python/vm/exceptions.h"
#include "python/vm/machine.h"
#include "python/vm/mapping_proxy.h"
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
    if (!std::in_range<std::int32_t>(limit))
      fail(ErrorKind::Overflow, "recursion limit is too large");
    py.machine().recursion_limit = limit;
  }
  return Value::integer(py.machine().recursion_limit);
}

Value list_traceback(Interpreter& py, Args args) {
  std::vector<Value> lines;
  for (const TracebackEntry& entry : std::views::reverse(traceback_entries(py, args[0]))) {
    lines.push_back(py.make_tuple({Value::integer(entry.span.line), py.make_str(entry.function)}));
  }
  return py.make_list(std::move(lines));
}

Value calling_module(Interpreter& py, Args /*args*/) {
  const Ref<Dict> own = py.globals();
  for (const std::unique_ptr<Frame>& frame : std::views::reverse(py.machine().frames())) {
    if (frame->task || &frame->globals() == own.get()) continue;
    if (const Value* name = frame->globals().find("__name__")) return *name;
  }
  return py.intern("__main__");
}

Value run_source(Interpreter& py, Args args) {
  return begin_source(py, py.expect<Str>(args[0], "source").text(),
                      py.expect<Dict>(args[1], "globals"));
}

Value list_user_stack(Interpreter& py, Args /*args*/) {
  std::vector<Value> lines;
  for (const std::unique_ptr<Frame>& frame : py.machine().frames()) {
    if (!frame->is_user()) continue;
    lines.push_back(py.make_tuple({Value::integer(frame->span().line), *frame->code->name}));
  }
  return py.make_list(std::move(lines));
}

Value locate_source(Interpreter& py, Args args) {
  const auto& function = py.expect<Function>(args[0], "function");
  const ast::Node& tree = *syntax_tree(function);
  const ast::Nodes& decorators = tree.list(ast::Field::Decorators);
  const Span start = decorators.empty() ? tree.span : decorators.front()->span;
  if (is_library(function)) return Value::none();
  return py.make_tuple({py.make_str(py.machine().sources[start.source]), Value::integer(start.line),
                        Value::integer(tree.span.end_line)});
}

constexpr NativeDef kIntrinsics[] = {
    {"locate_source(function)", locate_source},
    {"traceback_lines(traceback)", list_traceback},
    {"user_stack()", list_user_stack},
    {"calling_module()", calling_module},
    {"run_source(text, namespace)", run_source},
    {"user_line()", [](Interpreter& py, Args) { return Value::integer(py.user_span().line); }},
    {"is_native_class(cls)",
     [](Interpreter& py, Args args) {
       return Value::boolean(py.expect<Type>(args[0], "cls").is_native);
     }},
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
    .prepare =
        [](Interpreter& py, Module& module) {
          module.define(py, "modules", py.modules());
          module.define(py, "MappingProxyType", py.type(MappingProxy::kType));
        },
};

}  // namespace tracelab::python
