#include "execute/schedule.h"

#include <algorithm>
#include <utility>

#include "graph/core_ops.h"
#include "graph/needed_nodes.h"

namespace tracelab {
namespace {

enum class Weight : std::uint8_t { Light, Possible, Large };

Weight weight_of(const Graph& graph, const Node& node) {
  if (node.is(ops::kConst) || node.is(ops::kIdentity) || node.is(ops::kNoOp)) return Weight::Light;
  constexpr std::int64_t kLargeElements = 8 * kManyElements;
  bool is_open_ended = node.op->kernel == nullptr;
  std::int64_t elements = 0;
  const auto count = [&](const TensorSpec& spec) {
    if (!spec.shape.is_fully_defined()) is_open_ended = true;
    double product = 1;
    for (const std::int64_t dim : spec.shape.dims())
      product *= static_cast<double>(dim < 0 ? 1 : dim);
    elements += static_cast<std::int64_t>(std::min<double>(product, kLargeElements));
  };
  for (const Output input : node.inputs) count(graph.spec(input));
  for (const TensorSpec& output : node.outputs) count(output);
  if (elements >= kLargeElements) return Weight::Large;
  return is_open_ended || elements >= kManyElements ? Weight::Possible : Weight::Light;
}

// Cuts a graph into chains, and puts each chain in the first stage after those that it needs.
class ChainFinder {
 public:
  ChainFinder(const Graph& graph, const Lane& nodes) : places_(graph.nodes.size()) {
    NodeId last_pinned = -1;
    for (const NodeId id : nodes) {
      const Node& node = graph.nodes[id];
      Place& place = places_[id];
      place.weight = weight_of(graph, node);
      place.is_pinned = node.op->has(Trait::Stateful) || node.op->has(Trait::CallerThread);
      for (const Output input : node.inputs) add_need(place, input.node);
      for (const NodeId input : node.control_inputs) add_need(place, input);
      if (place.is_pinned && last_pinned >= 0) add_need(place, last_pinned);
      if (place.is_pinned) last_pinned = id;
      measure_depth(id);
    }
    for (const NodeId id : nodes) assign(id);
  }

  std::vector<Stage> stages() {
    std::vector<Stage> stages(1);
    stages[0].serial = std::move(prelude_);
    std::vector<int> large_lanes(1);
    for (Chain& chain : chains_) {
      if (std::cmp_equal(chain.stage, stages.size())) {
        stages.emplace_back();
        large_lanes.push_back(0);
      }
      Stage& stage = stages[chain.stage];
      if (chain.is_pinned || chain.weight == Weight::Light) {
        stage.serial.insert(stage.serial.end(), chain.nodes.begin(), chain.nodes.end());
        continue;
      }
      stage.lanes.push_back(std::move(chain.nodes));
      if (chain.weight == Weight::Large) stage.is_large = ++large_lanes[chain.stage] > 1;
    }
    for (Stage& stage : stages) {
      if (stage.lanes.size() != 1) continue;
      stage.serial.insert(stage.serial.end(), stage.lanes[0].begin(), stage.lanes[0].end());
      stage.lanes.clear();
    }
    return stages;
  }

 private:
  struct Place {
    std::vector<NodeId> needs;
    Weight weight = Weight::Light;
    bool is_pinned = false;
    // The longest path to it. The prelude, which is cheap and runs before all else, is at 0.
    int depth = 0;
    // How many nodes come directly after it on their longest path.
    int followers = 0;
    int chain = -1;
  };
  struct Chain {
    Lane nodes;
    int stage = 0;
    Weight weight = Weight::Light;
    bool is_pinned = false;
  };

  void add_need(Place& place, NodeId need) {
    if (places_[need].depth == 0) return;
    if (place.needs.empty() || place.needs.back() != need) place.needs.push_back(need);
  }

  void measure_depth(NodeId id) {
    Place& place = places_[id];
    if (place.needs.empty() && (place.weight == Weight::Light || place.is_pinned)) return;
    place.depth = 1;
    for (const NodeId need : place.needs) {
      place.depth = std::max(place.depth, places_[need].depth + 1);
    }
    for (const NodeId need : place.needs) {
      if (places_[need].depth + 1 == place.depth) ++places_[need].followers;
    }
  }

  // The chain that the node continues, or -1 where the graph forks or joins.
  [[nodiscard]] int continued_chain(const Place& place) const {
    const auto previous = std::ranges::find_if(
        place.needs, [&](NodeId need) { return places_[need].depth + 1 == place.depth; });
    if (previous == place.needs.end() || places_[*previous].followers != 1) return -1;
    const int chain = places_[*previous].chain;
    const bool has_all = std::ranges::all_of(place.needs, [&](NodeId need) {
      const int other = places_[need].chain;
      return other == chain || chains_[other].stage < chains_[chain].stage;
    });
    return has_all && chains_[chain].is_pinned == place.is_pinned ? chain : -1;
  }

  void assign(NodeId id) {
    Place& place = places_[id];
    if (place.depth == 0) {
      prelude_.push_back(id);
      return;
    }
    place.chain = continued_chain(place);
    if (place.chain < 0) {
      int stage = 0;
      for (const NodeId need : place.needs) {
        stage = std::max(stage, chains_[places_[need].chain].stage + 1);
      }
      place.chain = static_cast<int>(chains_.size());
      chains_.push_back({.nodes = {}, .stage = stage, .is_pinned = place.is_pinned});
    }
    Chain& chain = chains_[place.chain];
    chain.nodes.push_back(id);
    chain.weight = std::max(chain.weight, place.weight);
  }

  std::vector<Place> places_;
  std::vector<Chain> chains_;
  Lane prelude_;
};

}  // namespace

std::vector<Stage> schedule(const Graph& graph) {
  Lane nodes = needed_nodes(graph);
  std::vector<Stage> stages = ChainFinder{graph, nodes}.stages();
  if (std::ranges::all_of(stages, [](const Stage& stage) { return stage.lanes.empty(); })) {
    stages.resize(1);
    stages[0].serial = std::move(nodes);
  }
  return stages;
}

}  // namespace tracelab
