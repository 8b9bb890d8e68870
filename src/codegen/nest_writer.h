#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "codegen/layout.h"
#include "codegen/transfers.h"

namespace tracelab::codegen {

// What generated code may use of its scratch memory.
inline constexpr std::int64_t kScratchBytes = 128 << 10;

// Where a value is in memory.
struct Home {
  static constexpr int kNowhere = -1;
  // The offset is an address.
  static constexpr int kFixed = -2;

  // An index into the function's buffers.
  int buffer = kNowhere;
  std::int64_t offset = 0;
};

// All that the nests of one function share.
struct FunctionWriter {
  const Dataflow& flow;
  const Layout& layout;
  const std::vector<Home>& homes;
  Vectors vectors{host_rounds_once()};
  // The values of one element that locals hold by now.
  std::map<int, const Term*> scalars{};

  // Puts the address in a new local.
  Local address_of(int id);
  const Term* scalar(int id);
};

// How many parts a nest can be run in: its rows or, if it has just one, stretches of that.
std::int64_t parts_of(const Nest& nest);

// Computes the nest's members, and stores those that have a home. With `in_parts`, it does only the
// parts from the function's `begin` up to its `end`.
void write_nest(FunctionWriter& function, const Nest& nest, bool in_parts);

}  // namespace tracelab::codegen
