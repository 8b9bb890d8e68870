#pragma once

#include <memory>

#include "formats/message.h"
#include "library/tensorflow/values.h"

namespace tracelab::library {

using MessageRef = std::shared_ptr<const formats::Message>;

// A protocol buffer message that programs can read and print. Repeated fields are lists, and maps
// are dicts.
Value wrap_message(Interpreter& py, formats::Message message);
Value wrap_message(Interpreter& py, MessageRef message);
// Null for anything but such a message.
MessageRef as_message(const Value& value);

}  // namespace tracelab::library
