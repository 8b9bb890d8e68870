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

// A tf.custom_gradient is neither written nor read. Its IdentityN has a name in place of it, so
// that differentiating the node fails, here as in TensorFlow, rather than give the ops' own
// gradient.
inline constexpr std::string_view kGradientAttr = "_gradient_op_type";
inline constexpr std::string_view kCustomGradient = "CustomGradient";
void mark_lost_gradient(const Graph& graph, const Node& node, Attrs& attrs);

}  // namespace tracelab::formats
