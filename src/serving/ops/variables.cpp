#include "graph/variable.h"
#include "ops/shape_rules.h"
#include "serving/ops/compose.h"
#include "serving/ops/registry.h"

namespace tracelab::serving {
namespace {

constexpr std::string_view kVariableAttrs =
    "container: string = '', shared_name: string = '', dtype: type, shape: shape, _state: tensor";

VariableState& variable_at(const KernelContext& op) {
  auto* variable = op.input(0).held<VariableState>();
  if (variable == nullptr) ops::reject("The first input of ", op.op().name, " is not a variable.");
  return *variable;
}

void is_initialized_kernel(KernelContext& op) {
  op.set_output(0, Tensor::scalar(static_cast<bool>(variable_at(op).value)));
}

// An op on a reference does what its twin on resources does, and passes the variable on.
void run_twin(KernelContext& op, std::string_view twin) {
  compute_all(op, twin, {op.inputs().begin(), op.inputs().end()});
  op.set_output(0, op.take_input(0));
}

void descend_gradient(KernelContext& op) {
  ops::expect_rank(op.input(1).shape(), 0, "The learning rate");
  compute_all(op, "AssignSubVariableOp",
              {op.input(0), compute(op, "Mul", {op.input(1), op.input(2)})});
  if (op.output_count() > 0) op.set_output(0, op.take_input(0));
}

constexpr OpDef updating_op(std::string_view name, void (*kernel)(KernelContext&),
                            std::string_view inputs = "ref: resource, value: T",
                            std::string_view attrs = "T: numeric") {
  return {.name = name,
          .inputs = inputs,
          .outputs = "output_ref: resource",
          .attrs = attrs,
          .traits = Trait::Stateful,
          .shape = [](ShapeContext& op) { op.output(0) = op.input(0); },
          .kernel = kernel};
}

constexpr OpDef scattering_op(std::string_view name, void (*kernel)(KernelContext&)) {
  return updating_op(name, kernel, "ref: resource, indices: Tindices, updates: T",
                     "T: type, Tindices: int32|int64");
}

void assign_reference(KernelContext& op) {
  compute_all(op, "AssignVariableOp", {op.input(0), op.input(1)},
              {{"validate_shape", op.attr<bool>("validate_shape")}});
  op.set_output(0, op.take_input(0));
}

constinit const OpDef kResourceVariableOps[]{
    {.name = "VarHandleOp",
     .outputs = "resource: resource",
     .attrs = kVariableAttrs,
     .traits = kReadsState,
     .shape = state_shape,
     .kernel = state_kernel},
    {.name = "VarIsInitializedOp",
     .inputs = "resource: resource",
     .outputs = "is_initialized: bool",
     .traits = kReadsState,
     .shape = scalar_outputs,
     .kernel = is_initialized_kernel},
    {.name = "DisableCopyOnRead", .inputs = "resource: resource", .kernel = [](KernelContext&) {}},
    {.name = "ResourceApplyGradientDescent",
     .inputs = "var: resource, alpha: T, delta: T",
     .attrs = "T: floating",
     .traits = Trait::Stateful,
     .kernel = descend_gradient},
};

constinit const OpDef kReferenceVariableOps[]{
    {.name = "VariableV2",
     .outputs = "ref: resource",
     .attrs = kVariableAttrs,
     .traits = kReadsState,
     .shape = state_shape,
     .kernel = state_kernel},
    {.name = "IsVariableInitialized",
     .inputs = "ref: resource",
     .outputs = "is_initialized: bool",
     .attrs = "dtype: type",
     .traits = kReadsState,
     .shape = scalar_outputs,
     .kernel = is_initialized_kernel},
    updating_op("Assign", assign_reference, "ref: resource, value: T",
                "T: type, validate_shape: bool = true"),
    updating_op("AssignAdd", [](KernelContext& op) { run_twin(op, "AssignAddVariableOp"); }),
    updating_op("AssignSub", [](KernelContext& op) { run_twin(op, "AssignSubVariableOp"); }),
    updating_op("ApplyGradientDescent", descend_gradient, "var: resource, alpha: T, delta: T"),
    scattering_op("ScatterUpdate",
                  [](KernelContext& op) { run_twin(op, "ResourceScatterUpdate"); }),
    scattering_op("ScatterAdd", [](KernelContext& op) { run_twin(op, "ResourceScatterAdd"); }),
    scattering_op("ScatterSub", [](KernelContext& op) { run_twin(op, "ResourceScatterSub"); }),
};

}  // namespace

std::span<const OpDef> resource_variable_ops() { return kResourceVariableOps; }
std::span<const OpDef> reference_variable_ops() { return kReferenceVariableOps; }

}  // namespace tracelab::serving
