#include "optimize/optimizer.h"

#include <algorithm>
#include <array>
#include <map>
#include <memory>
#include <span>
#include <utility>

#include "base/error.h"
#include "graph/core_ops.h"
#include "optimize/function_edits.h"
#include "optimize/sweep.h"

namespace tracelab {
namespace optimizer {
namespace {

constexpr auto kPassNames = std::to_array<std::string_view>(
    {"pruning", "function_optimization", "common_subgraph_elimination", "shape_optimization",
     "constant_folding", "arithmetic_optimization", "loop_optimization", "dependency_optimization",
     "remapping", "fusion"});

// The one pass that starts disabled, so its bit says the opposite of the others'.
constexpr std::uint32_t kStrippingBit = 1U << kPassNames.size();

// In Grappler's order, on which the rounding of a regrouped sum depends.
constexpr std::array kSimplifications{
    &kDebugStripping, &kPruning,         &kInlining,    &kPruning,      &kCommonSubexpressions,
    &kShapeFolding,   &kConstantFolding, &kRegrouping,  &kDataMovement, &kArithmetic,
    &kBranches,       &kLoops,           &kDependencies};
constexpr std::array kFusions{&kMatMulFusion, &kElementwiseFusion, &kUnaryChains};

constexpr int kGrapplerRounds = 2;
// Graphs come to rest in a few rounds; the limit only keeps the time linear for all of them.
constexpr int kMaxRounds = 16;
// Functions that are nested deeper run as they were traced.
constexpr int kMaxNesting = 24;

std::uint32_t bit_of_pass(std::string_view pass) {
  if (pass == kDebugStripping.name) return kStrippingBit;
  const auto found = std::ranges::find(kPassNames, pass);
  if (found == kPassNames.end()) {
    throw Error{ErrorKind::Value, concat("The optimizer has no pass called '", pass, "'."),
                concat("Choose from ", join(kPassNames, ", "), ".")};
  }
  return 1U << (found - kPassNames.begin());
}

// A captured Const stands for what the call passes, and Grappler does not see its value.
Graph editable_copy(Graph graph) {
  for (const NodeId id : graph.inputs) {
    if (graph.nodes[id].is(ops::kConst)) turn_into_placeholder(graph.nodes[id]);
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
  Optimizer(const OptimizerOptions& options, std::size_t max_rewrites)
      : options_{options}, log_{.rewrites = {}, .limit = max_rewrites} {
    if (!options.is_enabled("fusion")) options_.set_enabled("remapping", false);
  }

  Optimized run(const GraphRef& traced) && {
    Graph graph = *simplified(traced, true);
    simplified_.clear();
    std::map<GraphRef, GraphRef> finished;
    const auto with_finished_callees = [&](Graph caller) {
      replace_functions(caller, [&](const GraphRef& callee) { return finished[callee]; });
      return caller;
    };
    for (const GraphRef& function : library_of(graph)) {
      finished[function] = fused_once(with_finished_callees(*function));
    }
    const GraphRef result = fused(with_finished_callees(std::move(graph)));
    return {result, std::move(log_.rewrites)};
  }

 private:
  // From the outside in, so that no time goes to branches that are never taken. Only a function
  // that is as it was traced gets Grappler's rounds; one that a rule has changed since has had
  // them.
  GraphRef simplified(const GraphRef& function, bool is_as_traced) {
    if (const auto known = simplified_.find(function); known != simplified_.end())
      return known->second;
    if (nesting_ == kMaxNesting) return function;
    Graph graph = editable_copy(*function);
    Notes notes{graph};
    for (const NodeId id : function->inputs) {
      const Node& input = function->nodes[id];
      if (nesting_ == 0 && input.is(ops::kConst))
        notes.captured[input.name] = input.attrs.get<Tensor>("value");
    }
    for (int round = 0; is_as_traced && round < kGrapplerRounds; ++round) {
      if (!run_round(graph, kSimplifications, notes)) break;
    }
    notes.is_mirroring = false;
    ++nesting_;
    for (int round = 0;; ++round) {
      replace_functions(graph, [&](const GraphRef& callee) {
        return simplified(callee, is_as_traced && round == 0);
      });
      // There are other rules now, or other callees.
      notes.idle_at.clear();
      if (round == kMaxRounds || !run_round(graph, kSimplifications, notes)) break;
    }
    --nesting_;
    const auto result = std::make_shared<const Graph>(std::move(graph));
    simplified_[result] = result;
    return simplified_[function] = result;
  }

  // Copies of one function that came out alike become one again; others get names of their own.
  GraphRef fused_once(Graph graph) {
    std::vector<Version>& versions = versions_[graph.name];
    for (const Version& version : versions) {
      if (have_same_structure(version.unfused, graph)) return version.fused;
    }
    const GraphRef result = fused(graph);
    versions.push_back({std::move(graph), result});
    return result;
  }

  GraphRef fused(Graph graph) {
    Graph result = editable_copy(std::move(graph));
    const std::size_t earlier = versions_[result.name].size();
    if (earlier > 0) result.name += concat("_version_", earlier + 1);
    Notes notes{result};
    run_round(result, kFusions, notes);
    return std::make_shared<const Graph>(std::move(result));
  }

  // Whether it changed anything.
  bool run_round(Graph& graph, std::span<const Pass* const> passes, Notes& notes) {
    const std::size_t logged = log_.rewrites.size();
    std::optional<Survey> survey;
    for (const Pass* pass : passes) {
      int sweeps_left = options_.is_enabled(pass->name) ? pass->max_sweeps : 0;
      while (sweeps_left > 0 && sweep(graph, survey, *pass, notes, log_)) --sweeps_left;
    }
    return log_.rewrites.size() > logged;
  }

  struct Version {
    Graph unfused;
    GraphRef fused;
  };

  OptimizerOptions options_;
  Log log_;
  std::map<GraphRef, GraphRef> simplified_;
  std::map<std::string, std::vector<Version>> versions_;
  int nesting_ = 0;
};

}  // namespace
}  // namespace optimizer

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

std::vector<std::string_view> optimizer_passes() {
  return {optimizer::kPassNames.begin(), optimizer::kPassNames.end()};
}

void OptimizerOptions::set_enabled(std::string_view pass, bool enabled) {
  if (is_enabled(pass) != enabled) disabled_ ^= optimizer::bit_of_pass(pass);
}

void OptimizerOptions::disable_all() { disabled_ = (1U << optimizer::kPassNames.size()) - 1; }

bool OptimizerOptions::is_enabled(std::string_view pass) const {
  return ((disabled_ ^ optimizer::kStrippingBit) & optimizer::bit_of_pass(pass)) == 0;
}

Optimized optimize(const GraphRef& graph, const OptimizerOptions& options,
                   std::size_t max_rewrites) {
  return optimizer::Optimizer{options, max_rewrites}.run(graph);
}

}  // namespace tracelab
