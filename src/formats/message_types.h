#pragma once

#include "formats/message.h"

// TensorFlow's message types, with the fields that Tracelab's graphs can have.
namespace tracelab::formats {

extern const MessageType kAttrValueType;
extern const MessageType kNodeDefType;
extern const MessageType kFunctionDefType;
extern const MessageType kGraphDefType;

}  // namespace tracelab::formats
