#include "python/builtins/printing.h"

#include "python/vm/interpreter.h"

namespace tracelab::python {
namespace {

Value write_to_stream(Interpreter& py, Args args) {
  const auto& text = py.expect<Str>(args[1], "write() argument");
  py.write(args.self<OutputStream>().stream, text.text());
  return Value::integer(text.length());
}

constexpr NativeDef kOutputStreamMembers[] = {
    {"write(self, text, /)", write_to_stream},
    {"flush(self)", [](Interpreter&, Args) { return Value::none(); }},
    {"isatty(self)", [](Interpreter&, Args) { return Value::boolean(false); }},
    {"@property encoding(self)", [](Interpreter& py, Args) -> Value { return py.intern("utf-8"); }},
    {"@property name(self)",
     [](Interpreter& py, Args args) -> Value {
       return py.intern(args.self<OutputStream>().stream == Stream::Out ? "<stdout>" : "<stderr>");
     }},
};

// A program may have replaced `sys.stdout`, but only if `sys` has been imported.
Value standard_output(Interpreter& py) {
  const Value* sys = py.modules().find("sys");
  if (sys == nullptr) return py.make<OutputStream>(Stream::Out);
  return py.get_attribute(Value{*sys}, "stdout");
}

}  // namespace

Value print_objects(Interpreter& py, Args args) {
  const auto text_or = [&](const Value& given, const char* what, const char* usual) -> std::string {
    return given.is_none() ? usual : py.expect<Str>(given, what).text();
  };
  const std::string separator = text_or(args[1], "sep", " ");
  const std::string end = text_or(args[2], "end", "\n");
  const Value file = args[3].is_none() ? standard_output(py) : args[3];
  if (file.is_none()) return Value::none();

  const auto write = [&](std::string text) {
    if (const auto* output = file.as<OutputStream>()) {
      py.write(output->stream, text);
    } else {
      py.call_method(file, "write", {py.make_str(std::move(text))});
    }
  };
  bool is_first = true;
  for (const Value& object : args[0].cast<Tuple>().items) {
    if (!std::exchange(is_first, false)) write(separator);
    write(py.str(object));
  }
  write(end);
  if (py.truth(args[4])) py.call_method(file, "flush");
  return Value::none();
}

constinit const TypeSpec OutputStream::kType{
    .name = "_io.TextIOWrapper",
    .members = kOutputStreamMembers,
    .lacks =
        "buffer close closed detach errors fileno line_buffering mode newlines read readable "
        "readline readlines reconfigure seek seekable tell truncate writable write_through "
        "writelines",
};

}  // namespace tracelab::python
