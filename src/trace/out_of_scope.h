#pragma once

#include "base/error.h"
#include "graph/context.h"

namespace tracelab {

// Throws the error for a symbolic tensor that is used outside its graph.
[[noreturn]] void fail_out_of_scope(ErrorKind kind, const Operand& operand);

}  // namespace tracelab
