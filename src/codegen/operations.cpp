#include "codegen/operations.h"

#include <bit>
#include <cmath>
#include <limits>

#include "codegen/symbolic.h"
#include "kernels/formulas.h"

namespace tracelab::codegen {
namespace {

using kernels::Binary;
using kernels::Unary;

template <class T, class Operation, class... Terms>
const Term* by_formula_of(Operation op, Terms... x) {
  return kernels::with_formula<Symbolic<T>, const Term*>(
      op, [&](auto formula) { return formula(Symbolic<T>::of(x)...).term(); });
}

// Null when the op has none for the dtype.
template <class Operation, class... Terms>
const Term* by_formula(Operation op, const Term* x, Terms... y) {
  if (!is_float(x->dtype)) return nullptr;
  return x->is_wide() ? by_formula_of<double>(op, x, y...) : by_formula_of<float>(op, x, y...);
}

const Term* compared(Lanewise comparison, const Term* x, const Term* y) {
  const Term* mask = x->vectors->apply(comparison, x, y);
  return mask->is_wide() ? x->vectors->narrowed(mask, DType::Bool) : mask;
}

const Term* higher_integer(const Term* x, const Term* y) {
  return x->vectors->select(x->vectors->apply(Lanewise::Less, x, y), y, x);
}

// Through doubles, whose quotient is never rounded across a whole number.
const Term* int32_quotient(Lanewise rounding, const Term* x, const Term* y) {
  Vectors& vectors = *x->vectors;
  const Term* exact =
      vectors.apply(Lanewise::Divide, write_cast(x, DType::Float64), write_cast(y, DType::Float64));
  return write_cast(vectors.apply(rounding, exact), DType::Int32);
}

const Term* integer_division(Binary op, const Term* x, const Term* y) {
  Vectors& vectors = *x->vectors;
  const bool floors = op == Binary::FloorDivide || op == Binary::FloorModulo;
  const bool wants_quotient = op == Binary::FloorDivide || op == Binary::TruncateDivide;
  const double divisor = y->constant.value_or(0);
  const auto small = static_cast<std::uint32_t>(divisor > 0 && divisor < 0x1p31 ? divisor : 0);
  if (floors && std::has_single_bit(small)) {
    return wants_quotient ? vectors.shift(Lanewise::ShiftRight, x, std::countr_zero(small))
                          : vectors.apply(Lanewise::And, x, vectors.bits(x->dtype, small - 1));
  }
  if (x->is_wide()) return nullptr;
  const Term* quotient = int32_quotient(floors ? Lanewise::Floor : Lanewise::Truncate, x, y);
  if (wants_quotient) return quotient;
  return vectors.apply(Lanewise::Subtract, x, vectors.apply(Lanewise::Multiply, quotient, y));
}

const Term* unary_by_instructions(Unary op, const Term* x) {
  Vectors& vectors = *x->vectors;
  const auto against_infinity = [&](Lanewise comparison) {
    return compared(comparison, vectors.apply(Lanewise::Abs, x),
                    vectors.constant(x->dtype, std::numeric_limits<double>::infinity()));
  };
  switch (op) {
    case Unary::Abs: return vectors.apply(Lanewise::Abs, x);
    case Unary::Negate: return vectors.apply(Lanewise::Negate, x);
    case Unary::Square: return vectors.apply(Lanewise::Multiply, x, x);
    case Unary::Floor: return vectors.apply(Lanewise::Floor, x);
    case Unary::Ceil: return vectors.apply(Lanewise::Ceil, x);
    case Unary::Round: return is_float(x->dtype) ? vectors.apply(Lanewise::Nearest, x) : x;
    case Unary::Relu: return higher_integer(x, vectors.constant(x->dtype, 0));
    case Unary::Invert:
    case Unary::Not: return vectors.apply(Lanewise::Not, x);
    case Unary::IsNan: return compared(Lanewise::NotEqual, x, x);
    case Unary::IsInf: return against_infinity(Lanewise::Equal);
    case Unary::IsFinite: return against_infinity(Lanewise::Less);
    default: return nullptr;
  }
}

const Term* binary_by_instructions(Binary op, const Term* x, const Term* y) {
  Vectors& vectors = *x->vectors;
  const bool of_floats = is_float(x->dtype);
  switch (op) {
    case Binary::Add: return vectors.apply(Lanewise::Add, x, y);
    case Binary::Subtract: return vectors.apply(Lanewise::Subtract, x, y);
    case Binary::Multiply: return vectors.apply(Lanewise::Multiply, x, y);
    case Binary::Maximum: return higher_integer(x, y);
    case Binary::Minimum: return vectors.select(vectors.apply(Lanewise::Less, y, x), y, x);
    case Binary::FloorDivide:
    case Binary::TruncateDivide:
      if (!of_floats) return integer_division(op, x, y);
      return vectors.apply(op == Binary::FloorDivide ? Lanewise::Floor : Lanewise::Truncate,
                           vectors.apply(Lanewise::Divide, x, y));
    case Binary::FloorModulo:
    case Binary::TruncateModulo: return of_floats ? nullptr : integer_division(op, x, y);
    case Binary::Power: return y->constant == 2 ? write_unary(Unary::Square, x) : nullptr;
    case Binary::And:
    case Binary::BitwiseAnd: return vectors.apply(Lanewise::And, x, y);
    case Binary::Or:
    case Binary::BitwiseOr: return vectors.apply(Lanewise::Or, x, y);
    case Binary::BitwiseXor: return vectors.apply(Lanewise::Xor, x, y);
    case Binary::Equal: return compared(Lanewise::Equal, x, y);
    case Binary::NotEqual: return compared(Lanewise::NotEqual, x, y);
    case Binary::Less: return compared(Lanewise::Less, x, y);
    case Binary::LessEqual: return compared(Lanewise::LessEqual, x, y);
    case Binary::Greater: return compared(Lanewise::Less, y, x);
    case Binary::GreaterEqual: return compared(Lanewise::LessEqual, y, x);
    default: return nullptr;
  }
}

// Wasm converts between floats and int64 only one number at a time.
const Term* lane_by_lane(const Term* x, DType dtype) {
  Assembler& code = x->vectors->code();
  const Term* result = x->vectors->add_term(dtype, x->groups());
  const int lanes = result->is_wide() ? 2 : 4;
  for (int i = 0; i < lanes * std::ssize(result->locals); ++i) {
    const Local target = result->local(i / lanes);
    code.get(i % lanes == 0 ? code.constant({}) : target).get(x->local(i / 2));
    if (dtype == DType::Int64) {
      code.simd(Simd::ExtractFloat64).lane(i % 2).truncate_to_int64().simd(Simd::ReplaceInt64);
    } else {
      code.simd(Simd::ExtractInt64).lane(i % 2);
      code.op(result->is_wide() ? Op::Float64FromInt64 : Op::Float32FromInt64);
      code.simd(result->is_wide() ? Simd::ReplaceFloat64 : Simd::ReplaceFloat32);
    }
    code.lane(i % lanes).set(target);
  }
  return result;
}

const Term* converted(const Term* x, DType dtype, Simd convert) {
  const Term* result = x->vectors->add_term(dtype, x->groups());
  for (int i = 0; i < std::ssize(result->locals); ++i) {
    x->vectors->code().get(x->local(i)).simd(convert).set(result->local(i));
  }
  return result;
}

// As scalar::to_integer: NaN and all that is out of range become the lowest integer.
const Term* float_to_integer(const Term* x, DType dtype) {
  Vectors& vectors = *x->vectors;
  const int magnitude_bits = dtype == DType::Int64 ? 63 : 31;
  const Term* fits = compared(Lanewise::Less, vectors.apply(Lanewise::Abs, x),
                              vectors.constant(x->dtype, std::ldexp(1.0, magnitude_bits)));
  const Term* cut = dtype == DType::Int64 ? lane_by_lane(write_cast(x, DType::Float64), dtype)
                    : x->is_wide()        ? vectors.narrowed(x, dtype, Simd::Int32FromFloat64)
                                          : converted(x, dtype, Simd::Int32FromFloat32);
  return vectors.select(fits, cut, vectors.bits(dtype, std::uint64_t{1} << magnitude_bits));
}

}  // namespace

const Term* write_unary(Unary op, const Term* x) {
  if (const Term* result = by_formula(op, x)) return result;
  if (const Term* result = unary_by_instructions(op, x)) return result;
  return call_kernel(reinterpret_cast<std::uintptr_t>(unary_row(op, x->dtype)), x, nullptr);
}

const Term* write_binary(Binary op, const Term* x, const Term* y) {
  if (const Term* result = by_formula(op, x, y)) return result;
  if (const Term* result = binary_by_instructions(op, x, y)) return result;
  return call_kernel(reinterpret_cast<std::uintptr_t>(binary_row(op, x->dtype)), x, y);
}

const Term* write_cast(const Term* x, DType dtype) {
  Vectors& vectors = *x->vectors;
  if (x->dtype == DType::UInt8) x = vectors.reinterpreted(x, DType::Int32);
  if (x->dtype == dtype) return x;
  if (dtype == DType::Bool) return compared(Lanewise::NotEqual, x, vectors.constant(x->dtype, 0));
  if (x->dtype == DType::Bool) {
    return vectors.select(x, vectors.constant(dtype, 1), vectors.constant(dtype, 0));
  }
  if (is_float(x->dtype) && !is_float(dtype)) return float_to_integer(x, dtype);
  switch (x->dtype) {
    case DType::Float32: return vectors.widened(x, dtype, Simd::Float64FromFloat32);
    case DType::Float64: return flushed(vectors.narrowed(x, dtype, Simd::Float32FromFloat64));
    case DType::Int64:
      return dtype == DType::Int32 ? vectors.narrowed(x, dtype) : lane_by_lane(x, dtype);
    default:
      if (dtype == DType::Float32) return converted(x, dtype, Simd::Float32FromInt32);
      return vectors.widened(x, dtype,
                             is_float(dtype) ? Simd::Float64FromInt32 : Simd::Int64FromInt32);
  }
}

}  // namespace tracelab::codegen
