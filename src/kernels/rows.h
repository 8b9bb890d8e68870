#pragma once

#include <cstdint>

#include "tensor/dtype.h"

// The one-dimensional loops that all elementwise work, and most reductions, come down to.
namespace tracelab::kernels {

enum class Unary : std::uint8_t {
  Abs,
  Negate,
  Sign,
  Square,
  Sqrt,
  Rsqrt,
  Reciprocal,
  Floor,
  Ceil,
  Round,
  Exp,
  Expm1,
  Log,
  Log1p,
  Sin,
  Cos,
  Tan,
  Asin,
  Acos,
  Atan,
  Sinh,
  Cosh,
  Tanh,
  Asinh,
  Acosh,
  Atanh,
  Erf,
  Erfc,
  Sigmoid,
  Relu,
  Relu6,
  Elu,
  Selu,
  Softplus,
  Softsign,
  Invert,
  // These and all that follow give bools.
  IsNan,
  IsInf,
  IsFinite,
  Not,
};

enum class Binary : std::uint8_t {
  Add,
  Subtract,
  Multiply,
  MultiplyNoNan,
  // Of floats only.
  Divide,
  DivideNoNan,
  FloorDivide,
  FloorModulo,
  TruncateDivide,
  TruncateModulo,
  Power,
  Maximum,
  Minimum,
  SquaredDifference,
  Atan2,
  Xlogy,
  Xdivy,
  BitwiseAnd,
  BitwiseOr,
  BitwiseXor,
  LeftShift,
  RightShift,
  // Of the features and the slope.
  LeakyRelu,
  // Of the function's result and that result's gradient.
  SqrtGrad,
  RsqrtGrad,
  ReciprocalGrad,
  TanhGrad,
  SigmoidGrad,
  // Of the gradient and the function's argument, or for Elu and Selu its result.
  ReluGrad,
  Relu6Grad,
  EluGrad,
  SeluGrad,
  SoftplusGrad,
  SoftsignGrad,
  // These and all that follow give bools.
  Equal,
  NotEqual,
  Less,
  LessEqual,
  Greater,
  GreaterEqual,
  And,
  Or,
};

inline constexpr int kUnaryCount = static_cast<int>(Unary::Not) + 1;
inline constexpr int kBinaryCount = static_cast<int>(Binary::Or) + 1;

inline bool gives_bool(Unary op) { return op >= Unary::IsNan; }
inline bool gives_bool(Binary op) { return op >= Binary::Equal; }

// All rows are contiguous. `out` may be one of the inputs, but must not overlap one otherwise.
using UnaryRow = void (*)(const void* x, void* out, std::int64_t count);
using BinaryRow = void (*)(const void* x, const void* y, void* out, std::int64_t count);

// The dtype in which elements of `dtype` are computed. To keep the download small, rare dtypes
// have no loops of their own, and borrow those of a wider one.
inline DType working_dtype(DType dtype) {
  switch (dtype) {
    case DType::Float16: return DType::Float32;
    case DType::Int8:
    case DType::Int16:
    case DType::UInt8:
    case DType::UInt16: return DType::Int32;
    case DType::UInt32: return DType::Int64;
    default: return dtype;
  }
}

// The loop for a working dtype, or null when the op has none.
UnaryRow unary_row(Unary op, DType dtype);
BinaryRow binary_row(Binary op, DType dtype);

// Selu is kSeluScale * x above zero, and tends to -kSeluFloor below.
inline constexpr double kSeluScale = 1.0507009873554805;
inline constexpr double kSeluFloor = 1.7580993408473768;

}  // namespace tracelab::kernels
