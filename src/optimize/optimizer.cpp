#include "optimize/optimizer.h"

#include <algorithm>
#include <array>
#include <map>
#include <memory>
#include <span>
#include <utility>

#include "base/error.h"
#include "graph/core_ops.h"
#include "optimize/sweep.h"

namespace tracelab {
namespace optimizer {
namespace {

constexpr auto kPassNames = std::to_array<std::string_view>(
    {"pruning", "function_optimization", "common_subgraph_elimination", "shape_optimization",
     "constant_folding", "arithmetic_optimization", "loop_optimization", "dependency_optimization",
     "remapping", "fusion"});

// In Grappler's order, on which the rounding of a regrouped sum depends.
constexpr std::array kSimplifications{
    &kPruning, &kInlining, &kPruning, &kCommonSubexpressions, &kShapeFolding, &kDependencies};
constexpr std::array kFusions{&kPruning};

constexpr int kGrapplerRounds = 2;
// Graphs come to rest in two or three rounds; the limit only keeps the time linear for all of them.
constexpr int kMaxRounds = 10;
// Functions that are nested deeper run as they were traced.
constexpr int kMaxNesting = 24;

std::uint32_t bit_of_pass(std::string_view pass) {
  const auto* found = std::ranges::find(kPassNames, pass);
  if (found == kPassNames.end()) {
    throw Error{ErrorKind::Value, concat("The optimizer has no pass called '", pass, "'."),
                concat("Choose from ", join(kPassNames, ", "), ".")};
  }
  return 1U << (found - kPassNames.begin());
}

void replace_functions(Graph& graph, FunctionRef<GraphRef(const GraphRef&)> replacement) {
  for (Node& node : graph.nodes) {
    if (node.op->kernel != nullptr) continue;
    for (Attr attr : Attrs{node.attrs}) {
      if (auto* function = std::get_if<GraphRef>(&attr.value)) *function = replacement(*function);
      if (auto* functions = std::get_if<std::vector<GraphRef>>(&attr.value)) {
        for (GraphRef& function : *functions) function = replacement(function);
      }
      node.attrs.set(attr.name, std::move(attr.value));
    }
  }
}

// A captured Const stands for what the call passes, so no rule may see its value.
Graph editable_copy(const Graph& traced) {
  Graph graph = traced;
  for (const NodeId id : graph.inputs) {
    Node& input = graph.nodes[id];
    if (!input.is(ops::kConst)) continue;
    input.op = &ops::kPlaceholder;
    input.attrs = {{"dtype", input.outputs[0].dtype}, {"shape", input.outputs[0].shape}};
  }
  // Its NoOp only repeats the control outputs, and is left for pruning.
  graph.completion = -1;
  return graph;
}

bool have_same_structure(const Graph& a, const Graph& b) {
  return a.inputs == b.inputs && a.outputs == b.outputs && a.control_outputs == b.control_outputs &&
         std::ranges::equal(a.nodes, b.nodes, [](const Node& x, const Node& y) {
           return x.op == y.op && x.inputs == y.inputs && x.control_inputs == y.control_inputs &&
                  x.attrs == y.attrs;
         });
}

class Optimizer {
 public:
  explicit Optimizer(const OptimizerOptions& options) : options_{options} {
    if (!options.is_enabled("fusion")) options_.set_enabled("remapping", false);
  }

  Optimized run(const GraphRef& traced) && {
    const GraphRef graph = simplified(traced);
    std::vector<GraphRef> functions = library_of(*graph);
    functions.push_back(graph);
    std::map<GraphRef, GraphRef> finished;
    for (const GraphRef& function : functions) {
      Graph copy = *function;
      replace_functions(copy, [&](const GraphRef& callee) { return finished[callee]; });
      finished[function] = fused(std::move(copy));
    }
    return {finished[graph], std::move(log_)};
  }

 private:
  // From the outside in, so that no time goes to branches that are never taken.
  GraphRef simplified(const GraphRef& traced) {
    if (const auto known = simplified_.find(traced); known != simplified_.end())
      return known->second;
    if (nesting_ == kMaxNesting) return traced;
    Graph graph = editable_copy(*traced);
    ++nesting_;
    run_rounds(graph, kSimplifications, true, kGrapplerRounds);
    replace_functions(graph, [this](const GraphRef& callee) { return simplified(callee); });
    run_rounds(graph, kSimplifications, false, kMaxRounds);
    --nesting_;
    return simplified_[traced] = std::make_shared<const Graph>(std::move(graph));
  }

  // Copies of one function that came out alike become one again; others get names of their own.
  GraphRef fused(Graph graph) {
    std::vector<Version>& versions = versions_[graph.name];
    for (const Version& version : versions) {
      if (have_same_structure(version.unfused, graph)) return version.fused;
    }
    Graph result = editable_copy(graph);
    if (!versions.empty()) result.name += concat("_version_", versions.size() + 1);
    run_rounds(result, kFusions, false, 1);
    versions.push_back({std::move(graph), std::make_shared<const Graph>(std::move(result))});
    return versions.back().fused;
  }

  void run_rounds(Graph& graph, std::span<const Pass* const> passes, bool is_mirroring,
                  int rounds) {
    const auto simplify = [this](Graph function) {
      run_rounds(function, kSimplifications, false, kMaxRounds);
      return std::make_shared<const Graph>(std::move(function));
    };
    Notes notes{.is_mirroring = is_mirroring, .regrouped = {}, .names = {}, .simplify = simplify};
    for (const Node& node : graph.nodes) notes.names.try_emplace(node.name);
    for (int round = 0; round < rounds; ++round) {
      const std::size_t logged = log_.size();
      for (const Pass* pass : passes) {
        int sweeps_left = options_.is_enabled(pass->name) ? pass->max_sweeps : 0;
        while (sweeps_left > 0 && sweep(graph, *pass, notes, log_)) --sweeps_left;
      }
      if (log_.size() == logged) return;
    }
  }

  struct Version {
    Graph unfused;
    GraphRef fused;
  };

  OptimizerOptions options_;
  std::vector<Rewrite> log_;
  std::map<GraphRef, GraphRef> simplified_;
  std::map<std::string, std::vector<Version>> versions_;
  int nesting_ = 0;
};

}  // namespace
}  // namespace optimizer

std::vector<std::string_view> optimizer_passes() {
  return {optimizer::kPassNames.begin(), optimizer::kPassNames.end()};
}

void OptimizerOptions::set_enabled(std::string_view pass, bool enabled) {
  const std::uint32_t bit = optimizer::bit_of_pass(pass);
  disabled_ = enabled ? disabled_ & ~bit : disabled_ | bit;
}

void OptimizerOptions::disable_all() { disabled_ = (1U << optimizer::kPassNames.size()) - 1; }

bool OptimizerOptions::is_enabled(std::string_view pass) const {
  return (disabled_ & optimizer::bit_of_pass(pass)) == 0;
}

Optimized optimize(const GraphRef& graph, const OptimizerOptions& options) {
  return optimizer::Optimizer{options}.run(graph);
}

}  // namespace tracelab
