#pragma once

#include <optional>
#include <span>
#include <vector>

#include "serving/outline.h"

namespace tracelab::serving {

// What the cut needs, each item after its inputs. It stops at the feeds, and leaves out the edges
// that lead back from a NextIteration to a Merge, though not those items. Nothing, if there is any
// other cycle.
std::optional<std::vector<NodeId>> item_order(std::span<const Item> items, const Cut& cut);

bool is_back_edge(std::span<const Item> items, const Item& reader, Output input);

}  // namespace tracelab::serving
