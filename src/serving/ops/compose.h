#pragma once

#include <cstdint>
#include <string_view>

#include "graph/kernel_context.h"
#include "graph/shape_context.h"

// What the kernels of these ops are made of: mostly the usual ops.
namespace tracelab::serving {

inline constexpr Trait kReadsState = Trait::Stateful | Trait::ReadOnly;

// Runs the op called `name` for a kernel, with its threads. The attributes need not be complete.
Tensors compute_all(KernelContext& caller, std::string_view name, Tensors inputs, Attrs attrs = {});
// The first output.
Tensor compute(KernelContext& caller, std::string_view name, Tensors inputs, Attrs attrs = {});

Tensor converted(KernelContext& caller, const Tensor& x, DType dtype);
Tensor int32_vector(const Shape& values);
Tensor int64_vector(const Shape& values);
// The same elements in a shape of the same size, or an InvalidArgument error.
Tensor reshaped(KernelContext& caller, Tensor x, const Shape& shape);
Tensor transposed(KernelContext& caller, Tensor x, const Shape& axes);

// The shape rule and kernel of an op that gives out the handle in its kStateAttr.
void state_shape(ShapeContext& op);
void state_kernel(KernelContext& op);

}  // namespace tracelab::serving
