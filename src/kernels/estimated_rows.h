#pragma once

#include <cstdint>

// Float32 rows of functions that are slow in the C library, with the very bits that it gives in
// double. A vectorized estimate serves wherever its error cannot change the rounding.
namespace tracelab::kernels {

void sine_row(const void* x, void* out, std::int64_t count);
void cosine_row(const void* x, void* out, std::int64_t count);
void power_row(const void* x, const void* y, void* out, std::int64_t count);

}  // namespace tracelab::kernels
