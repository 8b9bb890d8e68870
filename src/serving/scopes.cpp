#include "serving/scopes.h"

#include <algorithm>
#include <map>
#include <set>
#include <string_view>
#include <tuple>
#include <utility>

#include "serving/item_order.h"
#include "serving/node_def.h"

namespace tracelab::serving {
namespace {

constexpr int kDeepestScope = 64;

class NestingFinder {
 public:
  explicit NestingFinder(const Outline& outline) : outline_{outline}, origins_(items().size()) {
    nesting_.scopes.emplace_back();
    nesting_.places.resize(items().size());
    nesting_.entered.resize(items().size());
  }

  std::optional<Nesting> find() && {
    const auto order = item_order(items(), outline_.whole);
    if (!order) return std::nullopt;
    for (const NodeId id : *order) {
      if (!place(id)) return std::nullopt;
      nesting_.scopes[nesting_.places[id].scope].members.push_back(id);
    }
    const auto is_outermost = [&](Output output) { return place_of(output) == Place{}; };
    const bool is_whole =
        std::ranges::all_of(outline_.whole.fetches, is_outermost) &&
        std::ranges::all_of(outline_.whole.targets, is_outermost,
                            [](NodeId id) { return Output{id, 0}; }) &&
        std::ranges::all_of(*order, [&](NodeId id) { return closes_its_cycle(id); });
    return is_whole ? std::optional{std::move(nesting_)} : std::nullopt;
  }

 private:
  [[nodiscard]] const std::vector<Item>& items() const { return outline_.items; }
  [[nodiscard]] const Item& source(Output output) const { return items()[output.node]; }
  [[nodiscard]] Place place_of(Output output) const { return nesting_.place_of(outline_, output); }
  [[nodiscard]] const Scope& scope_at(Place place) const { return nesting_.scopes[place.scope]; }

  // tf.cond switches on the predicate and on copies of it.
  [[nodiscard]] Output origin_of(Output output) const {
    return origins_[output.node].node >= 0 ? origins_[output.node] : output;
  }

  [[nodiscard]] bool is_loop_switch(const Item& item) const {
    return item.op == "Switch" && item.inputs.size() == 2 &&
           source(item.inputs[1]).op == "LoopCond";
  }
  [[nodiscard]] bool is_loop_merge(const Item& item) const {
    return item.inputs.size() == 2 && is_back_edge(items(), item, item.inputs[1]);
  }
  [[nodiscard]] static bool is_first_value(const Item& item) {
    return item.op == "Enter" && attr_of(*item.definition, "is_constant").integer("b") == 0;
  }

  [[nodiscard]] bool closes_its_cycle(NodeId id) const {
    return !is_loop_merge(items()[id]) || place_of(items()[id].inputs[1]) == nesting_.places[id];
  }

  bool place(NodeId id) {
    const Item& item = items()[id];
    if (item.op == "Merge") {
      return is_loop_merge(item) ? place_loop_merge(id) : place_cond_merge(id);
    }
    if (item.op == "Exit") return place_exit(id);
    Place& here = nesting_.places[id];
    for (const Output input : item.inputs) {
      if (!is_ordinary(input) || !descend(here, place_of(input))) return false;
    }
    for (const NodeId control : item.controls) {
      const bool is_switch = items()[control].op == "Switch";
      if (!descend(here, is_switch ? nesting_.places[control] : place_of({control, 0}))) {
        return false;
      }
    }
    const std::size_t arity = item.inputs.size();
    if (item.op == "Identity" && arity == 1) origins_[id] = origin_of(item.inputs[0]);
    if (item.op == "LoopCond" && !conditioned_loops_.insert(here.scope).second) return false;
    if (item.op == "LoopCond" || item.op == "NextIteration") {
      return arity == 1 && scope_at(here).is_loop;
    }
    if (item.op == "Enter") {
      return arity == 1 && enter(id, {}, attr_of(*item.definition, "frame_name").text("s"));
    }
    if (item.op != "Switch") return true;
    if (arity != 2 || item.outputs_read > 2) return false;
    if (is_loop_switch(item)) return here == place_of(item.inputs[1]);
    return enter(id, origin_of(item.inputs[1]), {});
  }

  // A loop's first and last values are only for its Merges and Exits.
  [[nodiscard]] bool is_ordinary(Output input) const {
    return !is_first_value(source(input)) && source(input).op != "NextIteration" &&
           (input.index == 1 || !is_loop_switch(source(input)));
  }

  // An item runs where the innermost of its inputs is alive, which all the others must enclose.
  bool descend(Place& here, Place other) const {
    if (scope_at(other).depth > scope_at(here).depth) std::swap(here, other);
    Place outer = here;
    while (scope_at(outer).depth > scope_at(other).depth) outer = scope_at(outer).outside;
    return outer == other;
  }

  bool enter(NodeId id, Output predicate, std::string_view frame) {
    const Place here = nesting_.places[id];
    const auto [entry, is_new] =
        scope_ids_.emplace(std::tuple{here, predicate, frame}, std::ssize(nesting_.scopes));
    const int depth = scope_at(here).depth + 1;
    if (is_new) {
      nesting_.scopes.push_back({.outside = here, .depth = depth, .is_loop = predicate.node < 0});
    }
    nesting_.entered[id] = entry->second;
    return depth <= kDeepestScope;
  }

  bool place_loop_merge(NodeId id) {
    const Item& merge = items()[id];
    nesting_.places[id] = place_of(merge.inputs[0]);
    return is_first_value(source(merge.inputs[0])) && merge.outputs_read <= 1 &&
           merge.controls.empty();
  }

  bool place_cond_merge(NodeId id) {
    const Item& merge = items()[id];
    if (merge.inputs.size() != 2 || merge.outputs_read > 2) return false;
    const Place first = place_of(merge.inputs[0]);
    if (place_of(merge.inputs[1]) != Place{first.scope, !first.side}) return false;
    return leave(id, first);
  }

  bool place_exit(NodeId id) {
    const Item& exit = items()[id];
    if (exit.inputs.size() != 1 || exit.inputs[0].index != 0) return false;
    const Item& choice = source(exit.inputs[0]);
    return is_loop_switch(choice) && is_loop_merge(source(choice.inputs[0])) &&
           place_of(choice.inputs[0]) == place_of(exit.inputs[0]) &&
           leave(id, place_of(exit.inputs[0]));
  }

  bool leave(NodeId id, Place inside) {
    const Place outside = scope_at(inside).outside;
    nesting_.places[id] = outside;
    nesting_.scopes[inside.scope].exits.push_back(id);
    return std::ranges::all_of(items()[id].controls, [&](NodeId control) {
      Place here = outside;
      return descend(here, nesting_.places[control]) && here == outside;
    });
  }

  const Outline& outline_;
  Nesting nesting_;
  // For an Identity, what it is a copy of.
  std::vector<Output> origins_;
  std::set<int> conditioned_loops_;
  std::map<std::tuple<Place, Output, std::string_view>, int> scope_ids_;
};

}  // namespace

Place Nesting::place_of(const Outline& outline, Output output) const {
  const int scope = entered[output.node];
  if (scope == 0) return places[output.node];
  return {scope, outline.items[output.node].op == "Switch" && output.index == 1};
}

std::optional<Nesting> find_nesting(const Outline& outline) {
  return NestingFinder{outline}.find();
}

}  // namespace tracelab::serving
