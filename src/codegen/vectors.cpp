#include "codegen/vectors.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <span>
#include <utility>

#include "codegen/code.h"
#include "codegen/denormals.h"
#include "codegen/stages.h"

namespace tracelab::codegen {
namespace {

// For each Lanewise: on float32, float64, int32 and int64.
constexpr std::uint16_t kOpcodes[][4] = {
    {0xe4, 0xf0, 0xae, 0xce},  // Add
    {0xe5, 0xf1, 0xb1, 0xd1},  // Subtract
    {0xe6, 0xf2, 0xb5, 0xd5},  // Multiply
    {0xe7, 0xf3},              // Divide
    {0, 0, 0xa1, 0xc1},        // Negate
    {0, 0, 0xa0, 0xc0},        // Abs
    {0xe3, 0xef},              // Sqrt
    {0x68, 0x75},              // Floor
    {0x67, 0x74},              // Ceil
    {0x69, 0x7a},              // Truncate
    {0x6a, 0x94},              // Nearest
    {0xea, 0xf6, 0xb6},        // Lower
    {0xeb, 0xf7, 0xb8},        // Higher
    {0x41, 0x47, 0x37, 0xd6},  // Equal
    {0x42, 0x48, 0x38, 0xd7},  // NotEqual
    {0x43, 0x49, 0x39, 0xd8},  // Less
    {0x45, 0x4b, 0x3d, 0xda},  // LessEqual
    {0x4e, 0x4e, 0x4e, 0x4e},  // And
    {0x4f, 0x4f, 0x4f, 0x4f},  // AndNot
    {0x50, 0x50, 0x50, 0x50},  // Or
    {0x51, 0x51, 0x51, 0x51},  // Xor
    {0x4d, 0x4d, 0x4d, 0x4d},  // Not
    {0xab, 0xcb, 0xab, 0xcb},  // ShiftLeft
    {0xac, 0xcc, 0xac, 0xcc},  // ShiftRight
    {0xad, 0xcd, 0xad, 0xcd},  // ShiftRightUnsigned
    {0x105, 0x107},            // MultiplyAdd
};

Simd opcode_of(Lanewise operation, const Term& x) {
  const int column = (is_float(x.dtype) ? 0 : 2) + (x.is_wide() ? 1 : 0);
  return static_cast<Simd>(kOpcodes[std::to_underlying(operation)][column]);
}

// A shuffle of 32-bit lanes; 4 to 7 are those of the second vector.
Bytes16 lane_picks(std::array<int, 4> lanes) {
  Bytes16 picks{};
  for (int byte = 0; byte < 16; ++byte) picks[byte] = (4 * lanes[byte / 4]) + (byte % 4);
  return picks;
}

int most_groups(std::initializer_list<const Term*> terms) {
  int groups = 0;
  for (const Term* term : terms) groups = std::max(groups, term != nullptr ? term->groups() : 0);
  return groups;
}

bool are_the_same(const Term* a, const Term* b) { return a->locals == b->locals; }

}  // namespace

Term* Vectors::add_term(DType dtype, int groups) {
  Term& term = terms_.emplace_back(this, dtype, groups == 0);
  for (int count = std::max(1, groups * term.locals_of_group()); count > 0; --count) {
    if (locals_in_use_ == locals_.size()) locals_.push_back(code_.add_vector());
    term.locals.push_back(locals_[locals_in_use_++]);
  }
  return &term;
}

const Term* Vectors::bits(DType dtype, std::uint64_t pattern) {
  Term& term = terms_.emplace_back(this, dtype, true);
  if (!term.is_wide()) pattern = (pattern << 32) | (pattern & 0xffff'ffff);
  term.locals.push_back(code_.constant(std::bit_cast<Bytes16>(std::array{pattern, pattern})));
  return &term;
}

const Term* Vectors::constant(const Tensor& scalar) {
  std::uint64_t pattern = 0;
  std::memcpy(&pattern, scalar.data(), scalar.byte_size());
  bits(scalar.dtype(), scalar.dtype() == DType::Bool ? -pattern : pattern);
  Term& term = terms_.back();
  term.constant = scalar.number_at(0);
  term.least_exponent = least_exponent_of(term);
  return &term;
}

const Term* Vectors::constant(DType dtype, double value) {
  return constant(Tensor::full(dtype, {}, value));
}

void Vectors::assign(const Term* variable, const Term* value) {
  for (int i = 0; i < std::ssize(variable->locals); ++i) {
    code_.get(value->local(i)).set(variable->local(i));
  }
}

const Term* Vectors::apply(Lanewise operation, const Term* x, const Term* y, const Term* z) {
  if (operation == Lanewise::NotEqual && x == y && x->constant) {
    return constant(x->is_wide() ? DType::Int64 : DType::Bool, std::isnan(*x->constant) ? -1 : 0);
  }
  if (is_float(x->dtype) && (operation == Lanewise::Abs || operation == Lanewise::Negate)) {
    // V8 builds the mask of either instruction anew each time.
    const Term* sign = constant(x->dtype, -0.0);
    const Term* result =
        apply(operation == Lanewise::Abs ? Lanewise::AndNot : Lanewise::Xor, x, sign);
    result->least_exponent = x->least_exponent;
    return result;
  }
  if (operation == Lanewise::Add || operation == Lanewise::Subtract) {
    if (x->origin == Lanewise::Flush && absorbs_denormals(*y)) x = x->x;
    if (y->origin == Lanewise::Flush && absorbs_denormals(*x)) y = y->x;
  }
  if (stages != nullptr) stages->cut_if_long(x->locals_of_group());
  const bool compares = operation >= Lanewise::Equal && operation <= Lanewise::LessEqual;
  const DType mask = x->is_wide() ? DType::Int64 : DType::Bool;
  Term* result = add_term(compares ? mask : x->dtype, most_groups({x, y, z}));
  for (int i = 0; i < std::ssize(result->locals); ++i) {
    for (const Term* operand : {x, y, z}) {
      if (operand != nullptr) code_.get(operand->local(i));
    }
    code_.simd(opcode_of(operation, *x)).set(result->local(i));
  }
  result->origin = operation;
  result->x = x;
  result->y = y;
  result->least_exponent = least_exponent_of(*result);
  return result;
}

const Term* Vectors::shift(Lanewise direction, const Term* x, int distance) {
  const Term* result = add_term(x->dtype, x->groups());
  for (int i = 0; i < std::ssize(result->locals); ++i) {
    code_.get(x->local(i)).integer(distance).simd(opcode_of(direction, *x)).set(result->local(i));
  }
  return result;
}

const Term* Vectors::select(const Term* mask, const Term* if_set, const Term* if_clear) {
  if (mask->constant) return *mask->constant != 0 ? if_set : if_clear;
  if (mask->origin == Lanewise::Less && mask->x->dtype == if_set->dtype &&
      if_set->dtype != DType::Int64) {
    if (are_the_same(mask->x, if_set) && are_the_same(mask->y, if_clear)) {
      return apply(Lanewise::Lower, if_clear, if_set);
    }
    if (are_the_same(mask->x, if_clear) && are_the_same(mask->y, if_set)) {
      return apply(Lanewise::Higher, if_clear, if_set);
    }
  }
  if (if_set->is_wide() && !mask->is_wide()) mask = widened_mask(mask);
  const auto is_zero = [](const Term* x) {
    return x->constant == 0 && !std::signbit(*x->constant);
  };
  if (is_zero(if_clear)) return apply(Lanewise::And, if_set, mask);
  if (is_zero(if_set)) return apply(Lanewise::AndNot, if_clear, mask);

  Term* result = add_term(if_set->dtype, most_groups({mask, if_set, if_clear}));
  for (int i = 0; i < std::ssize(result->locals); ++i) {
    code_.get(if_set->local(i)).get(if_clear->local(i)).get(mask->local(i));
    code_.simd(Simd::BitSelect).set(result->local(i));
  }
  result->least_exponent = std::min(if_set->least_exponent, if_clear->least_exponent);
  return result;
}

Term* Vectors::reinterpreted(const Term* x, DType dtype) {
  return &terms_.emplace_back(this, dtype, x->is_uniform, x->locals);
}

const Term* Vectors::groups_of(const Term* x, int first, int count) {
  if (x->is_uniform) return x;
  const std::size_t each = x->locals_of_group();
  const std::span<const Local> locals{x->locals};
  return &terms_.emplace_back(this, x->dtype, false, locals.subspan(first * each, count * each));
}

const Term* Vectors::element(const Term* x, int index) {
  if (x->is_uniform) return x;
  const Local source = x->local(x->is_wide() ? index / 2 : index / 4);
  const int low = x->is_wide() ? 2 * (index % 2) : index % 4;
  const int high = x->is_wide() ? low + 1 : low;
  const Term* result = add_term(x->dtype, 0);
  code_.get(source).get(source).shuffle(lane_picks({low, high, low, high})).set(result->local(0));
  return result;
}

const Term* Vectors::widened(const Term* x, DType dtype, Simd widen) {
  const Term* result = add_term(dtype, x->groups());
  for (int i = 0; i < std::ssize(result->locals); ++i) {
    code_.get(x->local(i / 2));
    if (i % 2 == 1) code_.get(x->local(i / 2)).shuffle(lane_picks({2, 3, 2, 3}));
    code_.simd(widen).set(result->local(i));
  }
  return result;
}

const Term* Vectors::widened_mask(const Term* mask) {
  return mask->is_uniform ? reinterpreted(mask, DType::Int64)
                          : widened(mask, DType::Int64, Simd::Int64FromInt32);
}

const Term* Vectors::narrowed(const Term* x, DType dtype, std::optional<Simd> narrow) {
  const Term* result = add_term(dtype, x->groups());
  for (int i = 0; i < std::ssize(result->locals); ++i) {
    for (const int half : {0, 1}) {
      code_.get(x->local((2 * i) + half));
      if (narrow) code_.simd(*narrow);
    }
    code_.shuffle(narrow ? lane_picks({0, 1, 4, 5}) : lane_picks({0, 2, 4, 6}));
    code_.set(result->local(i));
  }
  return result;
}

bool host_rounds_once() {
  static const bool kAnswer = [] {
    // Rounded on its own, this product would lose the 2^-24 that is all that the sum leaves.
    Vectors probe{true};
    const Term* factor = probe.constant(DType::Float32, 1 + 0x1p-12);
    const Term* sum = probe.apply(Lanewise::MultiplyAdd, factor, factor,
                                  probe.constant(DType::Float32, -1 - 0x1p-11));
    probe.code().get(sum->local(0)).simd(Simd::ExtractInt32).lane(0);
    const Code code{probe.code()};
    const Code::Function run = code.function();
    return run != nullptr && std::bit_cast<float>(run(nullptr, nullptr, 0, 0)) == 0x1p-24F;
  }();
  return kAnswer;
}

}  // namespace tracelab::codegen
