#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "graph/context.h"

// Ops that read or change a shape and leave the elements as they are.
namespace tracelab::ops {

extern const OpDef kShape;
extern const OpDef kShapeN;
extern const OpDef kRank;
extern const OpDef kSize;
extern const OpDef kReshape;
extern const OpDef kSqueeze;
extern const OpDef kExpandDims;
extern const OpDef kBitcast;
extern const OpDef kEnsureShape;
extern const OpDef kStopGradient;
extern const OpDef kIdentityN;

std::span<const OpDef* const> shape_ops();

// Like tf.shape, tf.rank and tf.size, these three make a constant of what is known while tracing.
Operand shape_of(const Operand& x, DType dtype = DType::Int32);
Operand rank_of(const Operand& x);
Operand element_count_of(const Operand& x, DType dtype = DType::Int32);
// One dimension, as an int32 scalar. A negative axis counts from the end.
Operand dim_of(const Operand& x, int axis);

Operand reshape(const Operand& x, const Operand& shape);
Operand reshape(const Operand& x, const Shape& shape);
Operand reshape_like(const Operand& x, const Operand& model);
Operand squeeze(const Operand& x, const Shape& axes = {});
Operand expand_dims(const Operand& x, std::int64_t axis);
Operand expand_dims(const Operand& x, const Operand& axis);
Operand identity(const Operand& x, std::string_view name = {});

}  // namespace tracelab::ops
