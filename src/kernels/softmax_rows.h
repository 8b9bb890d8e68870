#pragma once

#include <cstdint>

namespace tracelab::kernels {

// The softmax of each row and its logarithm, either of which may be null. A row is finished while
// it is in the cache, with an exponential in float32 that is within 3 ulps.
void softmax_rows(const float* logits, std::int64_t rows, std::int64_t classes,
                  float* probabilities, float* logs);

}  // namespace tracelab::kernels
