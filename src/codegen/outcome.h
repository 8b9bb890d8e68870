#pragma once

#include <cstdint>

namespace tracelab::codegen {

// How a run of generated code ended. What it declines is left to the kernels.
enum class Outcome : std::uint8_t { Done, OutOfFuel, Declined };

}  // namespace tracelab::codegen
