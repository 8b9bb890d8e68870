#pragma once

#include <span>

#include "graph/op_def.h"

// Ops on the diagonals of matrices.
namespace tracelab::ops {

extern const OpDef kMatrixDiagV3;
extern const OpDef kMatrixDiagPartV3;
extern const OpDef kMatrixSetDiagV3;
extern const OpDef kMatrixBandPart;

std::span<const OpDef* const> diagonal_ops();

}  // namespace tracelab::ops
