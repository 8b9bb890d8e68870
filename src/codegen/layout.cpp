#include "codegen/layout.h"

#include <algorithm>
#include <numeric>
#include <ranges>

namespace tracelab::codegen {
namespace {

using kernels::Binary;
using kernels::Unary;
using Kind = Instruction::Kind;

std::int64_t cost_of(const Instruction& instruction) {
  constexpr std::int64_t kPlain = 3;
  constexpr std::int64_t kDivision = 10;
  constexpr std::int64_t kTranscendental = 50;
  const Unary unary = instruction.unary;
  const Binary binary = instruction.binary;
  std::int64_t cost = kPlain;
  if (instruction.kind == Kind::Unary) {
    if (unary >= Unary::Sqrt && unary <= Unary::Reciprocal) cost = kDivision;
    if ((unary >= Unary::Exp && unary <= Unary::Sigmoid) ||
        (unary >= Unary::Elu && unary <= Unary::Softplus)) {
      cost = kTranscendental;
    }
  } else if (instruction.kind == Kind::Binary) {
    if (binary == Binary::Divide || binary == Binary::DivideNoNan) cost = kDivision;
    if ((binary >= Binary::FloorDivide && binary <= Binary::Power) || binary == Binary::Atan2 ||
        binary == Binary::Xlogy || binary == Binary::SoftplusGrad) {
      cost = kTranscendental;
    }
  }
  return size_of(instruction.dtype) == 8 ? 2 * cost : cost;
}

// How many elements it walks over.
std::int64_t extent_of(const Dataflow& flow, const Instruction& instruction) {
  if (instruction.kind != Kind::Reduce) return instruction.size;
  return flow.instructions[instruction.operands[0].id].size;
}

}  // namespace

Access::Access(const Instruction& user, const Value& operand) {
  const Shape& target = user.kind == Kind::Reduce ? operand.shape : user.shape;
  std::int64_t stride = 1;
  for (std::size_t back = 1; back <= target.size(); ++back) {
    const std::int64_t size = target[target.size() - back];
    if (size == 1) continue;
    const bool repeats =
        back > operand.shape.size() || operand.shape[operand.shape.size() - back] == 1;
    if (!sizes.empty() && repeats == (strides.back() == 0)) {
      sizes.back() *= size;
    } else {
      sizes.push_back(size);
      strides.push_back(repeats ? 0 : stride);
    }
    if (!repeats) stride *= size;
  }
  if (sizes.empty()) {
    sizes = {1};
    strides = {0};
  }
}

Layout::Layout(const Dataflow& flow, std::span<const int> results)
    : flow_{flow}, roles_(flow.instructions.size()) {
  const int count = static_cast<int>(roles_.size());
  std::vector<char> is_needed(count);
  for (const int id : results) {
    is_needed[id] = 1;
    roles_[id].outlives_nest = true;
  }
  for (int id = count; id-- > 0;) {
    for (const Value& operand : flow.instructions[id].operands)
      is_needed[operand.id] |= is_needed[id];
  }
  nests_.reserve(count);
  for (int id = 0; id < count; ++id) {
    if (is_needed[id] != 0 && flow.instructions[id].is_computed()) place(id);
  }
  for (const Nest& nest : nests_) assign_passes(nest);
}

std::ptrdiff_t Layout::position_of(const Nest* nest) const {
  return nest != nullptr ? std::ranges::find(order_, nest) - order_.begin() : -1;
}

// As early as it can be, so that what a large nest needs on the side does not cut it in two.
void Layout::place(int id) {
  const Instruction& instruction = flow_.instructions[id];
  std::ptrdiff_t latest = -1;
  for (const Value& operand : instruction.operands) {
    latest = std::max(latest, position_of(roles_[operand.id].nest));
  }
  std::ptrdiff_t next = std::max<std::ptrdiff_t>(latest, 0);
  while (next < std::ssize(order_) && !join(*order_[next], id)) ++next;
  if (next == std::ssize(order_)) {
    const std::int64_t size = extent_of(flow_, instruction);
    Nest& nest = nests_.emplace_back(size, size);
    order_.insert(order_.begin() + latest + 1, &nest);
    if (!join(nest, id)) throw Declined{};
  }
  for (const Value& operand : instruction.operands) {
    if (roles_[operand.id].nest != roles_[id].nest) roles_[operand.id].outlives_nest = true;
  }
}

bool Layout::join(Nest& nest, int id) {
  const Instruction& instruction = flow_.instructions[id];
  const auto is_member = [&](const Value& operand) { return roles_[operand.id].nest == &nest; };
  const bool is_reduction = instruction.kind == Kind::Reduce;
  const bool walks_columns = extent_of(flow_, instruction) == nest.size;
  if (walks_columns) {
    const bool reduces = nest.reduces || is_reduction;
    std::int64_t columns = is_reduction ? nest.size / instruction.size : nest.columns;
    if (nest.reduces ? columns != nest.columns : nest.columns % columns != 0) return false;
    // Along a row, each operand must either follow its memory or stay the same.
    for (const Value& operand : instruction.operands) {
      const Access access{instruction, operand};
      if (is_member(operand) && roles_[operand.id].is_per_row &&
          (!access.repeats_innermost() || access.sizes[0] != columns)) {
        return false;
      }
      if (reduces && access.sizes[0] % columns != 0) return false;
      columns = std::gcd(columns, access.sizes[0]);
    }
    nest.columns = columns;
    nest.reduces = reduces;
    nest.cost += cost_of(instruction);
  } else if (is_reduction || !nest.reduces || instruction.size != nest.rows() ||
             std::ranges::none_of(instruction.operands, is_member)) {
    return false;
  }
  nest.members.push_back(id);
  roles_[id].nest = &nest;
  roles_[id].is_per_row = is_reduction || !walks_columns || nest.size == 1;
  return true;
}

void Layout::assign_passes(const Nest& nest) {
  const auto for_each_member_operand = [&](int id, auto use) {
    for (const Value& operand : flow_.instructions[id].operands) {
      if (roles_[operand.id].nest == &nest) use(operand.id, roles_[operand.id]);
    }
  };
  int last_pass = 0;
  for (const int id : nest.members) {
    Role& role = roles_[id];
    for_each_member_operand(id, [&](int operand, const Role& source) {
      const bool is_reduced = flow_.instructions[operand].kind == Kind::Reduce;
      role.pass = std::max(role.pass, source.pass + (is_reduced ? 1 : 0));
    });
    if (!role.is_per_row) last_pass = std::max(last_pass, role.pass);
  }
  // What has columns waits for the first pass that needs it, so that it stays in a register.
  for (const int id : nest.members) {
    if (!roles_[id].is_per_row) roles_[id].pass = last_pass;
  }
  for (const int id : nest.members | std::views::reverse) {
    for_each_member_operand(id, [&](int /*operand*/, Role& source) {
      if (!source.is_per_row) source.pass = std::min(source.pass, roles_[id].pass);
    });
  }
  for (const int id : nest.members) {
    for_each_member_operand(id, [&](int /*operand*/, Role& source) {
      const bool is_apart = nest.is_staged() && flow_.instructions[id].kind == Kind::Reduce;
      if (!source.is_per_row && (source.pass < roles_[id].pass || is_apart))
        source.outlives_pass = true;
    });
  }
}

bool Layout::can_overwrite(int result, int input) const {
  const Role& written = roles_[result];
  const Instruction& source = flow_.instructions[input];
  if (written.nest == nullptr || flow_.instructions[result].size != written.nest->size ||
      source.size != written.nest->size || source.dtype != flow_.instructions[result].dtype ||
      flow_.failure.id >= 0) {
    return false;
  }
  for (std::size_t id = 0; id < roles_.size(); ++id) {
    const Role& reader = roles_[id];
    if (!std::ranges::contains(flow_.instructions[id].operands, input, &Value::id)) continue;
    const bool is_apart = written.nest->is_staged() && flow_.instructions[id].kind == Kind::Reduce;
    const bool is_later = reader.nest == written.nest
                              ? reader.pass + (is_apart ? 1 : 0) > written.pass
                              : position_of(reader.nest) > position_of(written.nest);
    if (is_later) return false;
  }
  return true;
}

}  // namespace tracelab::codegen
