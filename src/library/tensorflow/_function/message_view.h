#pragma once

#include "formats/message.h"
#include "library/tensorflow/values.h"

namespace tracelab::library {

// A protocol buffer message that programs can read and print. Repeated fields are lists, and maps
// are dicts.
Value wrap_message(Interpreter& py, formats::Message message);

}  // namespace tracelab::library
