#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>

#include "python/object/builtin_types.h"
#include "python/types/big_int.h"

namespace tracelab::python {

// An int that no Value holds in place: one past 64 bits, or an instance of a subclass.
class IntObject : public Object {
 public:
  static constexpr const TypeSpec& kType = kIntType;

  explicit IntObject(BigInt number) : value{std::move(number)} {}

  BigInt value;
};

// An instance of a subclass of float.
class FloatObject : public Object {
 public:
  static constexpr const TypeSpec& kType = kFloatType;

  explicit FloatObject(double number) : value{number} {}

  double value;
};

Value make_int(Interpreter& py, BigInt number);

// isinstance(value, int).
bool is_integral(const Value& value);
// These two take an instance of int. The first is empty past 64 bits.
std::optional<std::int64_t> small_int_of(const Value& value);
BigInt big_int_of(const Value& value);
// Empty unless isinstance(value, float).
std::optional<double> float_of(const Value& value);

// Whether the value is an int or has `__index__`.
bool is_index(Interpreter& py, const Value& value);
// Python's operator.index(), at any size.
BigInt to_big_index(Interpreter& py, const Value& value);
// Like to_index, but a huge integer becomes one that is merely longer than any sequence.
std::int64_t to_clamped_index(Interpreter& py, const Value& value);

// Python's int(value) and float(value), from numbers or text.
Value int_from(Interpreter& py, const Value& value);
Value int_from_text(Interpreter& py, const Value& text, int base);
Value int_from_float(Interpreter& py, double number);
double float_from(Interpreter& py, const Value& value);

// Python's pow(base, exponent, modulus).
Value modular_power(Interpreter& py, const BigInt& base, const BigInt& exponent,
                    const BigInt& modulus);
// The nearest multiple of 10^places, and the even one on a tie.
BigInt round_to_tens(const BigInt& number, std::int64_t places);
// Python's arithmetic on floats, with its exceptions. NotImplemented for other operators.
Value float_arithmetic(Interpreter& py, Binary op, double left, double right);

// CPython's hashes, under which equal numbers hash alike.
std::int64_t hash_integer(const BigInt& number);
std::int64_t hash_float(double number);

}  // namespace tracelab::python
