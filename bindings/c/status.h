#pragma once

#include <tensorflow/c/c_api.h>

#include <string>

#include "base/function_ref.h"

struct TF_Status {
  TF_Code code = TF_OK;
  std::string message;
};

namespace tracelab::c_api {

// Does the work, and sets the status from what it throws. No exception may reach a caller in C.
// `if_damaged` is the code for bytes that cannot be read.
void report_to(TF_Status* status, FunctionRef<void()> work,
               TF_Code if_damaged = TF_INVALID_ARGUMENT) noexcept;

}  // namespace tracelab::c_api
