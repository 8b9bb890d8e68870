#include "graph/core_ops.h"

#include <array>

#include "graph/gradient_context.h"
#include "graph/kernel_context.h"
#include "graph/shape_context.h"

namespace tracelab::ops {
namespace {

void call_shape(ShapeContext& op) {
  const Graph& callee = *op.attr<GraphRef>("f");
  for (int i = 0; i < op.output_count(); ++i) op.output(i) = callee.spec(callee.outputs[i]);
}

void shape_of_any_branch(ShapeContext& op, std::span<const GraphRef> branches) {
  for (int i = 0; i < op.output_count(); ++i) {
    op.output(i) = branches[0]->spec(branches[0]->outputs[i]);
    for (const GraphRef& branch : branches.subspan(1)) {
      op.output(i) = op.output(i).common_supertype(branch->spec(branch->outputs[i]));
    }
  }
}

void if_shape(ShapeContext& op) {
  shape_of_any_branch(
      op, std::array{op.attr<GraphRef>("then_branch"), op.attr<GraphRef>("else_branch")});
}

void case_shape(ShapeContext& op) {
  shape_of_any_branch(op, op.attr<std::vector<GraphRef>>("branches"));
}

void while_shape(ShapeContext& op) {
  const Graph& body = *op.attr<GraphRef>("body");
  const auto& invariants = op.attr<std::vector<PartialShape>>("output_shapes");
  for (int i = 0; i < op.output_count(); ++i) {
    op.output(i) = body.spec(body.outputs[i]);
    op.set_shape(i, invariants.empty() ? op.shape(i) : invariants[i]);
  }
}

constexpr OpDef call_op(std::string_view name, Trait traits) {
  return {.name = name,
          .inputs = "args: Tin",
          .outputs = "output: Tout",
          .attrs =
              "Tin: list(type), Tout: list(type), f: func, config: string = '', "
              "config_proto: string = '', executor_type: string = ''",
          .traits = traits,
          .shape = call_shape};
}

constexpr OpDef if_op(std::string_view name, Trait traits) {
  return {.name = name,
          .inputs = "cond: Tcond, input: Tin",
          .outputs = "output: Tout",
          .attrs =
              "Tcond: type, Tin: list(type), Tout: list(type), then_branch: func, "
              "else_branch: func, output_shapes: list(shape) = []",
          .traits = traits,
          .shape = if_shape};
}

constexpr OpDef case_op(std::string_view name, Trait traits) {
  return {.name = name,
          .inputs = "branch_index: int32, input: Tin",
          .outputs = "output: Tout",
          .attrs =
              "Tin: list(type), Tout: list(type), branches: list(func), "
              "output_shapes: list(shape) = []",
          .traits = traits,
          .shape = case_shape};
}

constexpr OpDef while_op(std::string_view name, Trait traits) {
  return {.name = name,
          .inputs = "input: T",
          .outputs = "output: T",
          .attrs =
              "T: list(type), cond: func, body: func, output_shapes: list(shape) = [], "
              "parallel_iterations: int = 10",
          .traits = traits,
          .shape = while_shape};
}

}  // namespace

const OpDef kPlaceholder{
    .name = "Placeholder",
    .outputs = "output: dtype",
    .attrs = "dtype: type, shape: shape = unknown",
    .shape = [](ShapeContext& op) { op.set_shape(0, op.attr<PartialShape>("shape")); },
    .gradient = no_gradient,
};

const OpDef kConst{
    .name = "Const",
    .outputs = "output: dtype",
    .attrs = "value: tensor, dtype: type",
    .shape = [](ShapeContext& op) { op.output(0) = op.attr<Tensor>("value").spec(); },
    .kernel = [](KernelContext& op) { op.set_output(0, op.attr<Tensor>("value")); },
    .gradient = no_gradient,
};

const OpDef kIdentity{
    .name = "Identity",
    .inputs = "input: T",
    .outputs = "output: T",
    .attrs = "T: type",
    .shape = [](ShapeContext& op) { op.output(0) = op.input(0); },
    .kernel = [](KernelContext& op) { op.set_output(0, op.take_input(0)); },
    .gradient = [](GradientContext& op) -> Gradients { return {op.raw_upstream(0)}; },
};

const OpDef kNoOp{.name = "NoOp", .kernel = [](KernelContext&) {}, .gradient = no_gradient};

constinit const OpDef kPartitionedCall = call_op("PartitionedCall", Trait::None);
constinit const OpDef kStatefulPartitionedCall =
    call_op("StatefulPartitionedCall", Trait::Stateful);
constinit const OpDef kStatelessIf = if_op("StatelessIf", Trait::None);
constinit const OpDef kIf = if_op("If", Trait::Stateful);
constinit const OpDef kStatelessCase = case_op("StatelessCase", Trait::None);
constinit const OpDef kCase = case_op("Case", Trait::Stateful);
constinit const OpDef kStatelessWhile = while_op("StatelessWhile", Trait::None);
constinit const OpDef kWhile = while_op("While", Trait::Stateful);

std::span<const OpDef* const> core_ops() {
  static constexpr std::array kOps{
      &kPlaceholder, &kConst, &kIdentity,      &kNoOp, &kPartitionedCall, &kStatefulPartitionedCall,
      &kStatelessIf, &kIf,    &kStatelessCase, &kCase, &kStatelessWhile,  &kWhile};
  return kOps;
}

}  // namespace tracelab::ops
