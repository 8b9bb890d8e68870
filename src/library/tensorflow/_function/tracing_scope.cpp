#include "library/tensorflow/_function/tracing_scope.h"

#include <array>
#include <utility>

#include "library/tensorflow/_findings/findings.h"
#include "library/tensorflow/_function/arguments.h"
#include "library/tensorflow/_function/compiled_trace.h"
#include "trace/runtime.h"

namespace tracelab::library {
namespace {

GraphBuilder& builder_of_scope(Interpreter& py, Args args) {
  return args.self<TracingScope>().builder(py);
}

Value add_variable_placeholder(Interpreter& py, Args args) {
  builder_of_scope(py, args).add_placeholder_for(as_variable(args[1])->handle,
                                                 to_name(py, args[2]));
  return Value::none();
}

Value declare_arguments(Interpreter& py, Args args) {
  ArgumentReader reader{py};
  reader.read(args[1]);
  GraphBuilder& builder = builder_of_scope(py, args);
  for (const Operand& input : reader.take_inputs()) {
    const Operand placeholder = builder.capture(input);
    if (!builder.captures().empty()) {
      unsupported("a trace type whose placeholder_value() holds tensors from outside the graph");
    }
    builder.add_argument(placeholder);
  }
  return Value::none();
}

Value finish_tracing(Interpreter& py, Args args) {
  builder_of_scope(py, args);
  Runtime& runtime = runtime_of(py);
  Ref<CompiledTrace> trace =
      py.make_as<CompiledTrace>(args[1].cast<python::Type>(),
                                std::make_shared<ConcreteFunction>(runtime, *runtime.end_graph()));
  const auto& scope = args.self<TracingScope>();
  trace->footprint = scope.watch.footprint(scope.creation->happened);
  trace->shape_read = scope.watch.shape_read;
  trace->statements = scope.watch.statements();
  trace->lines = scope.watch.lines(*trace->function->graph());
  findings::report_unrolled_loops(py, scope.watch);
  return trace;
}

constexpr auto kTracingScopeMembers = std::to_array<NativeDef>({
    {"__new__(cls, name, may_create_variables)",
     [](Interpreter& py, Args args) -> Value {
       return py.make<TracingScope>(py, py.str(args[1]), py.truth(args[2]));
     }},
    {"__enter__(self)", [](Interpreter&, Args args) { return args[0]; }},
    {"__exit__(self, *exception)",
     [](Interpreter& py, Args args) {
       args.self<TracingScope>().end(py);
       return Value::none();
     }},
    {"placeholder(self, spec, name)",
     [](Interpreter& py, Args args) {
       return wrap(
           py, builder_of_scope(py, args).add_placeholder(*as_spec(args[1]), to_name(py, args[2])));
     }},
    {"variable_placeholder(self, variable, name)", add_variable_placeholder},
    {"declare_arguments(self, arguments)", declare_arguments},
    {"add_result(self, tensor)",
     [](Interpreter& py, Args args) {
       return wrap(py, builder_of_scope(py, args).add_result(to_operand(py, args[1])));
     }},
    {"finish(self, cls)", finish_tracing},
    {"@property created_variable(self)",
     [](Interpreter& py, Args args) -> Value {
       const VariableCreation& creation = *args.self<TracingScope>().creation;
       return py.make_str(creation.happened ? creation.latest : "");
     }},
    {"@property read_unknown_size(self)",
     [](Interpreter&, Args args) {
       return Value::boolean(args.self<TracingScope>().watch.read_unknown_size);
     }},
    {"@property initializes_variables(self)",
     [](Interpreter&, Args args) {
       return Value::boolean(args.self<TracingScope>().creation->needs_run);
     }},
});

}  // namespace

constinit const TypeSpec TracingScope::kType{.name = "tensorflow._function.native.TracingScope",
                                             .members = kTracingScopeMembers};

TracingScope::TracingScope(Interpreter& py, std::string_view name, bool may_create_variables)
    : creation{std::make_shared<VariableCreation>(std::string{name}, may_create_variables)},
      watch{py},
      outer_watch_{py.observe(&watch)},
      outer_creation_{std::exchange(variable_creation(py), creation)},
      outer_depth_{runtime_of(py).depth()} {
  Runtime& runtime = runtime_of(py);
  runtime.begin_graph(inference_name(runtime, name));
}

GraphBuilder& TracingScope::builder(Interpreter& py) const {
  Runtime& runtime = runtime_of(py);
  if (runtime.depth() != outer_depth_ + 1 || runtime.builder() == nullptr) {
    fail(ErrorKind::Runtime, "The traced function left a tf.init_scope open");
  }
  return *runtime.builder();
}

void TracingScope::end(Interpreter& py) {
  runtime_of(py).unwind_to(outer_depth_);
  variable_creation(py) = outer_creation_;
  py.observe(outer_watch_);
}

}  // namespace tracelab::library
