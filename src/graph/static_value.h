#pragma once

#include "graph/graph.h"

namespace tracelab {

// The value that tf.get_static_value finds, or no tensor: a constant's, a known shape's, and what
// a few cheap ops make of those.
Tensor static_value(const Graph& graph, Output output);

// The value that shape inference finds: that of any small stateless computation on constants.
Tensor inferred_value(const Graph& graph, Output output);

// An integer vector read as a shape, with what is known of each entry.
PartialShape inferred_shape_value(const Graph& graph, Output output);
// The same for a value at hand: negative entries are unknown, and the scalar -1 is an unknown rank.
PartialShape value_as_shape(const Tensor& value);

}  // namespace tracelab
