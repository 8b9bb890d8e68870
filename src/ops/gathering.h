#pragma once

#include <cstdint>
#include <span>

#include "graph/context.h"
#include "graph/gradient_context.h"

// Ops that pick elements by their indices, or find the indices.
namespace tracelab::ops {

extern const OpDef kGatherV2;
extern const OpDef kGatherNd;
extern const OpDef kWhere;
extern const OpDef kUnique;
extern const OpDef kUniqueWithCounts;

std::span<const OpDef* const> gathering_ops();

Operand gather(const Operand& params, const Operand& indices, std::int64_t axis = 0,
               std::int64_t batch_dims = 0);
Operand gather_nd(const Operand& params, const Operand& indices);

// The parts that these ops share with those that gather from a variable.
PartialShape gathered_shape(const PartialShape& params, const PartialShape& indices,
                            std::int64_t axis, std::int64_t batch_dims);
PartialShape gathered_nd_shape(const PartialShape& params, const PartialShape& indices);
Tensor gathered(const Tensor& params, const Tensor& indices, std::int64_t axis,
                std::int64_t batch_dims);
Tensor gathered_nd(const Tensor& params, const Tensor& indices);
// Of a gather along the first axis after the batch: sparse, unless there is a batch.
Gradient gather_rows_gradient(GradientContext& op, const Operand& params_shape);
Gradient gather_nd_gradient(GradientContext& op, const Operand& params_shape);

}  // namespace tracelab::ops
