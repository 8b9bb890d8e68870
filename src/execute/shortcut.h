#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "codegen/outcome.h"
#include "tensor/tensor.h"

namespace tracelab {

class ThreadPool;
struct Routine;
struct Step;

// Generated code that can take the place of some steps, or of a loop's turns. It gives the same
// bits, and may always decline: for shapes that are not hot, or to let a kernel raise its error.
class Shortcut {
 public:
  virtual ~Shortcut() = default;
  // Leaves the frame's slots as its steps would. `spare` holds only empty tensors, before and
  // after.
  virtual codegen::Outcome run(Tensor* slots, Tensors& spare, ThreadPool& pool,
                               std::int64_t& fuel) = 0;

  // The last step that it stands for, and the types of all the ops.
  const Step* last = nullptr;
  std::vector<std::string> op_types;
};

namespace codegen {

// Gives a routine's steps their shortcuts. It is part of what load_generator() fetches.
[[gnu::noinline]] void add_shortcuts(const Routine& routine);

}  // namespace codegen
}  // namespace tracelab
