#include "execute/shortcut.h"

#include <algorithm>
#include <atomic>
#include <map>
#include <memory>
#include <span>
#include <utility>

#include "codegen/compiled_loop.h"
#include "codegen/compiled_region.h"
#include "codegen/support.h"
#include "codegen/variants.h"
#include "execute/routine.h"
#include "graph/variable.h"

namespace tracelab::codegen {
namespace {

// The time that a host takes to optimize a function grows faster than the function does.
constexpr std::size_t kMostOps = 256;

using Steps = std::span<const Step>;
using ArgumentList = SmallVector<Tensor*, 32>;

// False if one is a variable that has no value yet.
bool find_arguments(Tensor* slots, std::span<const Slot> wanted, ArgumentList& arguments) {
  arguments.resize(wanted.size());
  Tensor** next = arguments.data();
  for (const Slot slot : wanted) {
    Tensor* argument = slots + slot;
    if (argument->dtype() == DType::Resource) {
      if (auto* variable = argument->held<VariableState>()) argument = &variable->value;
      if (!*argument) return false;
    }
    *next++ = argument;
  }
  return true;
}

class RegionShortcut final : public Shortcut {
 public:
  RegionShortcut(const Routine& routine, Steps steps, std::vector<std::string> types)
      : routine_{routine}, steps_{steps}, variants_{std::ssize(types)} {
    last = &steps.back();
    op_types = std::move(types);
    std::vector<Slot> emptied;
    for (const Step& step : steps) {
      for (const Source source : step.sources) {
        if (source.kind == Source::Kind::Move) emptied.push_back(source.index);
        if (source.kind != Source::Kind::Constant &&
            !std::ranges::contains(results_, source.index) &&
            !std::ranges::contains(arguments_, source.index)) {
          arguments_.push_back(source.index);
        }
      }
      for (int index = 0; index < step.result_count; ++index)
        results_.push_back(step.results + index);
      emptied.insert(emptied.end(), step.discards.begin(), step.discards.end());
    }
    std::erase_if(results_, [&](Slot slot) { return std::ranges::contains(emptied, slot); });
    for (const Slot slot : arguments_) {
      if (std::ranges::contains(emptied, slot)) consumed_.push_back(slot);
    }
  }

  Outcome run(Tensor* slots, Tensors& spare, ThreadPool& pool, std::int64_t& fuel) override {
    ArgumentList arguments;
    if (!find_arguments(slots, arguments_, arguments)) return Outcome::Declined;
    const auto* region = static_cast<const CompiledRegion*>(
        variants_.find(arguments, [&] { return compile(slots, arguments); }));
    if (region == nullptr || !region->run(arguments, spare, pool)) return Outcome::Declined;
    for (const Slot slot : consumed_) slots[slot] = {};
    for (std::size_t i = 0; i < results_.size(); ++i) slots[results_[i]] = std::move(spare[i]);
    fuel -= region->fuel();
    return Outcome::Done;
  }

 private:
  [[nodiscard]] std::unique_ptr<Compiled> compile(const Tensor* slots, Arguments arguments) const {
    Lowering lowering{arguments};
    Builder& builder = lowering.builder();
    std::map<Slot, Value> values;
    std::vector<char> is_expendable;
    for (int index = 0; index < std::ssize(arguments_); ++index) {
      const Slot slot = arguments_[index];
      values[slot] = builder.argument(index);
      // The last use of a variable's handle is not that of its value.
      is_expendable.push_back(arguments[index] == slots + slot &&
                              std::ranges::contains(consumed_, slot));
    }
    for (const Step& step : steps_) {
      if (step.node == nullptr) continue;
      Values inputs;
      for (const Source source : step.sources) {
        inputs.push_back(source.kind == Source::Kind::Constant
                             ? builder.constant(routine_.constants[source.index])
                             : values[source.index]);
      }
      Slot slot = step.results;
      for (Value& output : lowering.apply(*step.node, inputs)) values[slot++] = std::move(output);
    }
    Values results;
    for (const Slot slot : results_) results.push_back(values[slot]);
    lowering.note_writes();
    return std::make_unique<CompiledRegion>(builder.flow(), results, std::move(is_expendable));
  }

  const Routine& routine_;
  Steps steps_;
  // The slots that it reads, those of them that it empties, and those that it fills.
  std::vector<Slot> arguments_;
  std::vector<Slot> consumed_;
  std::vector<Slot> results_;
  Variants variants_;
};

class LoopShortcut final : public Shortcut {
 public:
  LoopShortcut(const Step& loop, std::vector<std::string> types) : variants_{std::ssize(types)} {
    last = &loop;
    op_types = std::move(types);
    for (int index = 0; index < loop.result_count; ++index)
      variables_.push_back(loop.results + index);
  }

  Outcome run(Tensor* slots, Tensors& /*spare*/, ThreadPool& /*pool*/,
              std::int64_t& fuel) override {
    ArgumentList arguments;
    if (!find_arguments(slots, variables_, arguments)) return Outcome::Declined;
    const auto* loop = static_cast<const CompiledLoop*>(
        variants_.find(arguments, [&]() -> std::unique_ptr<Compiled> {
          return std::make_unique<CompiledLoop>(*last->node, arguments);
        }));
    return loop != nullptr ? loop->run(arguments, fuel) : Outcome::Declined;
  }

 private:
  std::vector<Slot> variables_;
  Variants variants_;
};

class ShortcutFinder {
 public:
  explicit ShortcutFinder(const Routine& routine) : routine_{routine} {}

  // Each region is as long as it can be, and holds a fork whole or not at all.
  void find_in(Steps steps) {
    std::size_t begin = 0;
    std::vector<std::string> types;
    const auto end_region = [&](std::size_t end) {
      add_region(steps.subspan(begin, end - begin), std::exchange(types, {}));
      begin = end;
    };
    for (std::size_t at = 0; at < steps.size();) {
      const Step& step = steps[at];
      const Steps unit = step.fork != nullptr
                             ? Steps{&step, &step_at(step.fork->bounds.back() - 1) + 1}
                             : Steps{&step, 1};
      const std::vector<std::string> added = op_types_of(unit);
      if (added.empty() || types.size() + added.size() > kMostOps) end_region(at);
      at += unit.size();
      types.insert(types.end(), added.begin(), added.end());
      if (!added.empty()) continue;
      begin = at;
      if (step.kind == Step::Kind::While) add_loop(step);
      if (step.kind == Step::Kind::Fork) find_in_lanes(step.fork->bounds);
    }
    end_region(steps.size());
  }

 private:
  [[nodiscard]] const Step& step_at(int index) const { return routine_.steps[index]; }

  // None, unless all of the steps can go in one region.
  [[nodiscard]] std::vector<std::string> op_types_of(Steps steps) const {
    std::vector<std::string> types;
    for (const Step& step : steps) {
      if (step.node == nullptr) continue;
      if (!can_compile(*routine_.graph, *step.node)) return {};
      for (std::string& type : op_types_in(*step.node)) types.push_back(std::move(type));
      if (types.size() > kMostOps) return {};
    }
    return types;
  }

  void find_in_lanes(const std::vector<int>& bounds) {
    for (std::size_t lane = 0; lane + 1 < bounds.size(); ++lane) {
      find_in(Steps{routine_.steps}.subspan(bounds[lane], bounds[lane + 1] - bounds[lane]));
    }
  }

  void add_region(Steps steps, std::vector<std::string> types) {
    if (std::ranges::none_of(steps, [](const Step& step) { return step.op_count > 0; })) return;
    attach(steps.front(), std::make_unique<RegionShortcut>(routine_, steps, std::move(types)));
  }

  void add_loop(const Step& loop) {
    if (!can_compile_loop(*loop.node)) return;
    std::vector<std::string> types = op_types_in(*loop.node);
    if (types.size() <= kMostOps)
      attach(loop, std::make_unique<LoopShortcut>(loop, std::move(types)));
  }

  void attach(const Step& step, std::unique_ptr<Shortcut> shortcut) {
    routine_.shortcuts.push_back(std::move(shortcut));
    std::atomic_ref{step.shortcut}.store(routine_.shortcuts.back().get(),
                                         std::memory_order_release);
  }

  const Routine& routine_;
};

}  // namespace

void add_shortcuts(const Routine& routine) { ShortcutFinder{routine}.find_in(routine.steps); }

}  // namespace tracelab::codegen
