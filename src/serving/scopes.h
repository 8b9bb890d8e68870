#pragma once

#include <optional>
#include <vector>

#include "serving/outline.h"

// TensorFlow 1 has no If or While. A Switch sends its value down one of two edges, and all that
// hangs on the other is skipped up to a Merge; a loop is a cycle between Enter and Exit nodes.
// This finds the conds and loops that such nodes spell.
namespace tracelab::serving {

// Where an item runs. Scope 0 is the graph itself.
struct Place {
  int scope = 0;
  // In a cond: the value of the predicate.
  bool side = false;

  friend auto operator<=>(const Place&, const Place&) = default;
};

// A loop, or all the conds on one predicate in one place.
struct Scope {
  Place outside;
  int depth = 0;
  bool is_loop = false;
  // The items that run directly in it.
  std::vector<NodeId> members;
  // A cond's Merges or a loop's Exits, which run outside it.
  std::vector<NodeId> exits;
};

struct Nesting {
  // Each comes after the one that it lies in.
  std::vector<Scope> scopes;
  // By item: where it runs, and for a cond's Switch or an Enter the scope that it leads into.
  std::vector<Place> places;
  std::vector<int> entered;

  // Where a tensor is alive.
  [[nodiscard]] Place place_of(const Outline& outline, Output output) const;
};

// Nothing, if the nodes are not arranged as tf.cond and tf.while_loop arrange them.
std::optional<Nesting> find_nesting(const Outline& outline);

}  // namespace tracelab::serving
