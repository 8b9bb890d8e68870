#include "serving/control_flow.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "base/text.h"
#include "serving/item_order.h"
#include "serving/scopes.h"

namespace tracelab::serving {
namespace {

// No item moves. A scope becomes one new item, whose bodies are cuts that start at what its members
// read from outside; the nodes that spelled it become aliases. Inner scopes go first, so that an
// outer one sees them as ordinary members.
class Structurer {
 public:
  Structurer(Outline& outline, Nesting nesting)
      : outline_{outline}, items_{outline.items}, nesting_{std::move(nesting)} {}

  // Whether the result is sound. Gradients that read from inside a branch make cycles, for one.
  bool run() && {
    for (scope_ = static_cast<int>(nesting_.scopes.size()) - 1; scope_ > 0; --scope_) {
      if (!scope().is_loop) {
        for (const Part& part : separate_conds()) {
          if (!add_if(part)) return false;
        }
      } else if (!scope().exits.empty()) {
        add_while();
      }
    }
    for (std::size_t id = 0; id < items_.size(); ++id) {
      if (nesting_.entered[id] != 0) make_alias(id, {items_[id].inputs[0]});
    }
    return is_acyclic(outline_.whole) && std::ranges::all_of(items_, [&](const Item& item) {
             return std::ranges::all_of(item.bodies,
                                        [&](const Cut& cut) { return is_acyclic(cut); });
           });
  }

 private:
  struct Part {
    std::vector<NodeId> members;
    std::vector<NodeId> merges;
  };

  // What the members of one If or While take from outside it.
  struct Captures {
    std::vector<Output> values;
    std::set<Output> known;
    std::set<NodeId> controls;
    // Of the Switches that it was entered by.
    std::set<Output> predicates;
  };

  Scope& scope() { return nesting_.scopes[scope_]; }
  [[nodiscard]] bool is_inside(NodeId id) const { return nesting_.places[id].scope == scope_; }
  [[nodiscard]] bool is_acyclic(const Cut& cut) const {
    return item_order(items_, cut).has_value();
  }

  // Conds on the same predicate may feed each other, so only what hangs together is one If.
  std::vector<Part> separate_conds() {
    std::map<NodeId, NodeId> leaders;
    const auto leader_of = [&](NodeId id) {
      leaders.emplace(id, id);
      while (leaders[id] != id) id = leaders[id] = leaders[leaders[id]];
      return id;
    };
    const auto unite = [&](NodeId id, NodeId source) {
      const NodeId leader = leader_of(id);
      if (is_inside(source)) leaders[leader] = leader_of(source);
    };
    for (const auto* group : {&scope().members, &scope().exits}) {
      for (const NodeId id : *group) {
        for (const Output input : items_[id].inputs) unite(id, input.node);
        for (const NodeId control : items_[id].controls) unite(id, control);
      }
    }
    std::map<NodeId, Part> parts;
    for (const NodeId id : scope().members) parts[leader_of(id)].members.push_back(id);
    for (const NodeId id : scope().exits) parts[leader_of(id)].merges.push_back(id);
    std::vector<Part> separate;
    for (auto& [leader, part] : parts) {
      if (!part.merges.empty()) separate.push_back(std::move(part));
    }
    return separate;
  }

  void capture(Output& input, Captures& captures) {
    if (is_inside(input.node)) return;
    if (nesting_.entered[input.node] == scope_) {
      const Item& entry = items_[input.node];
      captures.controls.insert(entry.controls.begin(), entry.controls.end());
      if (entry.op == "Switch") captures.predicates.insert(entry.inputs[1]);
      input = entry.inputs[0];
    }
    if (captures.known.insert(input).second) captures.values.push_back(input);
  }

  void capture_edges(Item& member, Captures& captures) {
    for (Output& input : member.inputs) capture(input, captures);
    std::erase_if(member.controls, [&](NodeId control) {
      if (!is_inside(control)) captures.controls.insert(control);
      return !is_inside(control);
    });
  }

  bool add_if(const Part& part) {
    Captures captures;
    for (const NodeId id : part.members) capture_edges(items_[id], captures);
    Cut then_branch;
    Cut else_branch;
    const auto add_result = [&](bool side, Output value) {
      (side ? then_branch : else_branch).fetches.push_back(value);
    };
    std::vector<int> first_results;
    for (const NodeId id : part.merges) {
      first_results.push_back(static_cast<int>(then_branch.fetches.size()));
      for (const int index : {0, 1}) {
        Output value = items_[id].inputs[index];
        const bool side = nesting_.place_of(outline_, value).side;
        capture(value, captures);
        add_result(side, value);
        if (items_[id].outputs_read < 2) continue;
        const std::string name = concat(items_[id].name, "/value_index");
        add_result(
            side,
            {add({.kind = Item::Kind::Number, .name = name, .number = index}, {scope_, side}), 0});
      }
    }
    if (captures.predicates.empty()) return false;
    then_branch.feeds = else_branch.feeds = captures.values;

    Item choice{.kind = Item::Kind::If,
                .name = concat(items_[part.merges[0]].name, "/If"),
                .inputs = {*captures.predicates.begin()},
                .controls = {captures.controls.begin(), captures.controls.end()},
                .bodies = {std::move(then_branch), std::move(else_branch)}};
    choice.inputs.insert(choice.inputs.end(), captures.values.begin(), captures.values.end());
    for (const Output predicate : captures.predicates) {
      if (predicate != choice.inputs[0]) choice.controls.push_back(predicate.node);
    }
    const NodeId made = add(std::move(choice), scope().outside);
    for (std::size_t index = 0; index < part.merges.size(); ++index) {
      const NodeId merge = part.merges[index];
      make_alias(merge, {{made, first_results[index]}});
      if (items_[merge].outputs_read == 2) {
        items_[merge].inputs.push_back({made, first_results[index] + 1});
      }
    }
    return true;
  }

  void add_while() {
    const auto switch_before = [&](NodeId exit) { return items_[items_[exit].inputs[0].node]; };
    Cut condition{.fetches = {switch_before(scope().exits[0]).inputs[1]}};
    Cut body;
    Item loop{.kind = Item::Kind::While, .name = concat(items_[scope().exits[0]].name, "/While")};
    std::map<NodeId, int> variables;
    Captures captures;
    for (const NodeId id : scope().members) {
      Item& item = items_[id];
      if (item.kind == Item::Kind::Node && item.op == "Merge") {
        variables[id] = static_cast<int>(loop.inputs.size());
        loop.inputs.push_back(item.inputs[0]);
        body.feeds.push_back({id, 0});
        body.fetches.push_back(item.inputs[1]);
        continue;
      }
      const bool is_loop_switch = item.op == "Switch" && nesting_.entered[id] == 0;
      if (is_loop_switch || item.op == "LoopCond" || item.op == "NextIteration") {
        make_alias(id, {item.inputs[0]});
      }
      capture_edges(item, captures);
    }
    for (auto* list : {&loop.inputs, &body.feeds, &body.fetches}) {
      list->insert(list->end(), captures.values.begin(), captures.values.end());
    }
    condition.feeds = body.feeds;
    loop.controls = {captures.controls.begin(), captures.controls.end()};
    loop.bodies = {std::move(condition), std::move(body)};
    const NodeId made = add(std::move(loop), scope().outside);
    for (const NodeId exit : scope().exits) {
      make_alias(exit, {{made, variables[switch_before(exit).inputs[0].node]}});
    }
  }

  void make_alias(std::size_t id, std::vector<Output> values) {
    items_[id].kind = Item::Kind::Alias;
    items_[id].inputs = std::move(values);
  }

  NodeId add(Item item, Place place) {
    const auto id = static_cast<NodeId>(items_.size());
    items_.push_back(std::move(item));
    nesting_.places.push_back(place);
    nesting_.entered.push_back(0);
    nesting_.scopes[place.scope].members.push_back(id);
    return id;
  }

  Outline& outline_;
  std::vector<Item>& items_;
  Nesting nesting_;
  int scope_ = 0;
};

}  // namespace

void structure_control_flow(Outline& outline) {
  const auto opens_scope = [](const Item& item) {
    return item.op == "Switch" || item.op == "Enter";
  };
  if (std::ranges::none_of(outline.items, opens_scope)) return;
  auto nesting = find_nesting(outline);
  if (!nesting) return;
  Outline structured = outline;
  if (Structurer{structured, std::move(*nesting)}.run()) outline = std::move(structured);
}

}  // namespace tracelab::serving
