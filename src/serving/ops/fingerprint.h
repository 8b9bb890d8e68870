#pragma once

#include <cstdint>
#include <string_view>

namespace tracelab::serving {

// FarmHash's Fingerprint64, by which TensorFlow puts strings into buckets.
std::uint64_t fingerprint(std::string_view bytes);

}  // namespace tracelab::serving
