#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>

#include "codegen/assembler.h"

namespace tracelab::codegen {

// A generated function, as the host has compiled it. Threads share no table of functions, so each
// has it compiled at its own first call, and each lets go of it when this is destroyed.
class Code {
 public:
  // See Assembler.
  using Function = std::int32_t (*)(void* const* buffers, void* scratch, std::int32_t begin,
                                    std::int32_t end);

  explicit Code(const Assembler& assembler);
  ~Code();
  Code(const Code&) = delete;
  Code& operator=(const Code&) = delete;

  // For this thread alone. Null where the host refuses to compile, and in a native build.
  [[nodiscard]] Function function() const;

 private:
  struct Instance;

  Module module_;
  mutable std::atomic<Instance*> instances_ = nullptr;
};

}  // namespace tracelab::codegen
