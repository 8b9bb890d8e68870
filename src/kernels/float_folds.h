#pragma once

#include <cstdint>

#include "kernels/rows.h"

// The commonest reductions of a float32 row, with their partial results in registers. They give the
// bits that reduce() would get from the op's row loop.
namespace tracelab::kernels {

// TensorFlow's x86 builds keep four vectors of eight partial results.
inline constexpr int kFoldVector = 8;
inline constexpr int kFoldLanes = 4 * kFoldVector;

using FloatFold = void (*)(const void* x, std::int64_t count, const void* identity, void* out);

// Null for any op but Add, Maximum and Minimum.
FloatFold float_fold(Binary op);

}  // namespace tracelab::kernels
