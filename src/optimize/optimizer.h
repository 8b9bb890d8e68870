#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/function_ref.h"
#include "graph/graph.h"

namespace tracelab {

// The passes in their order, by TensorFlow's names where it has one; docs/optimizer.md says what
// each does. Without "fusion" there is no "remapping" either.
std::vector<std::string_view> optimizer_passes();

class OptimizerOptions {
 public:
  // Every pass starts enabled. A name that is no pass's is a ValueError.
  void set_enabled(std::string_view pass, bool enabled);
  void disable_all();
  [[nodiscard]] bool is_enabled(std::string_view pass) const;

  friend bool operator==(const OptimizerOptions&, const OptimizerOptions&) = default;

 private:
  // A bit for each pass.
  std::uint32_t disabled_ = 0;
};

// How a program could tell that a rewrite was made. TensorFlow's own optimizer makes all that are
// not Exact, too.
enum class Fidelity : std::uint8_t {
  Exact,
  // Rounding, overflow or NaN may come out otherwise than in eager execution.
  MayChangeResult,
  // An op that might have failed no longer runs.
  MayDropError,
};

struct Rewrite {
  std::string_view pass;
  std::string_view rule;
  std::string_view explanation;
  Fidelity fidelity = Fidelity::Exact;
  // Counts from 1. Rewrites that one pass makes in a row, in one function, are one step.
  std::int32_t step = 1;
  // The name of the graph, branch or loop body that it was made in.
  std::string function;
  // Names of nodes. One that was changed in place is in both.
  std::vector<std::string> removed;
  std::vector<std::string> added;
  // Of the node that the rule matched.
  Span span;
};

struct Optimized {
  // It has the same inputs and outputs.
  GraphRef graph;
  std::vector<Rewrite> rewrites;
};

// With `max_rewrites`, it stops after so many of the rewrites that it would otherwise make.
Optimized optimize(const GraphRef& graph, const OptimizerOptions& options = {},
                   std::size_t max_rewrites = SIZE_MAX);

// Gives each call, choice and loop of the graph other functions to run.
void replace_functions(Graph& graph, FunctionRef<GraphRef(const GraphRef&)> replacement);

}  // namespace tracelab
