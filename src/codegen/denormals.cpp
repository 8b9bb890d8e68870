#include "codegen/denormals.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

namespace tracelab::codegen {
namespace {

// The cube of a number this large is still normal, and smaller ones are rare.
constexpr int kTinyExponent = -32;
constexpr float kTiny = 0x1p-32F;
// Added to a float's bits without the sign, it makes zero the highest int32 and keeps the order of
// the rest.
constexpr std::uint32_t kZeroLast = std::numeric_limits<std::int32_t>::max();

int least_normal_exponent(const Term& x) { return x.is_wide() ? -1022 : -126; }

int digits_of(const Term& x) { return x.is_wide() ? 53 : 24; }

bool is_normal_constant(const Term& x) { return x.constant && std::isnormal(*x.constant); }

// Two numbers cancel only if they are about as large, and then leave a multiple of the last place.
int least_exponent_of_sum(const Term& x, const Term& y) {
  const int if_neither_is_zero = std::max(x.least_exponent, y.least_exponent) - digits_of(x);
  const int if_x_is_zero = is_normal_constant(x) ? if_neither_is_zero : y.least_exponent;
  const int if_y_is_zero = is_normal_constant(y) ? if_neither_is_zero : x.least_exponent;
  return std::min({if_neither_is_zero, if_x_is_zero, if_y_is_zero});
}

// A factor of which something is known already is itself a product, and more likely to be tiny.
int exponent_if_tested(const Term& factor) {
  const bool is_open = factor.least_exponent <= least_normal_exponent(factor) && !factor.constant;
  return is_open ? kTinyExponent : factor.least_exponent;
}

}  // namespace

int least_exponent_of(const Term& term) {
  if (!is_float(term.dtype)) return Term::kAnyMagnitude;
  if (term.constant)
    return is_normal_constant(term) ? std::ilogb(*term.constant) : Term::kAnyMagnitude;
  const int x = term.x->least_exponent;
  int exponent = Term::kAnyMagnitude;
  switch (term.origin) {
    case Lanewise::Add:
    case Lanewise::Subtract: exponent = least_exponent_of_sum(*term.x, *term.y); break;
    case Lanewise::Multiply: exponent = x + term.y->least_exponent; break;
    case Lanewise::Divide:
      if (is_normal_constant(*term.y)) exponent = x - term.y->least_exponent - 1;
      break;
    case Lanewise::Lower:
    case Lanewise::Higher: exponent = std::min(x, term.y->least_exponent); break;
    default: break;
  }
  // Among denormals, rounding is too coarse for these rules.
  return exponent < least_normal_exponent(term) ? Term::kAnyMagnitude : std::min(exponent, 0);
}

bool absorbs_denormals(const Term& term) {
  return is_normal_constant(term) &&
         term.least_exponent > least_normal_exponent(term) + digits_of(term) + 1;
}

const Term* flushed(const Term* x) {
  const int least = least_normal_exponent(*x);
  Vectors& vectors = *x->vectors;
  if (x->least_exponent < least && vectors.bet != nullptr) vectors.bet->cover(x);
  if (x->least_exponent >= least) return x;
  const bool is_square = x->origin == Lanewise::Multiply && x->x == x->y;
  const Term* magnitude = is_square ? x : vectors.apply(Lanewise::Abs, x);
  const Term* is_denormal =
      vectors.apply(Lanewise::Less, magnitude, vectors.constant(x->dtype, std::ldexp(1.0, least)));
  const Term* dropped =
      is_square ? is_denormal : vectors.apply(Lanewise::And, magnitude, is_denormal);
  Term* result = vectors.reinterpreted(vectors.apply(Lanewise::AndNot, x, dropped), x->dtype);
  result->origin = Lanewise::Flush;
  result->x = x;
  result->least_exponent = least;
  return result;
}

NoTinyFactors::~NoTinyFactors() {
  vectors_.bet = nullptr;
  for (const auto& [factor, exponent] : tested_) factor->least_exponent = exponent;
}

void NoTinyFactors::cover(const Term* product) {
  if (product->origin != Lanewise::Multiply || product->is_wide()) return;
  const int exponent = exponent_if_tested(*product->x) + exponent_if_tested(*product->y);
  if (exponent < least_normal_exponent(*product)) return;
  for (const Term* factor : {product->x, product->y}) {
    if (exponent_if_tested(*factor) > factor->least_exponent) test(factor);
  }
  product->least_exponent = least_exponent_of(*product);
}

void NoTinyFactors::test(const Term* factor) {
  tested_.emplace_back(factor, std::exchange(factor->least_exponent, kTinyExponent));
  const Term* bits = vectors_.reinterpreted(factor, DType::Int32);
  const Term* ordered = vectors_.apply(Lanewise::Add, vectors_.apply(Lanewise::Add, bits, bits),
                                       vectors_.bits(DType::Int32, kZeroLast));
  for (int group = 0; group < std::max(1, ordered->groups()); ++group) {
    const Term* next = vectors_.groups_of(ordered, group, 1);
    lowest_ = lowest_ != nullptr ? vectors_.apply(Lanewise::Lower, lowest_, next) : next;
  }
}

void NoTinyFactors::push_loss() const {
  if (lowest_ == nullptr) {
    vectors_.code().integer(0);
    return;
  }
  const Term* limit =
      vectors_.bits(DType::Int32, (2 * std::bit_cast<std::uint32_t>(kTiny)) + kZeroLast);
  const Term* is_tiny = vectors_.apply(Lanewise::Less, lowest_, limit);
  vectors_.code().get(is_tiny->local(0)).simd(Simd::AnyTrue);
}

}  // namespace tracelab::codegen
