#pragma once

// The pitfalls that only show in Python. trace/ reports those of graphs and of the cache.

#include "library/tensorflow/_findings/trace_watch.h"

namespace tracelab {
class TraceCache;
}

namespace tracelab::library::findings {

// `tensorflow._findings.native`, through which AutoGraph tells what became of each statement.
extern const python::ModuleSpec kFindingsModule;

void report_unrolled_loops(python::Interpreter& py, const TraceWatch& watch);

// Once a function that is no instance's copy of a method has its first trace.
void count_new_function(python::Interpreter& py, const TraceCache& cache);

}  // namespace tracelab::library::findings
