#include <algorithm>
#include <array>
#include <utility>

#include "ops/elementwise.h"
#include "ops/neural.h"
#include "ops/reductions.h"
#include "ops/shapes.h"
#include "optimize/rule.h"

namespace tracelab::optimizer {
namespace {

Value scalar_constant(Site& site, DType dtype, double number) {
  return site.constant(Tensor::full(dtype, {}, number));
}

bool is_one_for(Value one, Value x) {
  return one.is_constant() && one.is_filled_with(1) && one.broadcasts_into(x);
}

Replacement cancel_involution(Site& site) {
  const Value inner = site.input(0);
  if (!inner.is(site.root().op())) return {};
  if (inner.is(ops::kReciprocal) && !site.may_change_result()) return {};
  return inner.input(0);
}

Replacement merge_negation(Site& site) {
  const bool subtracts = site.root().is(ops::kSub);
  const Value x = site.input(0);
  const Value y = site.input(1);
  if (y.is(ops::kNeg)) return site.add(subtracts ? ops::kAddV2 : ops::kSub, {x, y.input(0)});
  if (x.is(ops::kNeg) && !subtracts) return site.add(ops::kSub, {y, x.input(0)});
  return {};
}

Replacement square_by_product(Site& site) {
  return site.input(0) == site.input(1) ? site.add(ops::kSquare, {site.input(0)}) : Value{};
}

// An ordering and its opposite are both false of NaN.
Replacement invert_comparison(Site& site) {
  static constexpr std::array kOpposites{&ops::kEqual,        &ops::kNotEqual, &ops::kLess,
                                         &ops::kGreaterEqual, &ops::kGreater,  &ops::kLessEqual};
  const Value comparison = site.input(0);
  const auto found = std::ranges::find(kOpposites, &comparison.op());
  if (found == kOpposites.end() || !comparison.is_used_once()) return {};
  const auto index = found - kOpposites.begin();
  if (index >= 2 && !site.may_round(comparison.input(0).dtype())) return {};
  return site.add(*kOpposites[index ^ 1], comparison.inputs(), comparison.node().attrs);
}

Replacement count_equal_terms(Site& site) {
  const Values terms = site.root().inputs();
  const Value x = terms[0];
  if (terms.size() == 1) return x;
  if (!is_numeric(x.dtype()) || std::ranges::count(terms, x) != std::ssize(terms)) return {};
  if (terms.size() > 3 && !site.may_round(x.dtype())) return {};
  const Value count = scalar_constant(site, x.dtype(), static_cast<double>(terms.size()));
  return site.add(ops::kMul, {count, x});
}

Replacement divide_by_root(Site& site) {
  const Value root = site.input(1);
  if (!root.is(ops::kSqrt) || !root.is_used_once() || !site.may_round(root.dtype())) return {};
  return site.add(ops::kMul, {site.input(0), site.add(ops::kRsqrt, {root.input(0)})});
}

Replacement simplify_power(Site& site) {
  const Value x = site.input(0);
  const Value exponent = site.input(1);
  if (!exponent.is_constant() || !exponent.broadcasts_into(x)) return {};
  if (exponent.is_filled_with(1)) return x;
  if (exponent.is_filled_with(0) && x.shape().is_fully_defined()) {
    return site.filled(x.dtype(), x.shape(), 1);
  }
  if (!site.may_round(x.dtype())) return {};
  if (exponent.is_filled_with(2)) return site.add(ops::kSquare, {x});
  if (exponent.is_filled_with(3)) return site.add(ops::kMul, {x, site.add(ops::kSquare, {x})});
  if (!is_float(x.dtype())) return {};
  if (exponent.is_filled_with(0.5)) return site.add(ops::kSqrt, {x});
  if (exponent.is_filled_with(-0.5)) return site.add(ops::kRsqrt, {x});
  if (exponent.is_filled_with(-1)) return site.add(ops::kReciprocal, {x});
  return {};
}

Replacement log_of_one_plus(Site& site) {
  const Value sum = site.input(0);
  if (!sum.is_any({&ops::kAdd, &ops::kAddV2})) return {};
  for (const int side : {0, 1}) {
    const Value x = sum.input(side);
    if (is_one_for(sum.input(1 - side), x) && site.may_round(x.dtype())) {
      return site.add(ops::kLog1p, {x});
    }
  }
  return {};
}

Replacement exp_minus_one(Site& site) {
  const Value exp = site.input(0);
  if (!exp.is(ops::kExp) || !is_one_for(site.input(1), exp)) return {};
  return site.may_round(exp.dtype()) ? site.add(ops::kExpm1, {exp.input(0)}) : Value{};
}

Replacement log_of_softmax(Site& site) {
  const Value softmax = site.input(0);
  if (!softmax.is(ops::kSoftmax) || !site.may_round(softmax.dtype())) return {};
  return site.add(ops::kLogSoftmax, {softmax.input(0)});
}

// A float16 difference is no longer rounded before it is squared.
Replacement square_of_difference(Site& site) {
  const Value difference = site.input(0);
  if (!difference.is(ops::kSub) || !difference.is_used_once()) return {};
  if (difference.dtype() == DType::Float16 && !site.may_change_result()) return {};
  return site.add(ops::kSquaredDifference, difference.inputs());
}

// Where the function is flat, as Relu is below zero, an ArgMax then finds another index.
Replacement reduce_before_monotonic(Site& site) {
  static constexpr std::array kExtremes{&ops::kMax, &ops::kMin, &ops::kArgMax, &ops::kArgMin};
  const Value function = site.input(0);
  const bool rises = function.is_any(
      {&ops::kAcosh, &ops::kAsin, &ops::kAsinh,    &ops::kAtan,     &ops::kAtanh, &ops::kCeil,
       &ops::kElu,   &ops::kErf,  &ops::kExp,      &ops::kExpm1,    &ops::kFloor, &ops::kLog,
       &ops::kLog1p, &ops::kRelu, &ops::kRelu6,    &ops::kRint,     &ops::kSelu,  &ops::kSigmoid,
       &ops::kSign,  &ops::kSinh, &ops::kSoftsign, &ops::kSoftplus, &ops::kSqrt,  &ops::kTanh});
  const bool falls = function.is_any({&ops::kAcos, &ops::kErfc, &ops::kNeg, &ops::kRsqrt});
  if ((!rises && !falls) || !function.is_used_once()) return {};
  const Value x = function.input(0);
  const bool ends_layer = function.is_any({&ops::kRelu, &ops::kRelu6}) && x.is(ops::kBiasAdd);
  if (ends_layer || !site.may_change_result()) return {};
  const auto index = std::ranges::find(kExtremes, site.node().op) - kExtremes.begin();
  const Value extreme =
      site.add(*kExtremes[falls ? index ^ 1 : index], {x, site.input(1)}, site.node().attrs);
  return index >= 2 ? extreme : site.add_like(function, {extreme});
}

bool holds_every_value_of(DType wide, DType narrow) {
  if (narrow == DType::Bool) return is_numeric(wide);
  return is_numeric(wide) && info_of(wide).kind == info_of(narrow).kind &&
         size_of(wide) >= size_of(narrow);
}

Replacement cast_to_same(Site& site) {
  return site.input(0).dtype() == site.root().dtype() ? site.input(0) : Value{};
}

Replacement cast_there_and_back(Site& site) {
  const Value wide = site.input(0);
  const DType dtype = site.root().dtype();
  if (!wide.is(ops::kCast) || wide.input(0).dtype() != dtype) return {};
  return holds_every_value_of(wide.dtype(), dtype) ? wide.input(0) : Value{};
}

// Between dtypes of different sizes, a bitcast adds or takes an axis.
Replacement merge_bitcasts(Site& site) {
  const Value inner = site.input(0);
  if (!inner.is(ops::kBitcast) || size_of(inner.dtype()) != size_of(inner.input(0).dtype()))
    return {};
  return site.add_like(site.root(), {inner.input(0)});
}

Replacement apply_once(Site& site) {
  return site.input(0).is(site.root().op()) ? site.input(0) : Value{};
}

Replacement same_operands(Site& site) {
  return site.input(0) == site.input(1) ? site.input(0) : Value{};
}

Replacement cancel_signs(Site& site) {
  Values operands = site.root().inputs();
  for (Value& operand : operands) {
    if (!operand.is(ops::kNeg)) return {};
    operand = operand.input(0);
  }
  return is_float(site.root().dtype()) ? site.add_like(site.root(), operands) : Value{};
}

constexpr Rule kArithmeticRules[] = {
    {.name = "cancel-involution",
     .explanation = "The second of these ops undoes the first.",
     .roots = {&ops::kNeg, &ops::kReciprocal, &ops::kLogicalNot, &ops::kInvert},
     .rewrite = cancel_involution},
    {.name = "cast-to-same",
     .explanation = "The tensor has this dtype already.",
     .roots = {&ops::kCast, &ops::kBitcast},
     .rewrite = cast_to_same},
    {.name = "merge-bitcasts",
     .explanation = "The bits stay as they are, so only the last dtype matters.",
     .roots = {&ops::kBitcast},
     .rewrite = merge_bitcasts},
    {.name = "merge-negation",
     .explanation = "a + (-b) is a - b, and a - (-b) is a + b.",
     .roots = {&ops::kAdd, &ops::kAddV2, &ops::kSub},
     .rewrite = merge_negation},
    {.name = "square",
     .explanation = "x * x is the square of x.",
     .roots = {&ops::kMul},
     .rewrite = square_by_product},
    {.name = "invert-comparison",
     .explanation = "The opposite comparison needs no negation.",
     .roots = {&ops::kLogicalNot},
     .rewrite = invert_comparison},
    {.name = "count-equal-terms",
     .explanation = "A sum of n equal terms is n times the term.",
     .roots = {&ops::kAdd, &ops::kAddV2, &ops::kAddN},
     .rewrite = count_equal_terms},
    {.name = "divide-by-root",
     .explanation = "x / sqrt(y) is x * rsqrt(y).",
     .roots = {&ops::kDiv, &ops::kRealDiv},
     .rewrite = divide_by_root},
    {.name = "simplify-power",
     .explanation = "A cheaper op computes this power.",
     .roots = {&ops::kPow},
     .rewrite = simplify_power},
    {.name = "log-of-one-plus",
     .explanation = "log(1 + x) is log1p(x).",
     .roots = {&ops::kLog},
     .rewrite = log_of_one_plus},
    {.name = "log-of-softmax",
     .explanation = "log(softmax(x)) is log_softmax(x).",
     .roots = {&ops::kLog},
     .rewrite = log_of_softmax},
    {.name = "exp-minus-one",
     .explanation = "exp(x) - 1 is expm1(x).",
     .roots = {&ops::kSub},
     .rewrite = exp_minus_one},
    {.name = "squared-difference",
     .explanation = "One op subtracts and squares.",
     .roots = {&ops::kSquare},
     .rewrite = square_of_difference},
    {.name = "reduce-before-monotonic",
     .explanation = "A function that keeps order can wait until the extreme has been found.",
     .roots = {&ops::kMax, &ops::kMin, &ops::kArgMax, &ops::kArgMin},
     .rewrite = reduce_before_monotonic},
    {.name = "cast-there-and-back",
     .explanation = "The wider dtype holds every value of the narrower.",
     .roots = {&ops::kCast},
     .rewrite = cast_there_and_back,
     .kind = RuleKind::Own},
    {.name = "apply-once",
     .explanation = "Applying this op a second time changes nothing.",
     .roots = {&ops::kAbs, &ops::kRelu, &ops::kRelu6, &ops::kFloor, &ops::kCeil, &ops::kRound,
               &ops::kSign},
     .rewrite = apply_once,
     .kind = RuleKind::Own},
    {.name = "same-operands",
     .explanation = "Of two equal operands, this op gives either.",
     .roots = {&ops::kMaximum, &ops::kMinimum, &ops::kLogicalAnd, &ops::kLogicalOr},
     .rewrite = same_operands,
     .kind = RuleKind::Own},
    {.name = "cancel-signs",
     .explanation = "The result is the same without the minus signs.",
     .roots = {&ops::kMul, &ops::kRealDiv, &ops::kSquare, &ops::kAbs},
     .rewrite = cancel_signs,
     .kind = RuleKind::Own},
};

}  // namespace

constinit const Pass kArithmetic{.name = "arithmetic_optimization", .rules = kArithmeticRules};

}  // namespace tracelab::optimizer
