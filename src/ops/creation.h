#pragma once

#include <cstdint>
#include <span>

#include "graph/context.h"

// Ops that make a tensor from a shape or a few numbers.
namespace tracelab::ops {

extern const OpDef kFill;
extern const OpDef kZerosLike;
extern const OpDef kOnesLike;
extern const OpDef kRange;
extern const OpDef kOneHot;

std::span<const OpDef* const> creation_ops();

// Constants in the context of `peer`.
Operand index_scalar(const Operand& peer, std::int64_t value, DType dtype = DType::Int32);
Operand index_vector(const Operand& peer, const Shape& values, DType dtype = DType::Int32);

Operand fill(const Operand& shape, const Operand& value);
Operand zeros(const Operand& shape, DType dtype);
// Of a tensor list, a list of as many zeros; of a variable's handle, zeros like its value.
Operand zeros_like(const Operand& x);
Operand ones_like(const Operand& x);
Operand range(const Operand& start, const Operand& limit, const Operand& delta);
// In steps of one.
Operand range(const Operand& start, const Operand& limit);

}  // namespace tracelab::ops
