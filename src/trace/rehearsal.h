#pragma once

#include <cstdint>
#include <optional>

#include "base/error.h"
#include "graph/graph.h"

namespace tracelab {

// A short run of a graph that the program cannot notice: it works on copies of the variables, and
// prints nothing.
struct Rehearsal {
  // The results, then the values that the variables end with.
  Tensors values;
  std::optional<Error> error;
};

// Whether the graph depends only on its inputs and variables, and changes nothing else: it calls no
// Python, reads no dataset or clock, and draws no random numbers.
bool can_rehearse(const Graph& graph);

// Nothing if the run needs more than `fuel`, large tensors, or handles other than variables'.
std::optional<Rehearsal> rehearse(const GraphRef& graph, Tensors inputs, std::int64_t& fuel);

}  // namespace tracelab
