#pragma once

#include <random>
#include <vector>

#include "graph/op_schema.h"

// The tables that samples of every op are put together from.
namespace tracelab::test {

// The standard fixes its sequence, so every platform sees the same samples.
using Random = std::mt19937;

// A float64 tensor whose elements lie between `low` and `high`.
Tensor random_tensor(const Shape& shape, Random& random, double low = -1, double high = 1);

// What an input of this dtype may be.
const Tensors& tensors_of(DType dtype);
// What an attribute may be. None for one that holds a function.
std::vector<AttrValue> values_of(const AttrSchema& attr);

// False for inputs that an op accepts, but for which TensorFlow's own gradient is not the
// derivative.
bool is_well_formed(const OpDef& op, const Tensors& inputs);

}  // namespace tracelab::test
