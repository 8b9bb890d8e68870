#pragma once

#include "formats/message.h"

// TensorFlow's message types, with the fields that Tracelab's graphs can have.
namespace tracelab::formats {

extern const MessageType kTensorShapeProtoType;
extern const MessageType kTensorProtoType;
extern const MessageType kOpDefType;
extern const MessageType kVersionDefType;
extern const MessageType kAttrValueType;
extern const MessageType kNodeDefType;
extern const MessageType kFunctionDefType;
extern const MessageType kGraphDefType;

}  // namespace tracelab::formats
