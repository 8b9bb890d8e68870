#pragma once

#include <cstdint>

#include "codegen/vectors.h"

// Moves terms to and from memory, touching no byte beyond the elements that are asked for.
namespace tracelab::codegen {

struct Address {
  Local base = 0;
  std::int64_t offset = 0;
};

// The lanes that are left over in the last group hold zeros.
const Term* load(Vectors& vectors, DType dtype, Address from, int count);
const Term* load_uniform(Vectors& vectors, DType dtype, Address from);
void store(const Term* x, Address to, int count);

// What call_kernel uses, at the start of the scratch memory.
inline constexpr std::int64_t kScratchOfCalls = 512;

// Has one of the kernels' row loops do what has no instructions. `y` is null for a unary loop.
const Term* call_kernel(std::uintptr_t row, const Term* x, const Term* y);

}  // namespace tracelab::codegen
