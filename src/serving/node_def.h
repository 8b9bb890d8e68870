#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "formats/message.h"
#include "graph/op_schema.h"
#include "tensor/shape.h"

// What a NodeDef says of itself, without a look at its inputs.
namespace tracelab::serving {

// The AttrValue, in which all is absent if the node has no such attribute.
const formats::Message& attr_of(const formats::Message& node, std::string_view name);

// Whether it is a Placeholder of any kind, one with a default included.
bool is_placeholder(const formats::Message& node);
// The shape that a placeholder's value must have, in a graph of that GraphDef version.
PartialShape placeholder_shape(const formats::Message& node, std::int64_t producer);

// The DataTypes of the tensors that an input or output argument of its op stands for.
std::vector<std::int64_t> argument_types(const formats::Message& node, const ArgSchema& argument);
// Those of all its outputs, or nothing if Tracelab does not know the op. A variable of
// TensorFlow 1 has the type of its value.
std::optional<std::vector<std::int64_t>> output_types(const formats::Message& node);

// What stands for a DataType in a graph: a variant, where Tracelab lacks it.
DType dtype_standing_for(std::int64_t data_type);

}  // namespace tracelab::serving
