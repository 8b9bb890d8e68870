#include "library/tensorflow/_values/core.h"

#include "library/library.h"
#include "library/tensorflow/variables.h"
#include "python/vm/user_names.h"
#include "trace/runtime.h"

namespace tracelab::library {
namespace {

struct AttachedRuntime {
  Runtime* runtime = nullptr;
};

Value extend_native_type(Interpreter& py, Args args) {
  auto& extension = py.expect<python::Type>(args[0], "an extension");
  python::Type& native = *extension.bases().front();
  for (std::size_t at = 0; const auto* entry = extension.attributes()->next(at);) {
    auto& name = entry->key.cast<python::Str>();
    if (name.text() != "__module__" && name.text() != "__doc__") native.define(name, entry->value);
  }
  return args[0];
}

constexpr NativeDef kCoreFunctions[] = {{"extend(extension)", extend_native_type}};

void prepare_core(Interpreter& py, python::Module& module) {
  for (const auto define :
       {define_dtypes, define_shapes, define_specs, define_tensors, define_variables,
        define_conversion, define_raw_ops, define_scopes, define_exports}) {
    define(py, module);
  }
}

}  // namespace

constinit const python::ModuleSpec kCoreModule{
    .name = "tensorflow._core", .functions = kCoreFunctions, .prepare = prepare_core};

Runtime& runtime_of(Interpreter& py) { return *py.state<AttachedRuntime>().runtime; }

void attach(Interpreter& py, Runtime& runtime) {
  py.state<AttachedRuntime>().runtime = &runtime;
  runtime.user_span = [&py] { return py.user_span(); };
  runtime.user_name = [&py](const Operand& operand) {
    return python::user_name_of(py, [&operand](const Value& value) {
      const Operand* tensor = as_operand(value);
      return tensor != nullptr && tensor->id() == operand.id();
    });
  };
}

void recover(Interpreter& py) {
  Runtime& runtime = runtime_of(py);
  runtime.unwind_to(0);
  runtime.leave_name_scope("");
  while (!runtime.recorders().empty()) runtime.remove_recorder(*runtime.recorders().back());
  variable_creation(py).reset();
  py.observe(nullptr);
}

Value make_tensorflow_exception(Interpreter& py, const Error& error) {
  return py.call(py.import_from("tensorflow._errors", "make_error"),
                 {py.intern(class_name(error.kind)), py.make_str(error.message)});
}

std::string_view to_name(Interpreter& py, const Value& value) {
  if (value.is_none()) return {};
  return py.expect<python::Str>(value, "`name`").text();
}

}  // namespace tracelab::library
