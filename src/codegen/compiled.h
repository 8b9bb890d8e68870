#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "codegen/code.h"
#include "codegen/nest_writer.h"

namespace tracelab::codegen {

// The tensors that a run starts from. For a variable's handle it is the variable's value.
using Arguments = std::span<Tensor* const>;

// About how many vector instructions run in the time of a unit of fuel.
inline constexpr std::int64_t kWorkOfFuel = 200;

// What compiled regions and loops share: generated code for arguments of certain shapes, and the
// memory that it works in. Buffer 0 is for temporaries, and buffer 1 + i is argument i.
class Compiled {
 public:
  virtual ~Compiled() = default;

 protected:
  using Buffers = SmallVector<void*, 32>;

  // The temporaries of one run.
  class Workspace {
   public:
    Workspace(const Compiled& compiled, Arguments arguments);

    Buffers buffers;

   private:
    std::unique_ptr<std::byte[]> large_;
    alignas(16) std::byte small_[2048];
  };

  // Gives inputs and constants their homes, and no other value any.
  std::vector<Home> first_homes(const Dataflow& flow);
  Home add_temporary(const Instruction& value);
  // Whether a variable that is assigned to is also another argument, which the code cannot know.
  [[nodiscard]] bool has_aliases(Arguments arguments) const;
  static std::int32_t call(Code::Function function, const Workspace& workspace, std::int64_t begin,
                           std::int64_t end);

  // The arguments that are variables, and are assigned to.
  std::vector<int> assigned_;

 private:
  // The code has their addresses.
  Tensors constants_;
  std::int64_t temporary_bytes_ = 0;
};

}  // namespace tracelab::codegen
