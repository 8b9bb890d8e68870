#pragma once

#include <string>

#include "report/graph_view.h"
#include "report/report.h"

namespace tracelab::report {

// Also holds "version". Bytes that are not UTF-8 become U+FFFD.
std::string to_json(const Report& report);
std::string to_json(const GraphView& graph);

}  // namespace tracelab::report
