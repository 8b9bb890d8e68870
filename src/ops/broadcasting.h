#pragma once

#include "graph/context.h"
#include "tensor/shape.h"

namespace tracelab::ops {

// What is known of the shape that two shapes broadcast to. A certain misfit is InvalidArgument.
PartialShape broadcast_shapes(const PartialShape& a, const PartialShape& b);

// Whether they broadcast, whatever their unknown dimensions turn out to be.
bool can_broadcast(const Shape& a, const Shape& b);

// The gradient of `input`, given that of the larger tensor that it was broadcast to.
Operand unbroadcast(const Operand& gradient, const Operand& input);

}  // namespace tracelab::ops
