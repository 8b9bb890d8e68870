#pragma once

#include <cstdint>
#include <span>

#include "graph/context.h"

// Ops that read or replace a regularly spaced part of a tensor.
namespace tracelab::ops {

extern const OpDef kSlice;
extern const OpDef kStridedSlice;
extern const OpDef kStridedSliceGrad;
extern const OpDef kTensorStridedSliceUpdate;

std::span<const OpDef* const> slicing_ops();

Operand slice(const Operand& x, const Operand& begin, const Operand& size);
// x[index] and x[begin:], as in Python.
Operand slice_at(const Operand& x, std::int64_t index);
Operand slice_from(const Operand& x, std::int64_t begin);

}  // namespace tracelab::ops
