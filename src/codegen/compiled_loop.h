#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "codegen/compiled.h"
#include "codegen/outcome.h"
#include "graph/graph.h"

namespace tracelab::codegen {

// Generated code for a whole While over small tensors. Scalars stay in locals from turn to turn.
class CompiledLoop final : public Compiled {
 public:
  // The arguments are the loop's variables.
  CompiledLoop(const Node& loop, Arguments arguments);

  // Goes on from a condition that held, and updates the arguments. Unless it is done, the
  // condition holds again and the body is next.
  Outcome run(Arguments arguments, std::int64_t& fuel) const;

 private:
  void write(const Dataflow& flow, int condition, const std::vector<Dataflow::Write>& updates);

  // The arguments that change.
  std::vector<int> carried_;
  std::unique_ptr<Code> code_;
  std::int64_t work_of_turn_ = 1;
};

}  // namespace tracelab::codegen
