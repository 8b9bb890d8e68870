#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string_view>

namespace tracelab {

// Folds `value` into a running hash.
inline std::size_t mix_hash(std::size_t hash, std::uint64_t value) {
  const std::uint64_t mixed = (std::uint64_t{hash} * 31 + value + 1) * 0x9E3779B97F4A7C15ULL;
  return static_cast<std::size_t>(mixed ^ (mixed >> 32U));
}

inline std::size_t mix_hash(std::size_t hash, std::string_view text) {
  return mix_hash(hash, std::hash<std::string_view>{}(text));
}

}  // namespace tracelab
