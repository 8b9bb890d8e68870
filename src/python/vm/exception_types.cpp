// BaseException, the built-in classes below it, and tracebacks.

#include <algorithm>

#include "python/vm/exceptions.h"
#include "python/vm/machine.h"

namespace tracelab::python {
namespace {

// Programs can pass one on, but not walk it: its frames would be the library's too.
class Traceback : public Object {
 public:
  static const TypeSpec kType;

  explicit Traceback(std::vector<TracebackEntry> lines) : entries{std::move(lines)} {}

  std::vector<TracebackEntry> entries;
};

constexpr NativeDef kTracebackMembers[] = {
    {"@property tb_lineno(self)",
     [](Interpreter&, Args args) {
       return Value::integer(args.self<Traceback>().entries.back().span.line);
     }},
};

constinit const TypeSpec Traceback::kType{
    .name = "traceback", .members = kTracebackMembers, .lacks = "tb_frame tb_lasti tb_next"};

std::vector<Value> arguments_after_self(Args args) {
  const std::span<const Value> rest = args.positional().subspan(1);
  return {rest.begin(), rest.end()};
}

Value initialize_exception(Interpreter& py, Args args) {
  if (args.keyword_count() > 0) {
    fail(ErrorKind::Type, py.type_name(args[0]), "() takes no keyword arguments");
  }
  args.self<Exception>().args = py.make_tuple(arguments_after_self(args));
  return Value::none();
}

Value exception_or_none(const Ref<Exception>& exception) {
  return exception ? Value{exception} : Value::none();
}

Ref<Exception> linked_exception(Interpreter& py, const Value& value) {
  if (value.is_none()) return {};
  return py.expect<Exception>(value, "an exception's cause or context");
}

Value set_traceback(Interpreter& py, Args args) {
  std::vector<TracebackEntry>& entries = args.self<Exception>().traceback;
  entries.clear();
  if (!args[1].is_none()) entries = traceback_entries(py, args[1]);
  return args[0];
}

Value add_note(Interpreter& py, Args args) {
  py.expect<Str>(args[1], "note");
  if (py.find_attribute(args[0], "__notes__").empty()) {
    py.set_attribute(args[0], "__notes__", py.make_list());
  }
  return py.call_method(py.get_attribute(args[0], "__notes__"), "append", {args[1]});
}

constexpr NativeDef kExceptionMembers[] = {
    {"__new__(cls, ...)",
     [](Interpreter& py, Args args) -> Value {
       return make_exception(py, args.self<Type>(), arguments_after_self(args));
     }},
    {"__init__(self, ...)", initialize_exception},
    {"with_traceback(self, traceback, /)", set_traceback},
    {"add_note(self, note, /)", add_note},
    {"@property args(self)",
     [](Interpreter&, Args args) -> Value { return args.self<Exception>().args; }},
    {"@setter args(self, value)",
     [](Interpreter& py, Args args) {
       args.self<Exception>().args = py.make_tuple(py.collect(args[1]));
       return Value::none();
     }},
    {"@property __cause__(self)",
     [](Interpreter&, Args args) { return exception_or_none(args.self<Exception>().cause); }},
    {"@setter __cause__(self, value)",
     [](Interpreter& py, Args args) {
       args.self<Exception>().cause = linked_exception(py, args[1]);
       args.self<Exception>().suppress_context = true;
       return Value::none();
     }},
    {"@property __context__(self)",
     [](Interpreter&, Args args) { return exception_or_none(args.self<Exception>().context); }},
    {"@setter __context__(self, value)",
     [](Interpreter& py, Args args) {
       args.self<Exception>().context = linked_exception(py, args[1]);
       return Value::none();
     }},
    {"@property __suppress_context__(self)",
     [](Interpreter&, Args args) {
       return Value::boolean(args.self<Exception>().suppress_context);
     }},
    {"@setter __suppress_context__(self, value)",
     [](Interpreter& py, Args args) {
       args.self<Exception>().suppress_context = py.truth(args[1]);
       return Value::none();
     }},
    {"@property __traceback__(self)",
     [](Interpreter& py, Args args) { return traceback_of(py, args.self<Exception>()); }},
    {"@setter __traceback__(self, value)", set_traceback},
};

Value exception_repr(Interpreter& py, const Value& self) {
  const Ref<Tuple> args = self.cast<Exception>().args;
  const std::string listed = join(args->items, ", ", [&](const Value& v) { return py.repr(v); });
  return py.make_str(concat(py.type_name(self), "(", listed, ")"));
}

Value exception_str(Interpreter& py, const Value& self) {
  const Exception& exception = self.cast<Exception>();
  const Ref<Tuple> args = exception.args;
  const std::vector<Value>& items = args->items;
  if (items.empty()) return py.make_str("");
  if (items.size() == 1) {
    return py.make_str(py.is_a(exception, "KeyError") ? py.repr(items[0]) : py.str(items[0]));
  }
  if (items.size() == 2 && py.is_a(exception, "OSError")) {
    std::string text = concat("[Errno ", py.str(items[0]), "] ", py.str(items[1]));
    for (const auto& [before, name] : {std::pair{": ", "filename"}, {" -> ", "filename2"}}) {
      const Value* path = py.attributes_of(*self.object()).find(name);
      if (path != nullptr && !path->is_none()) text += concat(before, py.repr(Value{*path}));
    }
    return py.make_str(std::move(text));
  }
  return py.make_str(py.str(args));
}

Value first_argument(Interpreter& /*py*/, Args args) { return stop_value(args.self<Exception>()); }

constexpr NativeDef kStopIterationMembers[] = {{"@property value(self)", first_argument}};
constexpr NativeDef kSystemExitMembers[] = {{"@property code(self)", first_argument}};

struct ExceptionFamily {
  const char* base;
  // Separated by spaces.
  const char* classes;
};

constexpr ExceptionFamily kExceptionFamilies[] = {
    {"BaseException", "Exception GeneratorExit KeyboardInterrupt SystemExit"},
    {"Exception",
     "ArithmeticError AssertionError AttributeError BufferError EOFError ImportError LookupError "
     "MemoryError NameError OSError ReferenceError RuntimeError StopAsyncIteration StopIteration "
     "SyntaxError SystemError TypeError ValueError Warning"},
    {"ArithmeticError", "FloatingPointError OverflowError ZeroDivisionError"},
    {"ImportError", "ModuleNotFoundError"},
    {"LookupError", "IndexError KeyError"},
    {"NameError", "UnboundLocalError"},
    {"OSError",
     "BlockingIOError ChildProcessError ProcessLookupError ConnectionError FileExistsError "
     "FileNotFoundError InterruptedError IsADirectoryError "
     "NotADirectoryError PermissionError TimeoutError"},
    {"ConnectionError",
     "BrokenPipeError ConnectionAbortedError ConnectionRefusedError ConnectionResetError"},
    {"RuntimeError", "NotImplementedError RecursionError"},
    {"SyntaxError", "IndentationError"},
    {"IndentationError", "TabError"},
    {"ValueError", "UnicodeError"},
    {"UnicodeError", "UnicodeDecodeError UnicodeEncodeError UnicodeTranslateError"},
    {"Warning",
     "BytesWarning DeprecationWarning EncodingWarning FutureWarning ImportWarning "
     "PendingDeprecationWarning "
     "ResourceWarning RuntimeWarning SyntaxWarning UnicodeWarning UserWarning"},
};

constexpr std::pair<const char*, const char*> kLackingExceptionMembers[] = {
    {"AttributeError", "name obj"},
    {"ImportError", "msg name path"},
    {"NameError", "name"},
    {"OSError", "errno filename filename2 strerror"},
    {"SyntaxError", "end_lineno end_offset filename lineno msg offset text"},
    {"UnicodeError", "encoding end object reason start"},
};

}  // namespace

constinit const TypeSpec Exception::kType{
    .name = "BaseException",
    .flags = TypeFlags::Subclassable | TypeFlags::HasDict,
    .members = kExceptionMembers,
    .repr = exception_repr,
    .str = exception_str,
};

void Exception::visit_references(Visitor& visit) {
  visit(args);
  visit(cause);
  visit(context);
}

Value traceback_of(Interpreter& py, const Exception& exception) {
  return exception.traceback.empty() ? Value::none() : py.make<Traceback>(exception.traceback);
}

const std::vector<TracebackEntry>& traceback_entries(Interpreter& py, const Value& traceback) {
  return py.expect<Traceback>(traceback, "a traceback").entries;
}

void define_exception_classes(Interpreter& py, Module& builtins) {
  Machine& machine = py.machine();
  machine.exception_classes = py.make_dict();
  Dict& classes = *machine.exception_classes;
  classes.set(py.intern("BaseException"), py.type(Exception::kType));
  for (const ExceptionFamily& family : kExceptionFamilies) {
    const std::vector<Ref<Type>> bases{exception_class(py, family.base)};
    for (std::string_view rest = family.classes; !rest.empty();) {
      const std::string_view name = rest.substr(0, rest.find(' '));
      rest.remove_prefix(std::min(name.size() + 1, rest.size()));
      const Ref<Type> type = py.make<Type>(std::string{name}, Exception::kType, bases);
      type->is_native = type->instances_have_dict = true;
      py.attributes_of(*type);
      classes.set(py.intern(name), type);
    }
  }
  for (const std::string_view alias : {"EnvironmentError", "IOError"}) {
    classes.set(py.intern(alias), exception_class(py, "OSError"));
  }
  for (const auto& [name, lacks] : kLackingExceptionMembers) {
    exception_class(py, name).define(py, "__lacks__", py.intern(lacks));
  }
  machine.attribute_error = &exception_class(py, "AttributeError");
  machine.stop_iteration = &exception_class(py, "StopIteration");
  machine.stop_iteration->define(py, kStopIterationMembers);
  exception_class(py, "SystemExit").define(py, kSystemExitMembers);
  py.attributes_of(builtins).update(py, classes);
}

}  // namespace tracelab::python
