#include "library/tensorflow/_control_flow/builders.h"

#include <array>
#include <cstddef>
#include <utility>

#include "library/tensorflow/values.h"
#include "ops/creation.h"
#include "trace/control_flow.h"
#include "trace/runtime.h"

namespace tracelab::library {
namespace {

template <class Builder>
class BuilderObject : public python::Object {
 public:
  static const TypeSpec kType;

  template <class... Arguments>
  explicit BuilderObject(Runtime& runtime, Arguments&&... arguments)
      : builder{runtime, std::forward<Arguments>(arguments)...} {}

  Builder builder;
};

class ScratchBuilder {
 public:
  explicit ScratchBuilder(Runtime& runtime) : runtime_{runtime}, depth_{runtime.depth()} {
    runtime.begin_graph("scratch");
  }

  void abandon() { runtime_.unwind_to(depth_); }

 private:
  Runtime& runtime_;
  std::size_t depth_;
};

template <>
const TypeSpec BuilderObject<BranchBuilder>::kType;
template <>
const TypeSpec BuilderObject<WhileBuilder>::kType;
template <>
const TypeSpec BuilderObject<ScratchBuilder>::kType;

template <class Builder>
Builder& builder_in(Args args) {
  return args.self<BuilderObject<Builder>>().builder;
}

template <class Builder>
constexpr NativeDef kAbandonOnExit{"__exit__(self, *exception)", [](Interpreter&, Args args) {
                                     builder_in<Builder>(args).abandon();
                                     return Value::none();
                                   }};
constexpr NativeDef kEnterBuilder{"__enter__(self)",
                                  [](Interpreter&, Args args) { return args[0]; }};

Value new_branches(Interpreter& py, Args args) {
  const auto kind = py.truth(args[3]) ? BranchBuilder::Kind::Case : BranchBuilder::Kind::If;
  return py.make<BuilderObject<BranchBuilder>>(runtime_of(py), kind, to_operand(py, args[1]),
                                               to_name(py, args[2]));
}

constexpr auto kBranchesMembers = std::to_array<NativeDef>({
    {"__new__(cls, selector, scope, is_case)", new_branches},
    kEnterBuilder,
    kAbandonOnExit<BranchBuilder>,
    {"begin(self)",
     [](Interpreter&, Args args) {
       builder_in<BranchBuilder>(args).begin_branch();
       return Value::none();
     }},
    {"add_result(self, tensor)",
     [](Interpreter& py, Args args) {
       return wrap(py, runtime_of(py).builder()->add_result(to_operand(py, args[1])));
     }},
    {"end(self)",
     [](Interpreter&, Args args) {
       builder_in<BranchBuilder>(args).end_branch();
       return Value::none();
     }},
    {"finish(self)",
     [](Interpreter& py, Args args) {
       return wrap_all(py, builder_in<BranchBuilder>(args).finish());
     }},
});

Value new_loop(Interpreter& py, Args args) {
  WhileBuilder::Options options{.name = std::string{to_name(py, args[5])},
                                .parallel_iterations = to_index(py, args[4])};
  for (const Value& shape : py.collect(args[2])) {
    options.shape_invariants.push_back(to_shape(py, shape));
  }
  if (!args[3].is_none()) options.maximum_iterations = to_operand(py, args[3]);
  return py.make<BuilderObject<WhileBuilder>>(runtime_of(py), to_operands(py, args[1]), options);
}

constexpr auto kLoopMembers = std::to_array<NativeDef>({
    {"__new__(cls, initial_values, shapes, maximum_iterations, parallel_iterations, scope)",
     new_loop},
    kEnterBuilder,
    kAbandonOnExit<WhileBuilder>,
    {"begin_condition(self)",
     [](Interpreter& py, Args args) {
       return wrap_all(py, builder_in<WhileBuilder>(args).begin_condition());
     }},
    {"end_condition(self, predicate)",
     [](Interpreter& py, Args args) {
       builder_in<WhileBuilder>(args).end_condition(to_operand(py, args[1]));
       return Value::none();
     }},
    {"begin_body(self)",
     [](Interpreter& py, Args args) {
       return wrap_all(py, builder_in<WhileBuilder>(args).begin_body());
     }},
    {"end_body(self, values)",
     [](Interpreter& py, Args args) {
       builder_in<WhileBuilder>(args).end_body(to_operands(py, args[1]));
       return Value::none();
     }},
    {"finish(self)",
     [](Interpreter& py, Args args) {
       return wrap_all(py, builder_in<WhileBuilder>(args).finish());
     }},
});

constexpr auto kScratchMembers = std::to_array<NativeDef>({
    {"__new__(cls)",
     [](Interpreter& py, Args) -> Value {
       return py.make<BuilderObject<ScratchBuilder>>(runtime_of(py));
     }},
    kEnterBuilder,
    kAbandonOnExit<ScratchBuilder>,
    {"placeholder_like(self, tensor)",
     [](Interpreter& py, Args args) {
       return wrap(py, runtime_of(py).builder()->add_placeholder(to_operand(py, args[1]).spec()));
     }},
});

template <>
constinit const TypeSpec BuilderObject<BranchBuilder>::kType{
    .name = "tensorflow._control_flow.builders.Branches", .members = kBranchesMembers};
template <>
constinit const TypeSpec BuilderObject<WhileBuilder>::kType{
    .name = "tensorflow._control_flow.builders.Loop", .members = kLoopMembers};
template <>
constinit const TypeSpec BuilderObject<ScratchBuilder>::kType{
    .name = "tensorflow._control_flow.builders.ScratchGraph", .members = kScratchMembers};

Value range_arguments(Interpreter& py, Args args) {
  const Operand* range = as_operand(args[0]);
  if (range == nullptr || !range->is_symbolic() || !range->node().is(ops::kRange)) {
    return Value::none();
  }
  Operands arguments;
  for (const Output input : range->node().inputs) {
    arguments.emplace_back(range->context(), range->graph(), input);
  }
  return wrap_all(py, arguments);
}

constexpr std::array kControlFlowFunctions{NativeDef{"range_arguments(value)", range_arguments}};
constexpr std::array kControlFlowTypes{&BuilderObject<BranchBuilder>::kType,
                                       &BuilderObject<WhileBuilder>::kType,
                                       &BuilderObject<ScratchBuilder>::kType};

}  // namespace

constinit const python::ModuleSpec kControlFlowModule{.name = "tensorflow._control_flow.builders",
                                                      .functions = kControlFlowFunctions,
                                                      .types = kControlFlowTypes};

}  // namespace tracelab::library
