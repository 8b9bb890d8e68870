#pragma once

#include "report/report.h"

namespace tracelab {

// Inside `catch (...)`, for what ends a run: a Halt, or a lack of memory. Anything else is worded
// as a fault of Tracelab's own.
report::Failure current_failure();

}  // namespace tracelab
