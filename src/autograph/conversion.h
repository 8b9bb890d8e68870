#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>

#include "autograph/analysis/activity.h"
#include "autograph/convert.h"
#include "autograph/tree.h"

namespace tracelab::autograph {

// What a pass learns about a function or a loop, for a later one.
struct Notes {
  // A function's FunctionScope variable.
  std::string scope_name;
  // What a function reads, which generated names must avoid.
  Names used_names;
  // A loop's arguments of set_loop_options, as the Pairs of a dict.
  Nodes loop_options;
  // What must hold, besides there being another item, for a `for` loop to go on.
  NodePtr extra_test;
};

// One function on its way through the passes.
class Conversion {
 public:
  Conversion(NodePtr function, const Options& chosen, const Surroundings& outside);

  // `stem`, or `stem_1`, `stem_2`...: the first that is not generated yet, defined outside, or
  // read by one of the `enclosing` functions.
  std::string new_name(std::string_view stem, std::span<const NodePtr> enclosing = {});

  // Holding the node keeps its address from being used again.
  Notes& notes(const NodePtr& node) { return notes_[node]; }

  NodePtr root;
  const Options& options;
  const Surroundings& surroundings;

 private:
  std::map<NodePtr, Notes> notes_;
  Names generated_;
  // For each stem, how many of its names, from the first on, are known to be taken.
  std::map<std::string, int, std::less<>> taken_;
};

}  // namespace tracelab::autograph
