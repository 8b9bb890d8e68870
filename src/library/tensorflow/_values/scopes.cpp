// The state that `with` blocks change: name scopes, and whether ops run or build a graph.

#include <algorithm>

#include "library/tensorflow/_function/function.h"
#include "library/tensorflow/_values/core.h"
#include "library/tensorflow/variables.h"
#include "trace/runtime.h"

namespace tracelab::library {
namespace {

class OpScope : public python::Object {
 public:
  static const TypeSpec kType;

  explicit OpScope(std::string_view scope_name) : name{scope_name} {}

  std::string name;
  // The scope to go back to, while this one is entered in a graph.
  std::optional<std::string> outer;
};

Value enter_op_scope(Interpreter& py, Args args) {
  Runtime& runtime = runtime_of(py);
  if (runtime.builder() == nullptr) return Value::none();
  auto& scope = args.self<OpScope>();
  scope.outer = runtime.enter_name_scope(scope.name);
  return py.make_str(runtime.name_scope());
}

Value leave_op_scope(Interpreter& py, Args args) {
  if (auto outer = std::exchange(args.self<OpScope>().outer, {})) {
    runtime_of(py).leave_name_scope(std::move(*outer));
  }
  return Value::none();
}

constexpr NativeDef kOpScopeMembers[] = {
    {"__new__(cls, name, default_name=None)",
     [](Interpreter& py, Args args) -> Value {
       return py.make<OpScope>(to_name(py, args[args[1].is_none() ? 2 : 1]));
     }},
    {"__enter__(self)", enter_op_scope},
    {"__exit__(self, ...)", leave_op_scope},
};

constinit const TypeSpec OpScope::kType{.name = "tensorflow._core.op_scope",
                                        .members = kOpScopeMembers};

class InitScope : public python::Object {
 public:
  static const TypeSpec kType;
};

constexpr NativeDef kInitScopeMembers[] = {
    {"__new__(cls)", [](Interpreter& py, Args) -> Value { return py.make<InitScope>(); }},
    {"__enter__(self)",
     [](Interpreter& py, Args) {
       runtime_of(py).begin_eager();
       return Value::none();
     }},
    {"__exit__(self, ...)",
     [](Interpreter& py, Args) {
       runtime_of(py).end_eager();
       return Value::none();
     }},
};

constinit const TypeSpec InitScope::kType{.name = "tensorflow._core.init_scope",
                                          .members = kInitScopeMembers};

Value swap_control_inputs(Interpreter& py, Args args) {
  std::vector<NodeId> nodes;
  for (const Value& node : py.collect(args[0])) {
    nodes.push_back(static_cast<NodeId>(python::to_index(py, node)));
  }
  Ref<python::List> before = py.make_list();
  GraphBuilder& builder = *runtime_of(py).builder();
  builder.controlled_from = static_cast<NodeId>(builder.graph()->nodes.size());
  for (const NodeId node : std::exchange(builder.control_inputs, nodes)) {
    before->items.push_back(Value::integer(node));
  }
  return before;
}

Value last_use(Interpreter& py, Args args) {
  const Variable* variable = as_variable(args[0]);
  const Operand operand =
      runtime_of(py).capture(variable != nullptr ? variable->handle : to_operand(py, args[0]));
  const std::vector<Node>& nodes = operand.graph()->nodes;
  for (auto id = std::ssize(nodes) - 1; variable != nullptr && id >= 0; --id) {
    if (std::ranges::contains(nodes[id].inputs, operand.output())) return Value::integer(id);
  }
  return Value::integer(operand.output().node);
}

constexpr NativeDef kScopeFunctions[] = {
    {"swap_control_inputs(nodes)", swap_control_inputs},
    {"last_use(value)", last_use},
    {"current_graph()",
     [](Interpreter& py, Args) { return wrap_graph(py, runtime_of(py).builder()->graph()); }},
    {"executing_eagerly()",
     [](Interpreter& py, Args) { return Value::boolean(runtime_of(py).builder() == nullptr); }},
    {"current_name_scope()",
     [](Interpreter& py, Args) -> Value { return py.make_str(runtime_of(py).name_scope()); }},
    {"enter_name_scope(name)",
     [](Interpreter& py, Args args) -> Value {
       return py.make_str(runtime_of(py).enter_name_scope(to_name(py, args[0])));
     }},
};

}  // namespace

GraphNameScope::GraphNameScope(Interpreter& py, std::string_view name) {
  Runtime& runtime = runtime_of(py);
  if (runtime.builder() != nullptr) scope_.emplace(runtime, name);
}

void define_scopes(Interpreter& py, python::Module& module) {
  module.define(py, "op_scope", py.type(OpScope::kType));
  module.define(py, "init_scope", py.type(InitScope::kType));
  module.define(py, kScopeFunctions);
}

}  // namespace tracelab::library
