#pragma once

#include "base/error.h"
#include "trace/runtime.h"

namespace tracelab {

// A symbolic tensor for an error message: "`y` (the tensor 'add:0', made at line 5)".
std::string describe_tensor(const Runtime& runtime, const Operand& operand);

// The error for a symbolic tensor that is used where its graph cannot be reached.
[[noreturn]] void fail_out_of_scope(const Runtime& runtime, ErrorKind kind, const Operand& operand);

}  // namespace tracelab
