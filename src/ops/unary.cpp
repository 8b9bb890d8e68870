#include <array>
#include <numbers>

#include "base/error.h"
#include "graph/kernel_context.h"
#include "kernels/cast.h"
#include "ops/creation.h"
#include "ops/elementwise.h"
#include "ops/row_ops.h"

namespace tracelab::ops {
namespace {

using kernels::Unary;

constexpr RowSignature kOfFloat{"x: T", "y: T", "T: floating"};
constexpr RowSignature kOfSigned{"x: T", "y: T", "T: signed"};
constexpr RowSignature kOfNumber{"x: T", "y: T", "T: numeric"};
constexpr RowSignature kOfInteger{"x: T", "y: T", "T: integer"};
constexpr RowSignature kOfBool{"x: bool", "y: bool", ""};
constexpr RowSignature kTestOfFloat{"x: T", "y: bool", "T: floating"};

Operand squared(const Operand& x) { return apply(kSquare, {x}); }
Operand inverted(const Operand& x) { return apply(kReciprocal, {x}); }

Operand abs_rule(const UnaryPoint& at) { return at.dy * apply(kSign, {at.x}); }
Operand neg_rule(const UnaryPoint& at) { return -at.dy; }
Operand sign_rule(const UnaryPoint& at) { return zeros_like(at.x); }
Operand square_rule(const UnaryPoint& at) { return at.dy * (at.x * 2); }
Operand sqrt_rule(const UnaryPoint& at) { return apply(kSqrtGrad, {at.y, at.dy}); }
Operand rsqrt_rule(const UnaryPoint& at) { return apply(kRsqrtGrad, {at.y, at.dy}); }
Operand reciprocal_rule(const UnaryPoint& at) { return apply(kReciprocalGrad, {at.y, at.dy}); }
Operand exp_rule(const UnaryPoint& at) { return at.dy * at.y; }
Operand expm1_rule(const UnaryPoint& at) { return at.dy * apply(kExp, {at.x}); }
Operand log_rule(const UnaryPoint& at) { return at.dy * inverted(at.x); }
Operand log1p_rule(const UnaryPoint& at) { return at.dy * inverted(1 + at.x); }
Operand sin_rule(const UnaryPoint& at) { return at.dy * apply(kCos, {at.x}); }
Operand cos_rule(const UnaryPoint& at) { return -at.dy * apply(kSin, {at.x}); }
Operand tan_rule(const UnaryPoint& at) { return squared(inverted(apply(kCos, {at.x}))) * at.dy; }
Operand asin_rule(const UnaryPoint& at) {
  return at.dy * inverted(apply(kSqrt, {1 - squared(at.x)}));
}
Operand acos_rule(const UnaryPoint& at) { return -asin_rule(at); }
Operand atan_rule(const UnaryPoint& at) { return at.dy * inverted(1 + squared(at.x)); }
Operand sinh_rule(const UnaryPoint& at) { return at.dy * apply(kCosh, {at.x}); }
Operand cosh_rule(const UnaryPoint& at) { return at.dy * apply(kSinh, {at.x}); }
Operand tanh_rule(const UnaryPoint& at) { return apply(kTanhGrad, {at.y, at.dy}); }
Operand asinh_rule(const UnaryPoint& at) { return at.dy / apply(kCosh, {at.y}); }
Operand acosh_rule(const UnaryPoint& at) { return at.dy / apply(kSinh, {at.y}); }
Operand atanh_rule(const UnaryPoint& at) { return at.dy * inverted(1 - squared(at.x)); }
Operand sigmoid_rule(const UnaryPoint& at) { return apply(kSigmoidGrad, {at.y, at.dy}); }
Operand erf_rule(const UnaryPoint& at) {
  const Operand scaled = at.dy * (2 * std::numbers::inv_sqrtpi);
  return scaled * apply(kExp, {-squared(at.x)});
}
Operand erfc_rule(const UnaryPoint& at) { return -erf_rule(at); }

void cast_kernel(KernelContext& op) {
  if (op.attr<bool>("Truncate")) unsupported("Cast with Truncate=True");
  op.set_output(0, kernels::cast(op.input(0), op.attr<DType>("DstT")));
}

Gradients cast_gradient(GradientContext& op) {
  const DType source = op.input(0).dtype();
  if (!is_float(source) || !is_float(op.output().dtype())) return {};
  return {cast(op.upstream(), source)};
}

}  // namespace

constinit const OpDef kAbs = unary_op<Unary::Abs>("Abs", kOfSigned, by_rule<abs_rule>);
constinit const OpDef kNeg = unary_op<Unary::Negate>("Neg", kOfSigned, by_rule<neg_rule>);
constinit const OpDef kSign = unary_op<Unary::Sign>("Sign", kOfSigned, by_rule<sign_rule>);
constinit const OpDef kSquare = unary_op<Unary::Square>("Square", kOfNumber, by_rule<square_rule>);
constinit const OpDef kSqrt = unary_op<Unary::Sqrt>("Sqrt", kOfFloat, by_rule<sqrt_rule>);
constinit const OpDef kRsqrt = unary_op<Unary::Rsqrt>("Rsqrt", kOfFloat, by_rule<rsqrt_rule>);
constinit const OpDef kReciprocal =
    unary_op<Unary::Reciprocal>("Reciprocal", kOfSigned, by_rule<reciprocal_rule>);
constinit const OpDef kFloor = unary_op<Unary::Floor>("Floor", kOfFloat, no_gradient);
constinit const OpDef kCeil = unary_op<Unary::Ceil>("Ceil", kOfFloat, no_gradient);
constinit const OpDef kRound = unary_op<Unary::Round>("Round", kOfSigned, no_gradient);
constinit const OpDef kRint = unary_op<Unary::Round>("Rint", kOfFloat, no_gradient);
constinit const OpDef kExp = unary_op<Unary::Exp>("Exp", kOfFloat, by_rule<exp_rule>);
constinit const OpDef kExpm1 = unary_op<Unary::Expm1>("Expm1", kOfFloat, by_rule<expm1_rule>);
constinit const OpDef kLog = unary_op<Unary::Log>("Log", kOfFloat, by_rule<log_rule>);
constinit const OpDef kLog1p = unary_op<Unary::Log1p>("Log1p", kOfFloat, by_rule<log1p_rule>);
constinit const OpDef kSin = unary_op<Unary::Sin>("Sin", kOfFloat, by_rule<sin_rule>);
constinit const OpDef kCos = unary_op<Unary::Cos>("Cos", kOfFloat, by_rule<cos_rule>);
constinit const OpDef kTan = unary_op<Unary::Tan>("Tan", kOfFloat, by_rule<tan_rule>);
constinit const OpDef kAsin = unary_op<Unary::Asin>("Asin", kOfFloat, by_rule<asin_rule>);
constinit const OpDef kAcos = unary_op<Unary::Acos>("Acos", kOfFloat, by_rule<acos_rule>);
constinit const OpDef kAtan = unary_op<Unary::Atan>("Atan", kOfFloat, by_rule<atan_rule>);
constinit const OpDef kSinh = unary_op<Unary::Sinh>("Sinh", kOfFloat, by_rule<sinh_rule>);
constinit const OpDef kCosh = unary_op<Unary::Cosh>("Cosh", kOfFloat, by_rule<cosh_rule>);
constinit const OpDef kTanh = unary_op<Unary::Tanh>("Tanh", kOfFloat, by_rule<tanh_rule>);
constinit const OpDef kAsinh = unary_op<Unary::Asinh>("Asinh", kOfFloat, by_rule<asinh_rule>);
constinit const OpDef kAcosh = unary_op<Unary::Acosh>("Acosh", kOfFloat, by_rule<acosh_rule>);
constinit const OpDef kAtanh = unary_op<Unary::Atanh>("Atanh", kOfFloat, by_rule<atanh_rule>);
constinit const OpDef kSigmoid =
    unary_op<Unary::Sigmoid>("Sigmoid", kOfFloat, by_rule<sigmoid_rule>);
constinit const OpDef kErf = unary_op<Unary::Erf>("Erf", kOfFloat, by_rule<erf_rule>);
constinit const OpDef kErfc = unary_op<Unary::Erfc>("Erfc", kOfFloat, by_rule<erfc_rule>);
constinit const OpDef kIsNan = unary_op<Unary::IsNan>("IsNan", kTestOfFloat, no_gradient);
constinit const OpDef kIsInf = unary_op<Unary::IsInf>("IsInf", kTestOfFloat, no_gradient);
constinit const OpDef kIsFinite = unary_op<Unary::IsFinite>("IsFinite", kTestOfFloat, no_gradient);
constinit const OpDef kLogicalNot = unary_op<Unary::Not>("LogicalNot", kOfBool, no_gradient);
constinit const OpDef kInvert = unary_op<Unary::Invert>("Invert", kOfInteger, no_gradient);

constinit const OpDef kCast{.name = "Cast",
                            .inputs = "x: SrcT",
                            .outputs = "y: DstT",
                            .attrs = "SrcT: type, DstT: type, Truncate: bool = false",
                            .traits = Trait::Elementwise,
                            .shape = same_as_first_input,
                            .kernel = cast_kernel,
                            .gradient = cast_gradient};

Operand cast(const Operand& x, DType dtype, std::string_view name) {
  return x.dtype() == dtype ? x : apply(kCast, {x}, {{"DstT", dtype}}, name);
}

std::span<const OpDef* const> unary_ops() {
  static constexpr std::array kOps{
      &kAbs,     &kNeg,  &kSign, &kSquare, &kSqrt,  &kRsqrt,    &kReciprocal, &kFloor,  &kCeil,
      &kRound,   &kRint, &kExp,  &kExpm1,  &kLog,   &kLog1p,    &kSin,        &kCos,    &kTan,
      &kAsin,    &kAcos, &kAtan, &kSinh,   &kCosh,  &kTanh,     &kAsinh,      &kAcosh,  &kAtanh,
      &kSigmoid, &kErf,  &kErfc, &kIsNan,  &kIsInf, &kIsFinite, &kLogicalNot, &kInvert, &kCast};
  return kOps;
}

}  // namespace tracelab::ops
