#pragma once

#include <cstdint>
#include <string>

#include "formats/message.h"

namespace tracelab::formats {

// The wire format, as SerializeToString() gives it.
std::string to_binary(const Message& message);

void append_varint(std::string& bytes, std::uint64_t value);
// The lowest `size` bytes, little-endian.
void append_fixed(std::string& bytes, std::uint64_t value, int size);

}  // namespace tracelab::formats
