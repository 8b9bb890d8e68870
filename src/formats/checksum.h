#pragma once

#include <cstdint>
#include <string_view>

namespace tracelab::formats {

// CRC-32C. Pass the result for the bytes so far as `before` to go on from there.
std::uint32_t crc32c(std::string_view bytes, std::uint32_t before = 0);

// The form in which a checksum is stored.
std::uint32_t masked_crc(std::uint32_t crc);
bool crc_matches(std::uint32_t crc, std::uint64_t stored);

}  // namespace tracelab::formats
