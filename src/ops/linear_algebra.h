#pragma once

#include <span>

#include "graph/context.h"
#include "graph/op_def.h"

namespace tracelab::ops {

extern const OpDef kMatMul;
extern const OpDef kBatchMatMulV2;
std::span<const OpDef* const> matmul_ops();

extern const OpDef kEinsum;
std::span<const OpDef* const> einsum_ops();

extern const OpDef kMatrixSolve;
extern const OpDef kMatrixInverse;
extern const OpDef kMatrixDeterminant;
std::span<const OpDef* const> solver_ops();

// The axes before the last two.
PartialShape batch_shape(const PartialShape& matrices);

// MatMul for two matrices, else BatchMatMulV2.
Operand matmul(const Operand& a, const Operand& b, bool transpose_a = false,
               bool transpose_b = false);

}  // namespace tracelab::ops
