#pragma once

// What the C++ under tf.function offers to the rest of the library.

#include "library/tensorflow/values.h"

namespace tracelab::library {

// Its Python face is in native.pyi.
extern const python::ModuleSpec kFunctionModule;

// The one tf.Graph for `graph`, and the one tf.Operation for a node of it.
Value wrap_graph(Interpreter& py, const GraphRef& graph);
Value wrap_operation(Interpreter& py, const GraphRef& graph, NodeId id);

}  // namespace tracelab::library
