#include "codegen/compiled_loop.h"

#include <algorithm>
#include <ranges>
#include <utility>

#include "codegen/lowering.h"

namespace tracelab::codegen {
namespace {

// A turn with more is better off as regions, which threads can share.
constexpr std::int64_t kMostWorkOfTurn = 100'000;
// A host optimizes a function only between its calls.
constexpr std::int64_t kMostFuelOfCall = 10'000;
// The function returns the turns that it has left, times this, and its outcome.
constexpr int kOutcomes = 4;

void copy_elements(FunctionWriter& function, int from, int to) {
  constexpr int kAtOnce = 16;
  Assembler& code = function.vectors.code();
  const Instruction& value = function.flow.instructions[from];
  const auto width = static_cast<std::int64_t>(size_of(value.dtype));
  const Local source = function.address_of(from);
  const Local target = function.address_of(to);
  const auto copy = [&](int count) {
    store(load(function.vectors, value.dtype, {source}, count), {target}, count);
  };
  if (value.size >= kAtOnce) {
    const Local end = code.add_integer();
    code.get(source)
        .integer(value.size / kAtOnce * kAtOnce * width)
        .op(Op::Add)
        .set(end)
        .open(Op::Loop);
    copy(kAtOnce);
    for (const Local at : {source, target})
      code.get(at).integer(kAtOnce * width).op(Op::Add).set(at);
    code.get(source).get(end).op(Op::Less).branch(Op::BranchIf, 0).op(Op::End);
  }
  if (value.size % kAtOnce != 0) copy(static_cast<int>(value.size % kAtOnce));
}

}  // namespace

CompiledLoop::CompiledLoop(const Node& loop, Arguments arguments) {
  Lowering lowering{arguments};
  Builder& builder = lowering.builder();
  Values before;
  for (int index = 0; index < std::ssize(arguments); ++index)
    before.push_back(builder.argument(index));
  const Values after = lowering.call(*loop.attrs.get<GraphRef>("body"), before);
  const Value condition = lowering.call(*loop.attrs.get<GraphRef>("cond"), after)[0];
  if (builder[condition].dtype != DType::Bool || !condition.shape.empty()) throw Declined{};

  lowering.note_writes();
  std::vector<Dataflow::Write> updates = builder.flow().writes;
  for (int index = 0; index < std::ssize(after); ++index) {
    if (after[index].shape != before[index].shape) throw Declined{};
    if (after[index].id == index) continue;
    if (loop.outputs[index].dtype == DType::Resource) throw Declined{};
    updates.push_back({index, after[index]});
  }
  // Each gets a value of its own, so that the order in which they are updated does not matter.
  std::vector<int> taken;
  for (auto& [argument, value] : updates) {
    if (!builder[value].is_computed() || std::ranges::contains(taken, value.id)) {
      value = builder.broadcast(value, value.shape);
    }
    taken.push_back(value.id);
    carried_.push_back(argument);
  }
  write(builder.flow(), builder.broadcast(condition, {}).id, updates);
}

void CompiledLoop::write(const Dataflow& flow, int condition,
                         const std::vector<Dataflow::Write>& updates) {
  std::vector<int> results{condition};
  if (flow.failure.id >= 0) results.push_back(flow.failure.id);
  for (const auto& [argument, value] : updates) results.push_back(value.id);
  const Layout layout{flow, results};
  // With few elements, an instruction takes as long as it waits for its operands.
  for (const Nest* nest : layout.nests()) work_of_turn_ += nest->work() + nest->cost;
  if (work_of_turn_ > kMostWorkOfTurn) throw Declined{};

  std::vector<Home> homes = first_homes(flow);
  const auto is_scalar = [&](int id) { return flow.instructions[id].size == 1; };
  for (const auto& [argument, value] : updates) {
    if (!is_scalar(argument) && layout.can_overwrite(value.id, argument))
      homes[value.id] = homes[argument];
  }
  for (int id = 0; id < std::ssize(homes); ++id) {
    const Layout::Role& role = layout.role(id);
    if (role.nest != nullptr && role.outlives_nest && !is_scalar(id) &&
        homes[id].buffer == Home::kNowhere) {
      homes[id] = add_temporary(flow.instructions[id]);
    }
  }

  FunctionWriter function{flow, layout, homes};
  Vectors& vectors = function.vectors;
  Assembler& code = vectors.code();
  for (const int argument : carried_) {
    if (is_scalar(argument)) function.scalar(argument);
  }
  constexpr Local kTurnsLeft = Assembler::kEnd;
  const Local outcome = code.add_integer();
  const auto set_outcome = [&](Outcome value) {
    code.integer(std::to_underlying(value)).set(outcome);
  };
  const auto push_bool = [&](const Term* x) {
    code.get(x->local(0)).simd(Simd::ExtractInt32).lane(0);
  };

  code.open(Op::Block).open(Op::Loop);
  for (const Nest* nest : layout.nests()) write_nest(function, *nest, false);
  if (flow.failure.id >= 0) {
    set_outcome(Outcome::Declined);
    push_bool(function.scalar(flow.failure.id));
    code.branch(Op::BranchIf, 1);
  }
  // All are read before any is set, since a new value may be in the local of an old one.
  push_bool(function.scalar(condition));
  for (const auto& [argument, value] : updates) {
    if (is_scalar(argument)) code.get(function.scalar(value.id)->local(0));
  }
  for (const auto& [argument, value] : updates | std::views::reverse) {
    if (is_scalar(argument)) {
      code.set(function.scalar(argument)->local(0));
    } else if (homes[value.id].buffer != homes[argument].buffer) {
      copy_elements(function, value.id, argument);
    }
  }
  code.get(kTurnsLeft).integer(1).op(Op::Subtract).set(kTurnsLeft);
  set_outcome(Outcome::Done);
  code.op(Op::IsZero).branch(Op::BranchIf, 1).get(kTurnsLeft).branch(Op::BranchIf, 0).op(Op::End);
  set_outcome(Outcome::OutOfFuel);
  code.op(Op::End);

  for (const int argument : carried_) {
    if (is_scalar(argument)) store(function.scalar(argument), {function.address_of(argument)}, 1);
  }
  code.get(kTurnsLeft).integer(kOutcomes).op(Op::Multiply).get(outcome).op(Op::Add);
  code_ = std::make_unique<Code>(code);
}

Outcome CompiledLoop::run(Arguments arguments, std::int64_t& fuel) const {
  const Code::Function function = code_->function();
  if (function == nullptr || has_aliases(arguments)) return Outcome::Declined;
  for (const int index : carried_) {
    if (!arguments[index]->is_unique()) *arguments[index] = arguments[index]->clone();
  }
  const std::int64_t turns =
      1 + (std::clamp<std::int64_t>(fuel, 0, kMostFuelOfCall) * kWorkOfFuel / work_of_turn_);
  const std::int32_t answer = call(function, {*this, arguments}, 0, turns);
  fuel -= (turns - (answer / kOutcomes)) * work_of_turn_ / kWorkOfFuel;
  return static_cast<Outcome>(answer % kOutcomes);
}

}  // namespace tracelab::codegen
