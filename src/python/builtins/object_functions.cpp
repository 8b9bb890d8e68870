// The built-ins that ask about any object.
#include "python/builtins/families.h"
#include "python/types/formatting.h"
#include "python/types/numbers.h"
#include "python/types/sequence.h"
#include "python/vm/attributes.h"
#include "python/vm/interpreter.h"
#include "python/vm/object_type.h"

namespace tracelab::python {
namespace {

Str& attribute_name(Interpreter& py, const Value& name) {
  return py.intern(py.expect<Str>(name, "attribute name").text());
}

Value builtin_getattr(Interpreter& py, Args args) {
  Str& name = attribute_name(py, args[1]);
  Value found =
      args[2].empty() ? begin_load_attribute(py, args[0], name) : py.find_attribute(args[0], name);
  if (!found.empty()) return found;
  if (args[2].empty()) fail_no_attribute(py, args[0], name);
  return args[2];
}

Value builtin_hasattr(Interpreter& py, Args args) {
  return Value::boolean(!py.find_attribute(args[0], attribute_name(py, args[1])).empty());
}

Value builtin_setattr(Interpreter& py, Args args) {
  py.set_attribute(args[0], attribute_name(py, args[1]), args[2]);
  return Value::none();
}

Value builtin_delattr(Interpreter& py, Args args) {
  py.delete_attribute(args[0], attribute_name(py, args[1]));
  return Value::none();
}

// An object's is the address that its repr shows. A value held in place is known by its content.
Value builtin_id(Interpreter& py, Args args) {
  if (const Object* object = args[0].object()) {
    return int_from_text(py, py.make_str(address_of(*object)), 0);
  }
  const BigInt tag = static_cast<std::int64_t>(args[0].tag());
  return make_int(
      py, (tag << 64) + BigInt::from_unsigned(static_cast<std::uint64_t>(args[0].as_int())));
}

Value builtin_vars(Interpreter& py, Args args) {
  if (args[0].empty()) return py.locals();
  Value members = py.find_attribute(args[0], "__dict__");
  if (members.empty()) fail(ErrorKind::Type, "vars() argument must have __dict__ attribute");
  return members;
}

Value builtin_dir(Interpreter& py, Args args) {
  const Value names = args[0].empty() ? Value{py.locals()} : py.call_special(args[0], "__dir__");
  return py.make_list(sorted_items(py, py.collect(names), Value::none(), false));
}

Value builtin_text_of(Interpreter& py, Args args) {
  return py.make_str(converted_text(py, args[0], static_cast<char>(args.data)));
}

Value builtin_format(Interpreter& py, Args args) {
  return py.make_str(py.format(args[0], py.expect<Str>(args[1], "format() argument 2").text()));
}

Value builtin_import(Interpreter& py, Args args) {
  const std::string_view name = py.expect<Str>(args[0], "a module's name").text();
  const Value module = py.import_module(name);
  return py.truth(args[3]) ? module : py.import_module(name.substr(0, name.find('.')));
}

Value builtin_exit(Interpreter& py, Args args) { py.raise("SystemExit", {args[0]}); }

constexpr NativeDef kObjectFunctions[] = {
    {"getattr(object, name, default=?, /)", builtin_getattr},
    {"hasattr(obj, name, /)", builtin_hasattr},
    {"setattr(obj, name, value, /)", builtin_setattr},
    {"delattr(obj, name, /)", builtin_delattr},
    {"isinstance(obj, class_or_tuple, /)",
     [](Interpreter& py, Args args) { return Value::boolean(py.is_instance(args[0], args[1])); }},
    {"issubclass(cls, class_or_tuple, /)",
     [](Interpreter& py, Args args) { return Value::boolean(py.is_subclass(args[0], args[1])); }},
    {"callable(obj, /)",
     [](Interpreter& py, Args args) { return Value::boolean(py.is_callable(args[0])); }},
    {"hash(obj, /)", [](Interpreter& py, Args args) { return Value::integer(py.hash(args[0])); }},
    {"len(obj, /)", [](Interpreter& py, Args args) { return Value::integer(py.length(args[0])); }},
    {"id(obj, /)", builtin_id},
    {"repr(obj, /)", builtin_text_of, 'r'},
    {"ascii(obj, /)", builtin_text_of, 'a'},
    {"format(value, format_spec='', /)", builtin_format},
    {"vars(object=?, /)", builtin_vars},
    {"dir(object=?, /)", builtin_dir},
    {"globals()", [](Interpreter& py, Args) -> Value { return py.globals(); }},
    {"locals()", [](Interpreter& py, Args) -> Value { return py.locals(); }},
    {"__import__(name, globals=None, locals=None, fromlist=(), !level=0)", builtin_import},
    {"exit(code=None)", builtin_exit},
    {"quit(code=None)", builtin_exit},
};

}  // namespace

void define_object_functions(Interpreter& py, Module& builtins) {
  builtins.define(py, kObjectFunctions);
}

}  // namespace tracelab::python
