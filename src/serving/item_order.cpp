#include "serving/item_order.h"

#include <cstdint>
#include <unordered_map>

namespace tracelab::serving {

bool is_back_edge(std::span<const Item> items, const Item& reader, Output input) {
  return reader.kind == Item::Kind::Node && reader.op == "Merge" &&
         items[input.node].op == "NextIteration";
}

std::optional<std::vector<NodeId>> item_order(std::span<const Item> items, const Cut& cut) {
  enum class Mark : std::uint8_t { New, Open, Done };
  // A map, so that a small cut of a large outline takes little time.
  std::unordered_map<NodeId, Mark> marks;
  for (const Output feed : cut.feeds) marks[feed.node] = Mark::Done;
  std::vector<NodeId> roots = cut.targets;
  for (const Output fetch : cut.fetches) roots.push_back(fetch.node);

  struct Visit {
    NodeId id;
    std::size_t next_edge;
  };
  std::vector<Visit> path;
  const auto enter = [&](NodeId id) {
    Mark& mark = marks[id];
    if (mark != Mark::New) return mark == Mark::Done;
    mark = Mark::Open;
    path.push_back({id, 0});
    return true;
  };

  std::vector<NodeId> order;
  for (std::size_t root = 0; root < roots.size(); ++root) {
    for (enter(roots[root]); !path.empty();) {
      const Item& item = items[path.back().id];
      const std::size_t edge = path.back().next_edge++;
      if (edge < item.controls.size()) {
        if (!enter(item.controls[edge])) return std::nullopt;
      } else if (edge - item.controls.size() < item.inputs.size()) {
        const Output input = item.inputs[edge - item.controls.size()];
        if (is_back_edge(items, item, input)) {
          roots.push_back(input.node);
        } else if (!enter(input.node)) {
          return std::nullopt;
        }
      } else {
        marks[path.back().id] = Mark::Done;
        order.push_back(path.back().id);
        path.pop_back();
      }
    }
  }
  return order;
}

}  // namespace tracelab::serving
