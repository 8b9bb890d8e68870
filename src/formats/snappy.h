#pragma once

#include <string>

#include "formats/byte_reader.h"

namespace tracelab::formats {

// Expands one block of raw Snappy.
std::string expand_snappy(ByteReader block);

}  // namespace tracelab::formats
