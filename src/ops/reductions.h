#pragma once

#include <cstdint>
#include <span>

#include "graph/context.h"
#include "graph/op_def.h"

// Ops that combine or rank the elements along some axes.
namespace tracelab::ops {

extern const OpDef kSum;
extern const OpDef kMean;
extern const OpDef kProd;
extern const OpDef kMax;
extern const OpDef kMin;
extern const OpDef kEuclideanNorm;
extern const OpDef kAll;
extern const OpDef kAny;
extern const OpDef kCumsum;
extern const OpDef kCumprod;
std::span<const OpDef* const> reduction_ops();

extern const OpDef kArgMax;
extern const OpDef kArgMin;
extern const OpDef kTopKV2;
std::span<const OpDef* const> ordering_ops();

extern const OpDef kUnsortedSegmentSum;
extern const OpDef kSegmentSum;
std::span<const OpDef* const> segment_ops();

// Applies Sum, Mean or one of their kin over every axis, or over `axes`.
Operand reduce(const OpDef& op, const Operand& x);
Operand reduce(const OpDef& op, const Operand& x, const Operand& axes, bool keep_dims = false);
Operand reduce(const OpDef& op, const Operand& x, const Shape& axes, bool keep_dims = false);

}  // namespace tracelab::ops
