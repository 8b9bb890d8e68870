#pragma once

#include <cstdint>
#include <span>

#include "graph/context.h"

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

}  // namespace tracelab::ops
