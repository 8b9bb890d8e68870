#pragma once

#include "formats/message.h"
#include "graph/graph.h"

namespace tracelab::formats {

// Fills a TensorProto message.
void write_tensor_proto(Message& message, const Tensor& tensor);
// Fills a TensorShapeProto message.
void write_shape(Message& message, const PartialShape& shape);

// Fills an AttrValue message.
void write_attr_value(Message& message, const AttrValue& value);

// Adds a node's attributes to its NodeDef, with those that TensorFlow's Python adds for its
// runtime.
void write_node_attrs(Message& node_def, const Graph& graph, const Node& node);

}  // namespace tracelab::formats
