// How functions, methods and cells appear to programs.

#include "python/compiler/code.h"
#include "python/vm/calls.h"
#include "python/vm/code_view.h"
#include "python/vm/interpreter.h"
#include "python/vm/object_type.h"

namespace tracelab::python {
namespace {

Value call_self(Interpreter& py, Args args) { return py.tail_call(args[0], args.drop(1)); }

Value or_none(const Value& value) { return value.empty() ? Value::none() : value; }

// ---- function

template <auto Member>
Value get_function_part(Interpreter& /*py*/, Args args) {
  return or_none(args.self<Function>().*Member);
}

template <class T, Ref<T> Function::* Member, bool IsOptional>
Value set_function_part(Interpreter& py, Args args) {
  args.self<Function>().*Member =
      IsOptional && args[1].is_none() ? Ref<T>{} : py.expect<T>(args[1], "the new value");
  return Value::none();
}

template <Value Function::* Member>
Value set_function_value(Interpreter& /*py*/, Args args) {
  args.self<Function>().*Member = args[1];
  return Value::none();
}

Value get_function_doc(Interpreter& py, Args args) {
  const auto& function = args.self<Function>();
  if (!function.doc.empty()) return function.doc;
  const ast::Node* doc = ast::docstring(*function.code->tree);
  return doc == nullptr ? Value::none() : py.intern(doc->text);
}

Value get_function_module(Interpreter& /*py*/, Args args) {
  const auto& function = args.self<Function>();
  if (!function.module.empty()) return function.module;
  const Value* name = function.globals->find("__name__");
  return name == nullptr ? Value::none() : *name;
}

Value get_function_annotations(Interpreter& py, Args args) {
  auto& function = args.self<Function>();
  if (!function.annotations) function.annotations = py.make_dict();
  return function.annotations;
}

Value get_function_closure(Interpreter& py, Args args) {
  const std::vector<Ref<Cell>>& cells = args.self<Function>().closure;
  return cells.empty() ? Value::none() : py.make_tuple({cells.begin(), cells.end()});
}

constexpr NativeDef kFunctionMembers[] = {
    {"__call__(self, ...)", call_self},
    {"__get__(self, instance, owner=None, /)",
     [](Interpreter& py, Args args) -> Value {
       return args[1].is_none() ? args[0] : py.make<BoundMethod>(args[0], args[1]);
     }},
    {"@property __name__(self)", get_function_part<&Function::name>},
    {"@setter __name__(self, value)", set_function_part<Str, &Function::name, false>},
    {"@property __qualname__(self)", get_function_part<&Function::qualified_name>},
    {"@setter __qualname__(self, value)", set_function_part<Str, &Function::qualified_name, false>},
    {"@property __defaults__(self)", get_function_part<&Function::defaults>},
    {"@setter __defaults__(self, value)", set_function_part<Tuple, &Function::defaults, true>},
    {"@property __kwdefaults__(self)", get_function_part<&Function::keyword_defaults>},
    {"@setter __kwdefaults__(self, value)",
     set_function_part<Dict, &Function::keyword_defaults, true>},
    {"@property __annotations__(self)", get_function_annotations},
    {"@setter __annotations__(self, value)", set_function_part<Dict, &Function::annotations, true>},
    {"@property __doc__(self)", get_function_doc},
    {"@setter __doc__(self, value)", set_function_value<&Function::doc>},
    {"@property __module__(self)", get_function_module},
    {"@setter __module__(self, value)", set_function_value<&Function::module>},
    {"@property __globals__(self)", get_function_part<&Function::globals>},
    {"@property __closure__(self)", get_function_closure},
    {"@property __code__(self)",
     [](Interpreter& py, Args args) { return view_code(py, args.self<Function>().code); }},
    {"@setter __code__(self, value)",
     [](Interpreter&, Args) -> Value { unsupported("assigning to `__code__`"); }},
};

// ---- method

Value method_repr(Interpreter& py, const Value& self) {
  const auto& method = self.cast<BoundMethod>();
  if (const auto* native = method.function.as<NativeFunction>()) {
    const Object* owner = method.self.object();
    return py.make_str(concat("<built-in method ", declared_name(*native->definition), " of ",
                              py.type_name(method.self), " object at ",
                              address_of(owner == nullptr ? method : *owner), ">"));
  }
  const Value name = py.find_attribute(method.function, "__qualname__");
  return py.make_str(concat("<bound method ", name.empty() ? "?" : py.str(name), " of ",
                            py.repr(method.self), ">"));
}

std::int64_t method_hash(Interpreter& py, const Value& self) {
  const auto& method = self.cast<BoundMethod>();
  return py.hash(method.function) ^ Instance::kType.hash(py, method.self);
}

Value compare_methods(Interpreter& py, Comparison op, const Value& self, const Value& other) {
  const auto& left = self.cast<BoundMethod>();
  const auto* right = other.as<BoundMethod>();
  if ((op != Comparison::Equal && op != Comparison::NotEqual) || right == nullptr) {
    return Value::not_implemented();
  }
  const bool equal = left.self.is(right->self) && py.equal(left.function, right->function);
  return Value::boolean(equal == (op == Comparison::Equal));
}

constexpr NativeDef kMethodMembers[] = {
    {"__new__(cls, function, instance, /)",
     [](Interpreter& py, Args args) -> Value { return py.make<BoundMethod>(args[1], args[2]); }},
    {"__call__(self, ...)", call_self},
    {"__getattr__(self, name, /)",
     [](Interpreter& py, Args args) {
       return py.find_attribute(args.self<BoundMethod>().function,
                                py.expect<Str>(args[1], "attribute name"));
     }},
    {"@property __func__(self)",
     [](Interpreter&, Args args) { return args.self<BoundMethod>().function; }},
    {"@property __self__(self)",
     [](Interpreter&, Args args) { return args.self<BoundMethod>().self; }},
    {"@property __doc__(self)",
     [](Interpreter& py, Args args) {
       return py.get_attribute(args.self<BoundMethod>().function, "__doc__");
     }},
};

// ---- Native functions

Value native_function_repr(Interpreter& py, const Value& self) {
  const auto& function = self.cast<NativeFunction>();
  const std::string_view name = declared_name(*function.definition);
  if (!function.is_method) return py.make_str(concat("<built-in function ", name, ">"));
  return py.make_str(concat("<method '", name, "' of '", function.owner->name, "' objects>"));
}

constexpr NativeDef kNativeFunctionMembers[] = {
    {"__call__(self, ...)", call_self},
    {"@property __name__(self)",
     [](Interpreter& py, Args args) -> Value {
       return py.intern(declared_name(*args.self<NativeFunction>().definition));
     }},
    {"@property __qualname__(self)",
     [](Interpreter& py, Args args) -> Value {
       return py.intern(qualified_name(args.self<NativeFunction>()));
     }},
    {"@property __module__(self)",
     [](Interpreter&, Args args) {
       Str* module = args.self<NativeFunction>().module;
       return module == nullptr ? Value::none() : Value{*module};
     }},
};

// ---- cell

constexpr NativeDef kCellMembers[] = {
    {"__new__(cls, contents=?, /)",
     [](Interpreter& py, Args args) -> Value { return py.make<Cell>(args[1]); }},
    {"@property cell_contents(self)",
     [](Interpreter&, Args args) {
       if (args.self<Cell>().value.empty()) fail(ErrorKind::Value, "Cell is empty");
       return args.self<Cell>().value;
     }},
    {"@setter cell_contents(self, value)",
     [](Interpreter&, Args args) {
       args.self<Cell>().value = args[1];
       return Value::none();
     }},
};

}  // namespace

constinit const TypeSpec Function::kType{
    .name = "function",
    .flags = TypeFlags::HasDict,
    .members = kFunctionMembers,
    .lacks = "__builtins__",
    .repr = [](Interpreter& py, const Value& self) -> Value {
      const auto& function = self.cast<Function>();
      return py.make_str(
          concat("<function ", function.qualified_name->text(), " at ", address_of(function), ">"));
    },
};

constinit const TypeSpec BoundMethod::kType{
    .name = "method",
    .members = kMethodMembers,
    .repr = method_repr,
    .hash = method_hash,
    .compare = compare_methods,
};

constinit const TypeSpec NativeFunction::kType{
    .name = "builtin_function_or_method",
    .members = kNativeFunctionMembers,
    .repr = native_function_repr,
};

constinit const TypeSpec Cell::kType{.name = "cell", .members = kCellMembers};

void Function::visit_references(Visitor& visit) {
  visit.each(closure);
  for (Value* part :
       std::initializer_list<Value*>{&globals, &defaults, &keyword_defaults, &annotations, &name,
                                     &qualified_name, &doc, &module}) {
    visit(*part);
  }
}

void NativeFunction::visit_references(Visitor& visit) {
  if (!signature) return;
  for (NativeSignature::Default& standard : signature->defaults) visit(standard.value);
}

void BoundMethod::visit_references(Visitor& visit) {
  visit(function);
  visit(self);
}

}  // namespace tracelab::python
