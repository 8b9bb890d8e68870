#pragma once

#include <cstdint>
#include <type_traits>

#include "codegen/denormals.h"
#include "codegen/transfers.h"
#include "codegen/vectors.h"
#include "kernels/rows.h"
#include "kernels/vector_math.h"

// The vector type on which the kernels' formulas write code, where they would compute.
namespace tracelab::codegen {

struct Mask {
  friend Mask operator&(Mask a, Mask b) {
    return {a.term->vectors->apply(Lanewise::And, a.term, b.term)};
  }

  const Term* term;
};

template <class T>
class Symbolic {
 public:
  using value_type = T;

  explicit Symbolic(T number) : number_{number} {}
  static Symbolic of(const Term* term) {
    Symbolic x{0};
    x.term_ = term;
    return x;
  }

  // A number becomes a term only when it meets one.
  [[nodiscard]] const Term* in(Vectors& vectors) const {
    return term_ != nullptr ? term_ : vectors.constant(dtype_of<T>(), number_);
  }
  [[nodiscard]] const Term* term() const { return term_; }
  [[nodiscard]] Vectors& vectors() const { return *term_->vectors; }

  friend Symbolic operator+(Symbolic x, Symbolic y) { return of(apply(Lanewise::Add, x, y)); }
  friend Symbolic operator-(Symbolic x, Symbolic y) { return of(apply(Lanewise::Subtract, x, y)); }
  friend Symbolic operator*(Symbolic x, Symbolic y) { return of(apply(Lanewise::Multiply, x, y)); }
  friend Symbolic operator/(Symbolic x, Symbolic y) { return of(apply(Lanewise::Divide, x, y)); }
  friend Mask operator==(Symbolic x, Symbolic y) { return {apply(Lanewise::Equal, x, y)}; }
  friend Mask operator!=(Symbolic x, Symbolic y) {
    if (x.term_ == nullptr && y.term_ == nullptr && x.number_ == y.number_) return {nullptr};
    return {apply(Lanewise::NotEqual, x, y)};
  }
  friend Mask operator<(Symbolic x, Symbolic y) { return {apply(Lanewise::Less, x, y)}; }
  friend Mask operator>(Symbolic x, Symbolic y) { return y < x; }
  friend Mask operator>=(Symbolic x, Symbolic y) { return {apply(Lanewise::LessEqual, y, x)}; }

  friend Symbolic operator-(Symbolic x) {
    return x.term_ != nullptr ? x.after(Lanewise::Negate) : Symbolic{-x.number_};
  }
  friend Symbolic abs(Symbolic x) { return x.after(Lanewise::Abs); }
  friend Symbolic sqrt(Symbolic x) { return x.after(Lanewise::Sqrt); }
  friend Symbolic flush(Symbolic x) { return of(flushed(x.term_)); }
  // For a magnitude without a sign.
  friend Symbolic copysign(Symbolic magnitude, Symbolic x) {
    return of(apply(Lanewise::Or, magnitude, of(apply(Lanewise::And, x, Symbolic{T(-0.0)}))));
  }
  // A mask without a term is clear.
  friend Symbolic select(Mask mask, Symbolic if_set, Symbolic if_clear) {
    if (mask.term == nullptr) return if_clear;
    Vectors& vectors = *mask.term->vectors;
    return of(vectors.select(mask.term, if_set.in(vectors), if_clear.in(vectors)));
  }

  friend bool rounds_once(Symbolic x) { return x.vectors().rounds_once(); }
  friend Symbolic multiply_add(Symbolic x, Symbolic y, Symbolic z) {
    Vectors& vectors = (x.term_ != nullptr ? x : y).vectors();
    if (!vectors.rounds_once()) return (x * y) + z;
    return of(vectors.apply(Lanewise::MultiplyAdd, x.in(vectors), y.in(vectors), z.in(vectors)));
  }

 private:
  static const Term* apply(Lanewise operation, Symbolic x, Symbolic y) {
    Vectors& vectors = (x.term_ != nullptr ? x : y).vectors();
    return vectors.apply(operation, x.in(vectors), y.in(vectors));
  }
  [[nodiscard]] Symbolic after(Lanewise operation) const {
    return of(vectors().apply(operation, term_));
  }

  const Term* term_ = nullptr;
  T number_;
};

}  // namespace tracelab::codegen

template <class T>
struct tracelab::kernels::vector_math::Lanes<tracelab::codegen::Symbolic<T>> {
  using V = codegen::Symbolic<T>;
  using D = codegen::Symbolic<double>;
  using Lanewise = codegen::Lanewise;
  using Simd = codegen::Simd;

  static V exp(V x) {
    if constexpr (std::is_same_v<T, float>) {
      return vector_math::exp(x);
    } else {
      const auto row = reinterpret_cast<std::uintptr_t>(unary_row(Unary::Exp, DType::Float64));
      return V::of(codegen::call_kernel(row, x.term(), nullptr));
    }
  }

  template <class Function, class... Arguments>
  static V in_double(Function function, Arguments... x) {
    if constexpr (std::is_same_v<T, double>) {
      return function(x...);
    } else {
      const D wide = function(
          D::of(x.vectors().widened(x.term(), DType::Float64, Simd::Float64FromFloat32))...);
      return V::of(wide.vectors().narrowed(wide.term(), DType::Float32, Simd::Float32FromFloat64));
    }
  }

  static D power_of_two(D n) {
    const D biased = n + D(kCarrier + kExponentBias);
    return D::of(n.vectors().shift(Lanewise::ShiftLeft, biased.term(), kMantissaBits));
  }
  static D exponent_of(D x) {
    codegen::Vectors& vectors = x.vectors();
    const auto* biased = vectors.shift(Lanewise::ShiftRightUnsigned, x.term(), kMantissaBits);
    return D::of(vectors.apply(Lanewise::Or, biased, D(kCarrier).in(vectors))) -
           D(kCarrier + kExponentBias);
  }
};
