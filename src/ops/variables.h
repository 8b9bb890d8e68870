#pragma once

#include <span>
#include <string_view>

#include "graph/context.h"

// Ops on the VariableState behind a resource handle.
namespace tracelab::ops {

extern const OpDef kReadVariableOp;
extern const OpDef kAssignVariableOp;
extern const OpDef kAssignAddVariableOp;
extern const OpDef kAssignSubVariableOp;
extern const OpDef kVariableShape;
extern const OpDef kResourceGather;
extern const OpDef kResourceGatherNd;
extern const OpDef kResourceStridedSliceAssign;

std::span<const OpDef* const> variable_ops();

// The value behind a handle. One that was never assigned is a FailedPrecondition.
Tensor& variable_value(const Tensor& handle);

Operand read_variable(const Operand& handle, DType dtype, std::string_view name = {});
// The shape of the value, as an int32 vector: a constant, if it is known while tracing.
Operand variable_shape(const Operand& handle);
void assign_variable(const Operand& handle, const Operand& value, std::string_view name = {});

}  // namespace tracelab::ops
