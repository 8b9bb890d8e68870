#pragma once

#include <span>

#include "graph/context.h"
#include "kernels/indexed.h"

// Ops that write elements at given coordinates.
namespace tracelab::ops {

extern const OpDef kScatterNd;
extern const OpDef kTensorScatterUpdate;
extern const OpDef kTensorScatterAdd;
extern const OpDef kTensorScatterSub;
extern const OpDef kTensorScatterMin;
extern const OpDef kTensorScatterMax;

std::span<const OpDef* const> scattering_ops();

Operand scatter_nd(const Operand& indices, const Operand& updates, const Operand& shape);

// Writes `updates` into `target` at the coordinates, once the shapes are found to fit.
void scatter_at(Tensor& target, const Tensor& indices, const Tensor& updates,
                kernels::Update update);

}  // namespace tracelab::ops
