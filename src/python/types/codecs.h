#pragma once

// UTF-8, ASCII and Latin-1. The names of the encoding and the error handler may be left empty.

#include <string>

#include "python/object/containers.h"

namespace tracelab::python {

std::string encode_text(Interpreter& py, Str& text, const Value& encoding, const Value& errors);
std::string decode_bytes(Interpreter& py, Bytes& bytes, const Value& encoding, const Value& errors);

}  // namespace tracelab::python
