#pragma once

#include <cstddef>
#include <string>

#include "report/report.h"
#include "trace/dispatch_table.h"

namespace tracelab {

// Every leaf at which a trace of type `cached` cannot serve the call, and the first one's cause and
// usual fix.
report::Reason reason_for_miss(const FunctionType& cached, const FunctionType& call);

// Of the last 100 entries, the one that came closest to serving a call that missed; of equally
// close ones, the latest.
std::size_t nearest_entry(const DispatchTable& table, const FunctionType& call);

// The rule by which such a difference makes a new trace.
std::string rule_behind(report::Cause cause);

}  // namespace tracelab
