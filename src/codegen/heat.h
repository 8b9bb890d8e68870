#pragma once

#include <cstdint>

namespace tracelab::codegen {

// The work that kernels do and generated code could spare. A million takes about a millisecond.
inline std::int64_t heat_of(std::int64_t ops, std::int64_t elements) {
  constexpr std::int64_t kHeatOfOp = 256;
  return ops * (kHeatOfOp + elements);
}

// At this heat, a graph is worth fetching the code generator for.
inline constexpr std::int64_t kHeatOfHotGraph = 2'000'000;

}  // namespace tracelab::codegen
