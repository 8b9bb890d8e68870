#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include "autograph/conversion.h"

namespace tracelab::autograph {

struct StateVariable {
  std::string name;
  // The attribute or item that is set, or null for a plain variable.
  NodePtr composite;
  bool is_global = false;
};

// The values that an `if` or a loop may change and that matter outside one run of its body. In a
// graph they are the op's inputs and outputs.
struct StatementState {
  // By name, but with those that nothing reads afterwards last.
  std::vector<StateVariable> variables;
  // How many of them may be read afterwards.
  std::size_t outputs = 0;
  // What the statement may be the first to set, in the state or not.
  Names undefined;
};

// The state of every `if` and loop in the function and in those nested in it.
std::map<NodePtr, StatementState> analyze_state(Conversion& conversion);

}  // namespace tracelab::autograph
