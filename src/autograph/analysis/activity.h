#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "autograph/tree.h"

namespace tracelab::autograph {

using Names = std::set<std::string, std::less<>>;

void add_all(Names& names, const Names& more);
void remove_all(Names& names, const Names& unwanted);

// What a piece of code does with the variables of the function that it is in.
struct Activity {
  Names read;
  Names assigned;
  Names deleted;
  // Made local: assigned, deleted, a parameter, or declared nonlocal.
  Names bound;
  Names globals;
  Names nonlocals;
  // The attributes and items that it sets, such as `self.total` or `table['k']`, by their names.
  std::map<std::string, NodePtr, std::less<>> composites;

  void add(const NodePtr& node);
  void add(const Nodes& nodes);
  // Only what runs at once: not the body of a `def` or `class`.
  void add_header(const NodePtr& definition);
};

// The activity inside a `def`, `lambda` or `class`, with its parameters bound.
Activity inner_activity(const Node& scope);
// What such a scope reads from those around it.
Names free_names(const Node& scope);

// "a", "a.b" or "a['k']" for a chain of attributes and of items with a literal or a named key.
std::optional<std::string> qualified_name(const Node& node);

}  // namespace tracelab::autograph
