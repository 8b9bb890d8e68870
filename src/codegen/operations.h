#pragma once

#include "codegen/vectors.h"
#include "kernels/rows.h"

// The kernels' elementwise ops on terms, with the same bits as their loops give.
namespace tracelab::codegen {

const Term* write_unary(kernels::Unary op, const Term* x);
// An integer division or power must be one that cannot fail, in any lane.
const Term* write_binary(kernels::Binary op, const Term* x, const Term* y);
const Term* write_cast(const Term* x, DType dtype);

}  // namespace tracelab::codegen
