#include "execute/routine.h"

#include <algorithm>
#include <ranges>
#include <span>
#include <utility>

#include "base/error.h"
#include "execute/generator.h"
#include "execute/schedule.h"
#include "graph/core_ops.h"
#include "optimize/fused_ops.h"

namespace tracelab {
namespace {

class RoutineCompiler {
 public:
  RoutineCompiler(const Graph& graph, FunctionRef<const Routine*(const GraphRef&)> routine_of)
      : graph_{graph}, routine_of_{routine_of}, first_outputs_(graph.nodes.size()) {}

  Routine compile() && {
    routine_.graph = &graph_;
    for (const NodeId input : graph_.inputs) reserve_slots(input);
    for (const Stage& stage : schedule(graph_)) {
      for (const NodeId id : stage.serial) add_node(id);
      if (!stage.lanes.empty()) add_fork(stage);
    }
    for (const Output output : graph_.outputs) routine_.results.push_back(source_of(output));
    mark_last_uses();
    for (int index = 0; std::cmp_less(index, graph_.inputs.size()); ++index) {
      const Slot slot = first_outputs_[graph_.inputs[index]].index;
      if (is_read_[slot] != 0) routine_.parameters.push_back({index, slot});
    }
    return std::move(routine_);
  }

 private:
  Slot reserve_slots(NodeId id) {
    first_outputs_[id] = {Source::Kind::Copy, routine_.slot_count};
    routine_.slot_count += static_cast<int>(graph_.nodes[id].outputs.size());
    return first_outputs_[id].index;
  }

  [[nodiscard]] Source source_of(Output output) const {
    Source source = first_outputs_[output.node];
    source.index += output.index;
    return source;
  }

  void add_node(NodeId id) {
    const Node& node = graph_.nodes[id];
    if (node.is(ops::kConst)) {
      first_outputs_[id] = {Source::Kind::Constant, static_cast<int>(routine_.constants.size())};
      routine_.constants.push_back(node.attrs.get<Tensor>("value"));
    } else if (node.is(ops::kIdentity)) {
      first_outputs_[id] = source_of(node.inputs[0]);
    } else if (!node.is(ops::kNoOp)) {
      Step& step = routine_.steps.emplace_back();
      step.node = &node;
      for (const Output input : node.inputs) step.sources.push_back(source_of(input));
      step.results = reserve_slots(id);
      step.result_count = static_cast<int>(node.outputs.size());
      if (node.op->kernel == nullptr) link_callees(step, node);
      if (node.op->has(Trait::Elementwise)) {
        const auto* fused = ops::fused_op_types(node.attrs);
        step.op_count = fused != nullptr ? static_cast<int>(fused->size()) : 1;
      }
    }
  }

  void link_callees(Step& step, const Node& node) const {
    const auto link = [&](std::string_view attr) {
      step.callees.push_back(routine_of_(node.attrs.get<GraphRef>(attr)));
    };
    if (ops::is_call(*node.op)) {
      step.kind = Step::Kind::Call;
      link("f");
    } else if (ops::is_if(*node.op)) {
      step.kind = Step::Kind::If;
      link("then_branch");
      link("else_branch");
    } else if (ops::is_while(*node.op)) {
      step.kind = Step::Kind::While;
      link("cond");
      link("body");
    } else if (ops::is_case(*node.op)) {
      step.kind = Step::Kind::Case;
      for (const GraphRef& branch : node.functions()) step.callees.push_back(routine_of_(branch));
    } else {
      throw Error{ErrorKind::InvalidArgument,
                  concat("The ", node.op->name, " '", node.name, "' is needed, but has no value."),
                  "Make it an argument of the function.", node.span()};
    }
  }

  void add_fork(const Stage& stage) {
    const std::size_t position = routine_.steps.size();
    routine_.steps.emplace_back().kind = Step::Kind::Fork;
    auto fork = std::make_unique<Fork>();
    fork->is_large = stage.is_large;
    for (const Lane& lane : stage.lanes) {
      fork->bounds.push_back(static_cast<int>(routine_.steps.size()));
      for (const NodeId id : lane) add_node(id);
    }
    fork->bounds.push_back(static_cast<int>(routine_.steps.size()));
    routine_.steps[position].fork = std::move(fork);
  }

  // Goes backwards, so that the first read that it meets of a slot is the last to happen.
  void mark_last_uses() {
    is_read_.resize(routine_.slot_count);
    reading_lanes_.resize(routine_.slot_count);
    mark_reads(routine_.results);
    for (Step& step : routine_.steps | std::views::reverse) {
      for (Slot slot = step.results; slot < step.results + step.result_count; ++slot) {
        if (is_read_[slot] == 0) step.discards.push_back(slot);
      }
      mark_reads({step.sources.data(), step.sources.size()});
      if (step.kind == Step::Kind::Fork) keep_shared_values(step);
    }
  }

  void mark_reads(std::span<Source> sources) {
    for (Source& source : sources | std::views::reverse) {
      if (source.kind == Source::Kind::Constant || is_read_[source.index] != 0) continue;
      is_read_[source.index] = 1;
      source.kind = Source::Kind::Move;
    }
  }

  // No lane may take a value that another lane reads; the join lets go of it instead.
  void keep_shared_values(Step& forking) {
    const std::vector<int>& bounds = forking.fork->bounds;
    for (std::size_t lane = 0; lane + 1 < bounds.size(); ++lane) {
      for (int position = bounds[lane]; position < bounds[lane + 1]; ++position) {
        for (Source& source : routine_.steps[position].sources) {
          if (source.kind == Source::Kind::Constant) continue;
          int& first_lane = reading_lanes_[source.index];
          if (first_lane < bounds.front() || first_lane >= bounds.back()) first_lane = bounds[lane];
          if (source.kind == Source::Kind::Move && first_lane != bounds[lane]) {
            source.kind = Source::Kind::Copy;
            forking.discards.push_back(source.index);
          }
        }
      }
    }
  }

  const Graph& graph_;
  FunctionRef<const Routine*(const GraphRef&)> routine_of_;
  Routine routine_;
  std::vector<Source> first_outputs_;
  std::vector<char> is_read_;
  // For each slot, where the first lane that reads it begins, in the fork that was last looked at.
  std::vector<int> reading_lanes_;
};

}  // namespace

void Routine::warm(std::int64_t amount) const {
  constexpr std::int64_t kHot = codegen::kHeatOfHotGraph;
  const auto added = static_cast<std::int32_t>(std::min(amount, kHot));
  const std::int32_t before = std::atomic_ref{heat}.fetch_add(added, std::memory_order_relaxed);
  if (before < kHot && before + added >= kHot && load_generator()) codegen::add_shortcuts(*this);
}

Routine compile_routine(const Graph& graph,
                        FunctionRef<const Routine*(const GraphRef&)> routine_of) {
  return RoutineCompiler{graph, routine_of}.compile();
}

}  // namespace tracelab
