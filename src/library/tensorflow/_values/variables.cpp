// tf.Variable. Its constructor and less used members are in variables.py.

#include "library/tensorflow/variables.h"

#include "base/scope_exit.h"
#include "graph/core_ops.h"
#include "graph/variable.h"
#include "library/tensorflow/_values/core.h"
#include "library/tensorflow/_values/lifting.h"
#include "ops/variables.h"
#include "python/vm/user_names.h"

namespace tracelab::library {
namespace {

class OwnedVariableState : public VariableState {
 public:
  using VariableState::VariableState;

  // The tf.Variable, as a weak reference.
  std::uint64_t owner = 0;
};

struct CurrentVariableCreation {
  std::shared_ptr<VariableCreation> creation;
};

constinit const TypeSpec kResourceVariableType{
    .name = "tensorflow.python.ops.resource_variable_ops.ResourceVariable",
    .base = &Variable::kType,
    .flags = python::TypeFlags::Subclassable};

// What an update returns: the same variable under another name.
constinit const TypeSpec kUnreadVariableType{
    .name = "tensorflow.python.ops.resource_variable_ops._UnreadVariable",
    .base = &Variable::kType};

Variable& own_variable(Args args) {
  auto& variable = args.self<Variable>();
  if (!variable.handle) fail(ErrorKind::Attribute, "This variable's __init__ has not run");
  return variable;
}

Value new_variable(Interpreter& py, Args args) {
  auto& type = args.self<python::Type>();
  const bool is_base = &type == &py.type(Variable::kType);
  return py.make_as<Variable>(is_base ? py.type(kResourceVariableType) : type);
}

Value begin_variable_creation(Interpreter& py, Args /*args*/) {
  VariableCreation* creation = variable_creation(py).get();
  if (creation == nullptr) return Value::boolean(false);
  const std::string target = python::assignment_target(py);
  creation->latest = concat(target.empty() ? "a variable" : concat("the variable `", target, "`"),
                            " at line ", py.user_span().line);
  if (!creation->allowed) {
    throw Error{
        ErrorKind::Value,
        concat("`", creation->function_name, "` is being traced again, and creates ",
               creation->latest, ". A tf.function may create variables only in its first trace"),
        "Create the variable outside the function, or only when it does not exist yet "
        "(`if self.v is None:`). Models and optimizers create theirs on first use."};
  }
  creation->happened = true;
  return Value::boolean(true);
}

void give_initial_value(Interpreter& py, const Variable& variable, VariableState& state,
                        const Operand& initial) {
  Runtime& runtime = runtime_of(py);
  VariableCreation* creation = variable_creation(py).get();
  if (!initial.is_symbolic()) {
    state.value = initial.value();
    return;
  }
  if (creation == nullptr || runtime.builder() == nullptr) {
    throw Error{ErrorKind::Value, "A variable cannot start from a symbolic tensor here",
                "Pass a function that makes the initial value: tf.Variable(lambda: ...)."};
  }
  // After one variable has to wait for the run, the next may depend on it.
  if (!creation->needs_run) state.value = lift_value(runtime, initial);
  if (state.value) return;
  creation->needs_run = true;
  ops::assign_variable(variable.handle, initial);
}

Value create_variable(Interpreter& py, Args args) {
  auto& variable = args.self<Variable>();
  const Operand initial = to_operand(py, args[1]);
  variable.spec = {.dtype = initial.dtype(), .shape = to_shape(py, args[2])};
  variable.trainable = py.truth(args[3]);
  const std::string name{to_name(py, args[4])};
  variable.name = name + ":0";
  const auto state = std::make_shared<OwnedVariableState>(name, variable.spec, variable.trainable);
  state->owner = py.watch(variable);
  variable.handle = runtime_of(py).eager(Tensor::handle(DType::Resource, state));
  give_initial_value(py, variable, *state, initial);
  return Value::none();
}

Value read_variable_value(Interpreter& py, Args args) {
  const Variable& variable = own_variable(args);
  if (py.is_exactly(args[0], kUnreadVariableType)) return wrap(py, variable.read());
  Operand value;
  {
    const GraphNameScope scope{py, "Read"};
    value = variable.read();
  }
  return wrap(py, apply(ops::kIdentity, {value}));
}

Value unread_variable(Interpreter& py, Args args) {
  const Variable& variable = own_variable(args);
  Ref<Variable> unread = py.make_as<Variable>(py.type(kUnreadVariableType));
  unread->handle = variable.handle;
  unread->spec = variable.spec;
  unread->name = "UnreadVariable";
  if (const GraphBuilder* builder = runtime_of(py).builder()) {
    unread->update_graph = builder->graph();
    unread->update = static_cast<NodeId>(builder->graph()->nodes.size() - 1);
  }
  return unread;
}

// `args` are self, the value, use_locking, name and read_value.
Value update_variable(Interpreter& py, Args args, const OpDef& op) {
  const Variable& variable = own_variable(args);
  const Operand value = to_operand(py, args[1], {.dtype = variable.spec.dtype});
  Attrs attrs;
  if (&op == &ops::kAssignVariableOp) {
    if (!variable.spec.shape.is_compatible_with(value.shape())) {
      throw Error{
          ErrorKind::Value,
          concat("The variable '", variable.name, "' has the shape ",
                 to_string(variable.spec.shape), ", but the new value has ",
                 to_string(value.shape())),
          "For a variable whose shape changes, pass shape=tf.TensorShape(None) to tf.Variable."};
    }
    attrs.set("validate_shape", variable.spec.shape.is_fully_defined());
  }
  const Operand inputs[] = {variable.handle, value};
  runtime_of(py).apply(op, inputs, std::move(attrs), to_name(py, args[3]));
  return py.truth(args[4]) ? unread_variable(py, args) : last_operation(py);
}

constexpr NativeDef kVariableMembers[] = {
    {"__new__(cls, ...)", new_variable},
    {"@staticmethod _begin_creation()", begin_variable_creation},
    {"_create(self, initial_value, shape, trainable, name)", create_variable},
    {"_lazy_read(self)", unread_variable},
    {"@property handle(self)",
     [](Interpreter& py, Args args) { return wrap(py, own_variable(args).handle); }},
    {"@property shape(self)",
     [](Interpreter& py, Args args) { return wrap_shape(py, own_variable(args).spec.shape); }},
    {"@property dtype(self)",
     [](Interpreter& py, Args args) { return wrap(py, own_variable(args).spec.dtype); }},
    {"@property name(self)",
     [](Interpreter& py, Args args) -> Value { return py.make_str(own_variable(args).name); }},
    {"@property trainable(self)",
     [](Interpreter&, Args args) { return Value::boolean(own_variable(args).trainable); }},
    {"value(self)", [](Interpreter& py, Args args) { return wrap(py, own_variable(args).read()); }},
    {"read_value(self)", read_variable_value},
    {"assign(self, value, use_locking=None, name=None, read_value=True)",
     [](Interpreter& py, Args args) { return update_variable(py, args, ops::kAssignVariableOp); }},
    {"assign_add(self, delta, use_locking=None, name=None, read_value=True)",
     [](Interpreter& py, Args args) {
       return update_variable(py, args, ops::kAssignAddVariableOp);
     }},
    {"assign_sub(self, delta, use_locking=None, name=None, read_value=True)",
     [](Interpreter& py, Args args) {
       return update_variable(py, args, ops::kAssignSubVariableOp);
     }},
};

}  // namespace

constinit const TypeSpec Variable::kType{
    .name = "tensorflow.python.ops.variables.Variable",
    .flags = python::TypeFlags::Subclassable | python::TypeFlags::HasDict,
    .members = kVariableMembers,
    .lacks =
        "SaveSliceInfo batch_scatter_update count_up_to create eval experimental_ref from_proto "
        "graph initial_value initialized_value is_initialized load op read_value_no_copy "
        "set_shape to_proto",
    .get_item = tensor_item,
    .unary = tensor_unary,
    .binary = tensor_binary,
    .compare = tensor_compare,
    .operators = kTensorOperators,
};

Operand Variable::read() const {
  GraphBuilder* builder = update < 0 ? nullptr : dynamic_cast<Runtime&>(handle.context()).builder();
  if (builder == nullptr || builder->graph() != update_graph.lock()) {
    return ops::read_variable(handle, spec.dtype);
  }
  builder->control_inputs.push_back(update);
  const auto next = static_cast<NodeId>(builder->graph()->nodes.size());
  const ScopeExit restore{[builder, outer = std::exchange(builder->controlled_from, next)] {
    builder->control_inputs.pop_back();
    builder->controlled_from = outer;
  }};
  return ops::read_variable(handle, spec.dtype);
}

const Variable* as_variable(const Value& value) {
  const auto* variable = value.as<Variable>();
  return variable != nullptr && variable->handle ? variable : nullptr;
}

Value variable_of(Interpreter& py, const Operand& handle) {
  const auto* state = handle.is_symbolic() ? nullptr : handle.value().held<OwnedVariableState>();
  return state == nullptr ? Value{} : py.find_watched(state->owner);
}

std::shared_ptr<VariableCreation>& variable_creation(Interpreter& py) {
  return py.state<CurrentVariableCreation>().creation;
}

void define_variables(Interpreter& py, python::Module& module) {
  module.define(py, "Variable", py.type(Variable::kType));
}

}  // namespace tracelab::library
