#pragma once

#include <cstdint>
#include <span>

#include "graph/op_def.h"
#include "kernels/philox.h"

// Random ops, stateful and stateless. Given the same seeds, they draw TensorFlow's values.
namespace tracelab::ops {

std::span<const OpDef* const> random_ops();

// Two zeros ask for a stream that differs in every run.
kernels::Philox seeded_generator(std::int64_t seed, std::int64_t seed2);

}  // namespace tracelab::ops
