#pragma once

#include <array>
#include <cstddef>

#include "graph/op_def.h"

namespace tracelab::ops {

// A family's list: the ops that have a name in C++, and a table of those that need none.
template <std::size_t Size, class... Named>
consteval auto list_ops(const OpDef (&table)[Size], Named... named) {
  std::array<const OpDef*, sizeof...(named) + Size> ops{named...};
  for (std::size_t i = 0; i < Size; ++i) ops[sizeof...(named) + i] = &table[i];
  return ops;
}

}  // namespace tracelab::ops
