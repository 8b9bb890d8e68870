#include "ops/variables.h"

#include <array>
#include <cstdint>
#include <utility>

#include "graph/gradient_context.h"
#include "graph/kernel_context.h"
#include "graph/variable.h"
#include "kernels/elementwise.h"
#include "kernels/indexed.h"
#include "ops/creation.h"
#include "ops/gathering.h"
#include "ops/op_table.h"
#include "ops/scattering.h"
#include "ops/shape_rules.h"
#include "ops/slice_spec.h"

namespace tracelab::ops {
namespace {

constexpr Trait kReadsVariable = Trait::Stateful | Trait::ReadOnly;
constexpr std::string_view kVariableAndValue = "A variable and the value given to it";

VariableState& state_behind(const Tensor& handle) {
  auto* state = handle.held<VariableState>();
  if (state == nullptr) reject("This handle does not lead to a variable.");
  return *state;
}

void expect_variable_dtype(const VariableState& state, DType dtype) {
  if (dtype != state.spec.dtype) {
    reject("The variable ", state.name, " holds ", name_of(state.spec.dtype), ", not ",
           name_of(dtype), ".");
  }
}

// The value behind input 0, which must have this dtype.
Tensor& value_of_dtype(const KernelContext& op, DType dtype) {
  expect_variable_dtype(state_behind(op.input(0)), dtype);
  return variable_value(op.input(0));
}

Tensor& value_to_read(const KernelContext& op) {
  return value_of_dtype(op, op.attr<DType>("dtype"));
}
Tensor& value_to_update(const KernelContext& op) {
  return value_of_dtype(op, op.inputs().back().dtype());
}

PartialShape held_shape(const TensorSpec& handle) {
  return handle.content() != nullptr ? handle.content()->shape : PartialShape::unknown();
}

void assign_shape(ShapeContext& op) {
  merge_shapes(held_shape(op.input(0)), op.shape(1), kVariableAndValue);
}

void assign_kernel(KernelContext& op) {
  VariableState& state = state_behind(op.input(0));
  expect_variable_dtype(state, op.input(1).dtype());
  merge_shapes(state.spec.shape, op.input(1).shape(), kVariableAndValue);
  if (state.value && state.value.shape() != op.input(1).shape() &&
      op.attr<bool>("validate_shape")) {
    merge_shapes(state.value.shape(), op.input(1).shape(), kVariableAndValue);
  }
  state.value = op.take_input(1);
}

void accumulate_kernel(KernelContext& op) {
  Tensor& value = value_to_update(op);
  if (value.shape() != op.input(1).shape()) {
    merge_shapes(value.shape(), op.input(1).shape(), kVariableAndValue);
  }
  const auto kind =
      &op.op() == &kAssignAddVariableOp ? kernels::Binary::Add : kernels::Binary::Subtract;
  value = kernels::binary(kind, std::move(value), op.input(1), op.pool());
}

void resource_gather_shape(ShapeContext& op) {
  const auto batch_dims = op.attr<std::int64_t>("batch_dims");
  op.set_shape(0, gathered_shape(held_shape(op.input(0)), op.shape(1), 0, batch_dims));
}

void resource_gather_kernel(KernelContext& op) {
  op.set_output(0,
                gathered(value_to_read(op), op.input(1), 0, op.attr<std::int64_t>("batch_dims")));
}

// One scalar may update every row that is picked.
void check_row_updates(const PartialShape& value, const PartialShape& indices,
                       const PartialShape& updates) {
  const PartialShape rows = gathered_shape(value, indices, 0, 0);
  if (updates.rank() != 0)
    merge_shapes(updates, rows, "The updates and the rows that the indices name");
}

void scatter_rows(KernelContext& op, kernels::Update update) {
  Tensor& value = value_to_update(op);
  check_row_updates(value.shape(), op.input(1).shape(), op.input(2).shape());
  kernels::scatter(value, kernels::runs_along(value.shape(), op.input(1)), op.input(2), update);
}

template <kernels::Update Kind>
constexpr OpDef row_scatter_op(std::string_view name) {
  return {.name = name,
          .inputs = "resource: resource, indices: Tindices, updates: dtype",
          .attrs = "dtype: type, Tindices: int32|int64",
          .traits = Trait::Stateful,
          .shape =
              [](ShapeContext& op) {
                check_row_updates(held_shape(op.input(0)), op.shape(1), op.shape(2));
              },
          .kernel = [](KernelContext& op) { scatter_rows(op, Kind); },
          .gradient = no_gradient};
}

template <kernels::Update Kind>
constexpr OpDef point_scatter_op(std::string_view name) {
  return {.name = name,
          .inputs = "ref: resource, indices: Tindices, updates: T",
          .attrs =
              "T: type, Tindices: int32|int64, use_locking: bool = true, bad_indices_policy: "
              "string = ''",
          .traits = Trait::Stateful,
          .kernel =
              [](KernelContext& op) {
                scatter_at(value_to_update(op), op.input(1), op.input(2), Kind);
              },
          .gradient = no_gradient};
}

constexpr OpDef accumulate_op(std::string_view name) {
  return {.name = name,
          .inputs = "resource: resource, value: dtype",
          .attrs = "dtype: numeric",
          .traits = Trait::Stateful,
          .shape = assign_shape,
          .kernel = accumulate_kernel,
          .gradient = no_gradient};
}

constinit const OpDef kVariableScatters[]{
    row_scatter_op<kernels::Update::Replace>("ResourceScatterUpdate"),
    row_scatter_op<kernels::Update::Add>("ResourceScatterAdd"),
    row_scatter_op<kernels::Update::Sub>("ResourceScatterSub"),
    row_scatter_op<kernels::Update::Mul>("ResourceScatterMul"),
    row_scatter_op<kernels::Update::Div>("ResourceScatterDiv"),
    row_scatter_op<kernels::Update::Min>("ResourceScatterMin"),
    row_scatter_op<kernels::Update::Max>("ResourceScatterMax"),
    point_scatter_op<kernels::Update::Replace>("ResourceScatterNdUpdate"),
    point_scatter_op<kernels::Update::Add>("ResourceScatterNdAdd"),
    point_scatter_op<kernels::Update::Sub>("ResourceScatterNdSub"),
    point_scatter_op<kernels::Update::Min>("ResourceScatterNdMin"),
    point_scatter_op<kernels::Update::Max>("ResourceScatterNdMax"),
};

}  // namespace

const OpDef kReadVariableOp{
    .name = "ReadVariableOp",
    .inputs = "resource: resource",
    .outputs = "value: dtype",
    .attrs = "dtype: type",
    .traits = kReadsVariable,
    .shape = [](ShapeContext& op) { op.set_shape(0, held_shape(op.input(0))); },
    .kernel = [](KernelContext& op) { op.set_output(0, value_to_read(op)); },
    .gradient = [](GradientContext& op) -> Gradients { return {op.raw_upstream(0)}; },
};

const OpDef kAssignVariableOp{
    .name = "AssignVariableOp",
    .inputs = "resource: resource, value: dtype",
    .attrs = "dtype: type, validate_shape: bool = false",
    .traits = Trait::Stateful,
    .shape = assign_shape,
    .kernel = assign_kernel,
    .gradient = no_gradient,
};

constinit const OpDef kAssignAddVariableOp = accumulate_op("AssignAddVariableOp");
constinit const OpDef kAssignSubVariableOp = accumulate_op("AssignSubVariableOp");

const OpDef kVariableShape{
    .name = "VariableShape",
    .inputs = "input: resource",
    .outputs = "output: out_type",
    .attrs = "out_type: int32|int64 = int32",
    .traits = kReadsVariable,
    .shape = [](ShapeContext& op) { op.set_shape(0, {held_shape(op.input(0)).rank()}); },
    .kernel =
        [](KernelContext& op) {
          op.set_output(0, Tensor::of_integers(op.attr<DType>("out_type"),
                                               variable_value(op.input(0)).shape()));
        },
    .gradient = no_gradient,
};

const OpDef kResourceGather{
    .name = "ResourceGather",
    .inputs = "resource: resource, indices: Tindices",
    .outputs = "output: dtype",
    .attrs =
        "batch_dims: int = 0, validate_indices: bool = true, dtype: type, Tindices: int32|int64",
    .traits = kReadsVariable,
    .shape = resource_gather_shape,
    .kernel = resource_gather_kernel,
    .gradient = [](GradientContext& op) -> Gradients {
      return {gather_rows_gradient(op, variable_shape(op.input(0)))};
    },
};

const OpDef kResourceGatherNd{
    .name = "ResourceGatherNd",
    .inputs = "resource: resource, indices: Tindices",
    .outputs = "output: dtype",
    .attrs = "dtype: type, Tindices: int32|int64",
    .traits = kReadsVariable,
    .shape =
        [](ShapeContext& op) {
          op.set_shape(0, gathered_nd_shape(held_shape(op.input(0)), op.shape(1)));
        },
    .kernel =
        [](KernelContext& op) { op.set_output(0, gathered_nd(value_to_read(op), op.input(1))); },
    .gradient = [](GradientContext& op) -> Gradients {
      return {gather_nd_gradient(op, variable_shape(op.input(0)))};
    },
};

const OpDef kResourceStridedSliceAssign{
    .name = "ResourceStridedSliceAssign",
    .inputs = "ref: resource, begin: Index, end: Index, strides: Index, value: T",
    .attrs = kSliceAttrs,
    .traits = Trait::Stateful,
    .kernel =
        [](KernelContext& op) {
          SliceSpec{op.attrs(), op.inputs().subspan(1)}.assign(value_to_update(op), op.input(4));
        },
    .gradient = no_gradient,
};

std::span<const OpDef* const> variable_ops() {
  static constexpr auto kOps =
      list_ops(kVariableScatters, &kReadVariableOp, &kAssignVariableOp, &kAssignAddVariableOp,
               &kAssignSubVariableOp, &kVariableShape, &kResourceGather, &kResourceGatherNd,
               &kResourceStridedSliceAssign);
  return kOps;
}

Tensor& variable_value(const Tensor& handle) {
  VariableState& state = state_behind(handle);
  if (!state.value) {
    fail(ErrorKind::FailedPrecondition, "The variable ", state.name, " has no value yet.");
  }
  return state.value;
}

Operand read_variable(const Operand& handle, DType dtype, std::string_view name) {
  return apply(kReadVariableOp, {handle}, {{"dtype", dtype}}, name);
}

Operand variable_shape(const Operand& handle) {
  const PartialShape shape = held_shape(handle.spec());
  return shape.is_fully_defined() ? index_vector(handle, shape.dims())
                                  : apply(kVariableShape, {handle});
}

void assign_variable(const Operand& handle, const Operand& value, std::string_view name) {
  handle.context().apply(kAssignVariableOp, std::array{handle, value}, {}, name);
}

}  // namespace tracelab::ops
