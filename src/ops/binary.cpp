#include <array>
#include <utility>

#include "graph/kernel_context.h"
#include "kernels/elementwise.h"
#include "ops/elementwise.h"
#include "ops/list_value.h"
#include "ops/row_ops.h"

namespace tracelab::ops {
namespace {

using kernels::Binary;

constexpr RowSignature kOnNumbers{"x: T, y: T", "z: T", "T: numeric"};
constexpr RowSignature kOnNumbersInAnyOrder{"x: T, y: T", "z: T", "T: numeric", Trait::Commutative};
constexpr RowSignature kOnFloats{"x: T, y: T", "z: T", "T: floating"};
constexpr RowSignature kOnResultAndGradient{"y: T, dy: T", "z: T", "T: floating", Trait::None,
                                            matching_inputs};

Operand passed_on(const BinaryPoint& at) { return at.dz; }
Operand negated(const BinaryPoint& at) { return -at.dz; }

Operand mul_dx(const BinaryPoint& at) { return apply(kMul, {at.dz, at.y}); }
Operand mul_dy(const BinaryPoint& at) { return apply(kMul, {at.dz, at.x}); }
Operand mul_no_nan_dx(const BinaryPoint& at) { return apply(kMulNoNan, {at.dz, at.y}); }
Operand mul_no_nan_dy(const BinaryPoint& at) { return apply(kMulNoNan, {at.x, at.dz}); }

template <const OpDef& Divide>
Operand quotient_dx(const BinaryPoint& at) {
  return apply(Divide, {at.dz, at.y});
}
template <const OpDef& Divide>
Operand quotient_dy(const BinaryPoint& at) {
  return at.dz * apply(Divide, {apply(Divide, {-at.x, at.y}), at.y});
}

Operand floor_mod_dy(const BinaryPoint& at) { return at.dz * -apply(kFloorDiv, {at.x, at.y}); }

Operand pow_dx(const BinaryPoint& at) {
  const Operand scaled = at.dz * at.y;
  return scaled * apply(kPow, {at.x, at.y - 1});
}

// The logarithm counts as 0 where the base is not positive, and never sees such a base.
Operand pow_dy(const BinaryPoint& at) {
  const Operand positive = apply_operator(kGreater, "Greater", at.x, 0);
  const Operand logarithm = apply(kLog, {select(positive, at.x, scalar_like(at.x, 1))});
  return at.dz * at.z * logarithm;
}

// At a tie, all of the gradient goes to x.
template <const OpDef& XWins, bool ForX>
Operand extremum_share(const BinaryPoint& at) {
  const Operand x_wins = apply(XWins, {at.x, at.y});
  const Operand zero = scalar_like(at.dz, 0);
  return ForX ? select(x_wins, at.dz, zero) : select(x_wins, zero, at.dz);
}

Operand squared_difference_dx(const BinaryPoint& at) {
  const Operand doubled = 2 * at.dz;
  return doubled * (at.x - at.y);
}
Operand squared_difference_dy(const BinaryPoint& at) { return -squared_difference_dx(at); }

Operand per_squared_radius(const BinaryPoint& at) {
  return at.dz / apply(kAddV2, {apply(kSquare, {at.y}), apply(kSquare, {at.x})});
}
Operand atan2_dx(const BinaryPoint& at) { return at.y * per_squared_radius(at); }
Operand atan2_dy(const BinaryPoint& at) { return -(at.x * per_squared_radius(at)); }

// Xlogy and Xdivy are linear in x, except that they are flat where it is 0.
template <const OpDef& Op>
Operand linear_dx(const BinaryPoint& at) {
  const Operand nonzero = cast(apply_operator(kNotEqual, "NotEqual", at.x, 0), at.x.dtype());
  return apply(Op, {nonzero, at.y}) * at.dz;
}
Operand xlogy_dy(const BinaryPoint& at) { return apply(kXdivy, {at.x, at.y}) * at.dz; }
Operand xdivy_dy(const BinaryPoint& at) { return apply(kXdivy, {-at.x, at.y * at.y}) * at.dz; }

// In the ops that are gradients themselves, x is a function's result and y that result's gradient.
template <const OpDef& Op>
Operand linear_dy(const BinaryPoint& at) {
  return apply(Op, {at.x, at.dz});
}
Operand sqrt_grad_dx(const BinaryPoint& at) { return -(at.dz / at.x) * at.z; }
Operand rsqrt_grad_dx(const BinaryPoint& at) { return -1.5 * at.dz * at.y * at.x * at.x; }
Operand minus_twice_xy(const BinaryPoint& at) { return at.dz * -2 * at.y * at.x; }
Operand sigmoid_grad_dx(const BinaryPoint& at) {
  const Operand both = at.dz * at.y;
  return both - (2 * both * at.x);
}

void div_kernel(KernelContext& op) {
  run_binary(op, is_float(op.input(0).dtype()) ? Binary::Divide : Binary::TruncateDivide);
}

void add_n_shape(ShapeContext& op) {
  matching_inputs(op);
  for (int i = 0; i < op.input_count() && !op.output(0).contents; ++i)
    op.output(0).contents = op.input(i).contents;
}

// Sums as TensorFlow does: two to nine terms first, then eight at a time.
void add_n_kernel(KernelContext& op) {
  constexpr int kGroup = 8;
  static_cast<void>(op.shape_by_rule());
  const auto add = [&op](Tensor x, Tensor y) {
    if (x.dtype() == DType::Variant) return add_lists(std::move(x), y);
    return kernels::binary(Binary::Add, std::move(x), std::move(y), op.pool());
  };
  const auto sum_of = [&](int begin, int end) {
    Tensor sum = op.take_input(begin);
    for (int i = begin + 1; i < end; ++i) {
      sum = add(std::move(sum), op.take_input(i));
    }
    return sum;
  };
  int done = ((op.input_count() - 2) % kGroup) + 2;
  Tensor total = sum_of(0, done);
  for (; done < op.input_count(); done += kGroup) {
    total = add(std::move(total), sum_of(done, done + kGroup));
  }
  op.set_output(0, std::move(total));
}

Gradients add_n_gradient(GradientContext& op) {
  Gradients gradients(op.inputs().size(), op.raw_upstream(0));
  return gradients;
}

}  // namespace

constinit const OpDef kAdd = binary_op<Binary::Add>(
    "Add", {"x: T, y: T", "z: T", "T: signed|uint8|string"}, by_rules<passed_on, passed_on>);
constinit const OpDef kAddV2 =
    binary_op<Binary::Add>("AddV2", kOnNumbersInAnyOrder, by_rules<passed_on, passed_on>);
constinit const OpDef kSub =
    binary_op<Binary::Subtract>("Sub", kOnNumbers, by_rules<passed_on, negated>);
constinit const OpDef kMul =
    binary_op<Binary::Multiply>("Mul", kOnNumbersInAnyOrder, by_rules<mul_dx, mul_dy>);
constinit const OpDef kMulNoNan =
    binary_op<Binary::MultiplyNoNan>("MulNoNan", kOnFloats, by_rules<mul_no_nan_dx, mul_no_nan_dy>);
constinit const OpDef kRealDiv = binary_op<Binary::Divide>(
    "RealDiv", kOnNumbers, by_rules<quotient_dx<kRealDiv>, quotient_dy<kRealDiv>>);
constinit const OpDef kDivNoNan = binary_op<Binary::DivideNoNan>(
    "DivNoNan", kOnFloats, by_rules<quotient_dx<kDivNoNan>, quotient_dy<kDivNoNan>>);
constinit const OpDef kFloorDiv =
    binary_op<Binary::FloorDivide>("FloorDiv", kOnNumbers, no_gradient);
constinit const OpDef kFloorMod =
    binary_op<Binary::FloorModulo>("FloorMod", kOnNumbers, by_rules<passed_on, floor_mod_dy>);
constinit const OpDef kTruncateDiv =
    binary_op<Binary::TruncateDivide>("TruncateDiv", kOnNumbers, no_gradient);
constinit const OpDef kTruncateMod = binary_op<Binary::TruncateModulo>(
    "TruncateMod", {"x: T, y: T", "z: T", "T: floating|int32|int64"}, nullptr);
constinit const OpDef kPow =
    binary_op<Binary::Power>("Pow", {"x: T, y: T", "z: T", "T: signed"}, by_rules<pow_dx, pow_dy>);
constinit const OpDef kMaximum = binary_op<Binary::Maximum>(
    "Maximum", kOnNumbers,
    by_rules<extremum_share<kGreaterEqual, true>, extremum_share<kGreaterEqual, false>>);
constinit const OpDef kMinimum = binary_op<Binary::Minimum>(
    "Minimum", kOnNumbers,
    by_rules<extremum_share<kLessEqual, true>, extremum_share<kLessEqual, false>>);
constinit const OpDef kSquaredDifference = binary_op<Binary::SquaredDifference>(
    "SquaredDifference", {"x: T, y: T", "z: T", "T: floating|int32|int64", Trait::Commutative},
    by_rules<squared_difference_dx, squared_difference_dy>);
constinit const OpDef kAtan2 = binary_op<Binary::Atan2>(
    "Atan2", {"y: T, x: T", "z: T", "T: floating"}, by_rules<atan2_dx, atan2_dy>);
constinit const OpDef kXlogy =
    binary_op<Binary::Xlogy>("Xlogy", kOnFloats, by_rules<linear_dx<kXlogy>, xlogy_dy>);
constinit const OpDef kXdivy =
    binary_op<Binary::Xdivy>("Xdivy", kOnFloats, by_rules<linear_dx<kXdivy>, xdivy_dy>);

constinit const OpDef kSqrtGrad = binary_op<Binary::SqrtGrad>(
    "SqrtGrad", kOnResultAndGradient, by_rules<sqrt_grad_dx, linear_dy<kSqrtGrad>>);
constinit const OpDef kRsqrtGrad = binary_op<Binary::RsqrtGrad>(
    "RsqrtGrad", kOnResultAndGradient, by_rules<rsqrt_grad_dx, linear_dy<kRsqrtGrad>>);
constinit const OpDef kReciprocalGrad = binary_op<Binary::ReciprocalGrad>(
    "ReciprocalGrad", kOnResultAndGradient, by_rules<minus_twice_xy, linear_dy<kReciprocalGrad>>);
constinit const OpDef kTanhGrad = binary_op<Binary::TanhGrad>(
    "TanhGrad", kOnResultAndGradient, by_rules<minus_twice_xy, linear_dy<kTanhGrad>>);
constinit const OpDef kSigmoidGrad = binary_op<Binary::SigmoidGrad>(
    "SigmoidGrad", kOnResultAndGradient, by_rules<sigmoid_grad_dx, linear_dy<kSigmoidGrad>>);

constinit const OpDef kDiv{.name = "Div",
                           .inputs = "x: T, y: T",
                           .outputs = "z: T",
                           .attrs = "T: numeric",
                           .traits = Trait::Elementwise,
                           .shape = broadcast_inputs,
                           .kernel = div_kernel,
                           .gradient = by_rules<quotient_dx<kDiv>, quotient_dy<kDiv>>};

constinit const OpDef kAddN{.name = "AddN",
                            .inputs = "inputs: N * T",
                            .outputs = "sum: T",
                            .attrs = "N: int, T: numeric|variant",
                            .traits = Trait::Elementwise | Trait::Commutative,
                            .shape = add_n_shape,
                            .kernel = add_n_kernel,
                            .gradient = add_n_gradient};

Operand add_n(std::span<const Operand> terms) {
  return terms.size() == 1 ? terms[0] : terms[0].context().apply(kAddN, terms)[0];
}

std::span<const OpDef* const> binary_ops() {
  static constexpr std::array kOps{&kAdd,
                                   &kAddV2,
                                   &kAddN,
                                   &kSub,
                                   &kMul,
                                   &kMulNoNan,
                                   &kDiv,
                                   &kRealDiv,
                                   &kDivNoNan,
                                   &kFloorDiv,
                                   &kFloorMod,
                                   &kTruncateDiv,
                                   &kTruncateMod,
                                   &kPow,
                                   &kMaximum,
                                   &kMinimum,
                                   &kSquaredDifference,
                                   &kAtan2,
                                   &kXlogy,
                                   &kXdivy,
                                   &kSqrtGrad,
                                   &kRsqrtGrad,
                                   &kReciprocalGrad,
                                   &kTanhGrad,
                                   &kSigmoidGrad};
  return kOps;
}

}  // namespace tracelab::ops
