#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <vector>

#include "base/function_ref.h"
#include "base/small_vector.h"
#include "codegen/heat.h"
#include "execute/shortcut.h"
#include "graph/graph.h"

namespace tracelab {

struct Routine;

// An index into a frame's tensors.
using Slot = std::int32_t;

// Where a step finds an input.
struct Source {
  enum class Kind : std::uint8_t {
    Constant,
    Copy,
    // The slot's last use, after which a kernel may be the tensor's only owner.
    Move,
  };

  Kind kind = Kind::Copy;
  // A slot, or an index into the routine's constants.
  std::int32_t index = 0;
};

// Runs of steps that may go to different threads. They follow the step that forks.
struct Fork {
  // Where each lane begins, then where the last ends.
  std::vector<int> bounds;
  bool is_large = false;
  // Whether, the last time, sharing the lanes would have saved more than it costs.
  std::atomic<bool> was_worth_sharing = false;
};

struct Step {
  enum class Kind : std::uint8_t { Kernel, Call, If, Case, While, Fork };

  Kind kind = Kind::Kernel;
  // Null for a fork.
  const Node* node = nullptr;
  SmallVector<Source, 3> sources;
  // The node's outputs have consecutive slots.
  Slot results = 0;
  int result_count = 0;
  // To be emptied afterwards: results that nothing reads, and values that several lanes read last.
  SmallVector<Slot, 2> discards;
  // The callee; then and else; the branches; the condition and the body.
  SmallVector<const Routine*, 2> callees;
  std::unique_ptr<Fork> fork;
  // Only stateful kernels have any, and they all run on the calling thread.
  mutable OpaqueRef kernel_state;
  // How many elementwise ops it stands for.
  int op_count = 0;
  // For a While, that of its turns; otherwise for the steps from here on. Read and set atomically.
  mutable Shortcut* shortcut = nullptr;
};

// One graph as a flat list of steps. A frame's slots are all empty again when it returns.
struct Routine {
  struct Parameter {
    int argument = 0;
    Slot slot = 0;
  };

  // Only those that something reads.
  std::vector<Parameter> parameters;
  std::vector<Step> steps;
  std::vector<Source> results;
  Tensors constants;
  int slot_count = 0;
  const Graph* graph = nullptr;

  // Adds to its heat. The one thread that makes it hot looks for shortcuts.
  void warm(std::int64_t amount) const;
  [[nodiscard]] bool is_hot() const {
    return std::atomic_ref{heat}.load(std::memory_order_relaxed) >= codegen::kHeatOfHotGraph;
  }
  mutable std::int32_t heat = 0;
  mutable std::vector<std::unique_ptr<Shortcut>> shortcuts;
};

Routine compile_routine(const Graph& graph,
                        FunctionRef<const Routine*(const GraphRef&)> routine_of);

}  // namespace tracelab
