#include "python/vm/modules.h"

#include <algorithm>

#include "python/syntax/parser.h"
#include "python/vm/attributes.h"
#include "python/vm/calls.h"
#include "python/vm/classes.h"
#include "python/vm/deferred_sources.h"
#include "python/vm/descriptors.h"
#include "python/vm/evaluation.h"
#include "python/vm/exceptions.h"
#include "python/vm/machine.h"
#include "python/vm/weak_reference.h"

namespace tracelab::python {
namespace {

// A module of the library: native, Python, or both.
struct ModuleSource {
  const ModuleSpec* native = nullptr;
  const EmbeddedModule* python = nullptr;

  [[nodiscard]] bool exists() const { return native != nullptr || python != nullptr; }
};

ModuleSource find_source(Interpreter& py, std::string_view name) {
  const Library& library = py.machine().options.library;
  ModuleSource source;
  for (const ModuleSpec* spec : {&kIntrinsicsModule, &kWeakReferenceModule}) {
    if (spec->name == name) source.native = spec;
  }
  for (const ModuleSpec* spec : library.native_modules) {
    if (spec->name == name) source.native = spec;
  }
  for (const EmbeddedModule& embedded : library.python_modules) {
    if (embedded.name == name) source.python = &embedded;
  }
  return source;
}

std::string_view parent_name(std::string_view name) {
  const std::size_t dot = name.rfind('.');
  return name.substr(0, dot == std::string_view::npos ? 0 : dot);
}

std::string_view own_name(std::string_view name) { return name.substr(name.rfind('.') + 1); }

bool is_package(Interpreter& py, std::string_view name) {
  return std::ranges::any_of(
      py.machine().options.library.python_modules,
      [&](const EmbeddedModule& other) { return parent_name(other.name) == name; });
}

Ref<Module> register_module(Interpreter& py, std::string_view name) {
  Ref<Module> module = py.make<Module>(std::string{name});
  module->define(py, "__name__", py.intern(name));
  module->define(py, "__doc__", Value::none());
  py.modules().set(py.intern(name), module);
  return module;
}

void fill_from_spec(Interpreter& py, Module& module, const ModuleSpec& spec) {
  module.spec = &spec;
  module.define(py, spec.functions);
  for (const TypeSpec* type : spec.types) module.define(py, own_name(type->name), py.type(*type));
  if (spec.prepare != nullptr) spec.prepare(py, module);
}

std::string fetch_source(Interpreter& py, std::string_view name) {
  const auto& fetch = py.state<DeferredSources>().fetch;
  std::string source = fetch ? fetch(name) : "";
  if (!source.empty()) return source;
  throw Halt{HaltReason::Unsupported, concat("Tracelab could not load its module `", name, "`"),
             "It is a download of its own. Check the connection, and run the program again."};
}

void run_library_source(Interpreter& py, Module& module, std::string_view embedded) {
  const std::string_view name = module.name;
  const std::string source = embedded.empty() ? fetch_source(py, name) : std::string{embedded};
  module.define(py, "__package__", py.intern(is_package(py, name) ? name : parent_name(name)));
  ast::NodePtr tree;
  try {
    tree = parse_module(source, 0, Reading::Strict).module;
  } catch (const Error& error) {
    fail(error.kind, error.message, " (in line ", error.span.line, " of `", name, "`)");
  }
  py.call(make_function(py, module_code(py, std::move(tree), true), *module.attributes()));
}

Value load_module(Interpreter& py, std::string_view name, ModuleSource source) {
  const Ref<Module> module = register_module(py, name);
  try {
    if (source.native != nullptr) fill_from_spec(py, *module, *source.native);
    if (source.python != nullptr) run_library_source(py, *module, source.python->source);
  } catch (...) {
    py.modules().remove(py.intern(name));
    throw;
  }
  // A module may have put another in its own place.
  const Value* registered = py.modules().find(name);
  return registered == nullptr ? module : *registered;
}

// `__getattr__` of every module: a submodule, a lazy name, or the refusal of a real one.
Value find_late_member(Interpreter& py, Args args) {
  auto& module = args.self<Module>();
  Str& name = py.expect<Str>(args[1], "attribute name");
  const std::string full_name = concat(module.name, ".", name.text());
  if (find_source(py, full_name).exists()) return py.import_module(full_name);

  Dict& members = py.attributes_of(module);
  const bool is_lacking = (module.spec != nullptr && lists_word(module.spec->lacks, name.text())) ||
                          declares_lacking(members, name);
  Value found;
  if (const Value* hook = members.find("__getattr__")) {
    if (!is_lacking) return py.tail_call(Value{*hook}, {name});
    found = Reentry{py}.finish_unless(*py.machine().attribute_error,
                                      py.tail_call(Value{*hook}, {name}));
  }
  if (found.empty() && is_lacking) unsupported("`", full_name, "`");
  return found;
}

Value new_module(Interpreter& py, Args args) { return py.make_as<Module>(args.self<Type>(), "?"); }

Value initialize_module(Interpreter& py, Args args) {
  auto& module = args.self<Module>();
  module.name = py.expect<Str>(args[1], "a module's name").text();
  module.define(py, "__name__", args[1]);
  module.define(py, "__doc__", args[2]);
  return Value::none();
}

Value list_module(Interpreter& py, Args args) {
  Dict& members = py.attributes_of(args.self<Module>());
  if (const Value* hook = members.find("__dir__")) return py.tail_call(Value{*hook});
  return py.make_list(py.collect(members));
}

constexpr NativeDef kModuleMembers[] = {
    {"__new__(cls, ...)", new_module},
    {"__init__(self, name, doc=None)", initialize_module},
    {"__getattr__(self, name, /)", find_late_member},
    {"__dir__(self)", list_module},
};

}  // namespace

constinit const TypeSpec Module::kType{
    .name = "module",
    .flags = TypeFlags::Subclassable | TypeFlags::HasDict,
    .members = kModuleMembers,
    .lacks = "__file__ __loader__ __path__ __spec__",
    .repr = [](Interpreter& py, const Value& self) -> Value {
      return py.make_str(concat("<module '", self.cast<Module>().name, "'>"));
    },
};

void create_first_modules(Interpreter& py) {
  Machine& machine = py.machine();
  machine.modules = py.make_dict();
  const Ref<Module> builtins = register_module(py, "builtins");
  machine.builtins = *builtins->attributes();
  define_exception_classes(py, *builtins);
  for (const TypeSpec* type : {&Instance::kType, &Type::kType, &Super::kType, &Property::kType,
                               &ClassMethod::kType, &StaticMethod::kType}) {
    builtins->define(py, type->name, py.type(*type));
  }
  builtins->define(py, "NotImplemented", Value::not_implemented());
  builtins->define(py, "Ellipsis", Value::ellipsis());
  builtins->define(py, "__debug__", Value::boolean(true));
  builtins->define(py, {&kBuildClass, 1});
  define_evaluation(py, *builtins);
  fill_from_spec(py, *builtins, kBuiltinsModule);
  machine.main_globals = *register_module(py, "__main__")->attributes();
}

std::string absolute_module_name(Dict& globals, std::string_view name) {
  if (!name.starts_with('.')) return std::string{name};
  const Value* stored = globals.find("__package__");
  std::string_view package;
  if (stored != nullptr && stored->as<Str>() != nullptr) package = stored->cast<Str>().text();
  for (name.remove_prefix(1); name.starts_with('.'); name.remove_prefix(1)) {
    package = parent_name(package);
  }
  if (package.empty()) {
    fail(ErrorKind::Import, "attempted relative import with no known parent package");
  }
  return concat(package, name.empty() ? "" : ".", name);
}

Value import_member(Interpreter& py, const Value& module, Str& name) {
  Value member = py.find_attribute(module, name);
  if (!member.empty()) return member;
  fail(ErrorKind::Import, "cannot import name '", name.text(), "' from ",
       py.repr(py.get_attribute(module, "__name__")));
}

void import_all(Interpreter& py, const Value& module, Dict& globals) {
  const Value listed = py.find_attribute(module, "__all__");
  for (const Value& item :
       py.collect(listed.empty() ? py.get_attribute(module, "__dict__") : listed)) {
    Str& name = py.expect<Str>(item, "an item of __all__");
    if (listed.empty() && name.text().starts_with('_')) continue;
    globals.set(name, py.get_attribute(module, name));
  }
}

Value Interpreter::import_module(std::string_view name) {
  if (const Value* loaded = modules().find(name)) return *loaded;
  const DepthGuard guard;
  const Value parent = parent_name(name).empty() ? Value{} : import_module(parent_name(name));
  if (const Value* loaded = modules().find(name)) return *loaded;

  if (const ModuleSource source = find_source(*this, name); source.exists()) {
    Value module = load_module(*this, name, source);
    if (!parent.empty()) set_attribute(parent, own_name(name), module);
    return module;
  }
  // A package may make its submodules itself, as `tensorflow` makes `tensorflow.math`.
  Value member = parent.empty() ? Value{} : find_attribute(parent, own_name(name));
  if (member.as<Module>() == nullptr) unsupported("the module `", name, "`");
  return member;
}

Value Interpreter::import_from(std::string_view module, std::string_view name) {
  return import_member(*this, import_module(module), intern(name));
}

Value Interpreter::builtin(std::string_view name) {
  const Value* found = machine_->builtins->find(name);
  if (found == nullptr) unsupported("the built-in `", name, "`");
  return *found;
}

Dict& Interpreter::modules() { return *machine_->modules; }

}  // namespace tracelab::python
