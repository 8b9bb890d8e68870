#pragma once

#include <span>
#include <string_view>

#include "graph/context.h"
#include "graph/op_def.h"

// Ops whose output elements each depend on the input elements at one place.
namespace tracelab::ops {

extern const OpDef kAbs;
extern const OpDef kNeg;
extern const OpDef kSign;
extern const OpDef kSquare;
extern const OpDef kSqrt;
extern const OpDef kRsqrt;
extern const OpDef kReciprocal;
extern const OpDef kFloor;
extern const OpDef kCeil;
extern const OpDef kRound;
extern const OpDef kRint;
extern const OpDef kExp;
extern const OpDef kExpm1;
extern const OpDef kLog;
extern const OpDef kLog1p;
extern const OpDef kSin;
extern const OpDef kCos;
extern const OpDef kTan;
extern const OpDef kAsin;
extern const OpDef kAcos;
extern const OpDef kAtan;
extern const OpDef kSinh;
extern const OpDef kCosh;
extern const OpDef kTanh;
extern const OpDef kAsinh;
extern const OpDef kAcosh;
extern const OpDef kAtanh;
extern const OpDef kSigmoid;
extern const OpDef kErf;
extern const OpDef kErfc;
extern const OpDef kIsNan;
extern const OpDef kIsInf;
extern const OpDef kIsFinite;
extern const OpDef kLogicalNot;
extern const OpDef kInvert;
extern const OpDef kCast;
std::span<const OpDef* const> unary_ops();

extern const OpDef kAdd;
extern const OpDef kAddV2;
extern const OpDef kAddN;
extern const OpDef kSub;
extern const OpDef kMul;
extern const OpDef kMulNoNan;
extern const OpDef kDiv;
extern const OpDef kRealDiv;
extern const OpDef kDivNoNan;
extern const OpDef kFloorDiv;
extern const OpDef kFloorMod;
extern const OpDef kTruncateDiv;
extern const OpDef kTruncateMod;
extern const OpDef kPow;
extern const OpDef kMaximum;
extern const OpDef kMinimum;
extern const OpDef kSquaredDifference;
extern const OpDef kAtan2;
extern const OpDef kXlogy;
extern const OpDef kXdivy;
extern const OpDef kSqrtGrad;
extern const OpDef kRsqrtGrad;
extern const OpDef kReciprocalGrad;
extern const OpDef kTanhGrad;
extern const OpDef kSigmoidGrad;
std::span<const OpDef* const> binary_ops();

extern const OpDef kEqual;
extern const OpDef kNotEqual;
extern const OpDef kLess;
extern const OpDef kLessEqual;
extern const OpDef kGreater;
extern const OpDef kGreaterEqual;
extern const OpDef kLogicalAnd;
extern const OpDef kLogicalOr;
extern const OpDef kBitwiseAnd;
extern const OpDef kBitwiseOr;
extern const OpDef kBitwiseXor;
extern const OpDef kLeftShift;
extern const OpDef kRightShift;
extern const OpDef kSelect;
extern const OpDef kSelectV2;
std::span<const OpDef* const> logic_ops();

// A constant scalar with the dtype of `like`.
Operand scalar_like(const Operand& like, double value, std::string_view name = {});
// `x` itself when it has that dtype already.
Operand cast(const Operand& x, DType dtype, std::string_view name = {});
Operand select(const Operand& condition, const Operand& if_true, const Operand& if_false);
// The only term itself, when there is just one.
Operand add_n(std::span<const Operand> terms);

// Applies a binary op as Python's operators do: the node is called `name`, and a number becomes
// the constant "name/x" or "name/y", with the other operand's dtype.
Operand apply_operator(const OpDef& op, std::string_view name, const Operand& x, double y);
Operand apply_operator(const OpDef& op, std::string_view name, double x, const Operand& y);

}  // namespace tracelab::ops

namespace tracelab {

Operand operator-(const Operand& x);
Operand operator+(const Operand& x, const Operand& y);
Operand operator+(const Operand& x, double y);
Operand operator+(double x, const Operand& y);
Operand operator-(const Operand& x, const Operand& y);
Operand operator-(const Operand& x, double y);
Operand operator-(double x, const Operand& y);
Operand operator*(const Operand& x, const Operand& y);
Operand operator*(const Operand& x, double y);
Operand operator*(double x, const Operand& y);
// Of floats.
Operand operator/(const Operand& x, const Operand& y);
Operand operator/(const Operand& x, double y);
Operand operator/(double x, const Operand& y);

}  // namespace tracelab
