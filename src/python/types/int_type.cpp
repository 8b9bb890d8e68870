// `int` and `bool`.
#include <bit>
#include <cmath>
#include <string>

#include "python/types/format_spec.h"
#include "python/types/numbers.h"
#include "python/types/text.h"
#include "python/vm/interpreter.h"

namespace tracelab::python {
namespace {

// Empty where the result or an error needs the general path.
Value small_arithmetic(Binary op, std::int64_t a, std::int64_t b) {
  std::int64_t result = 0;
  switch (op) {
    case Binary::Add:
      return __builtin_add_overflow(a, b, &result) ? Value{} : Value::integer(result);
    case Binary::Subtract:
      return __builtin_sub_overflow(a, b, &result) ? Value{} : Value::integer(result);
    case Binary::Multiply:
      return __builtin_mul_overflow(a, b, &result) ? Value{} : Value::integer(result);
    case Binary::FloorDivide: return b > 0 ? Value::integer(a / b - (a % b < 0 ? 1 : 0)) : Value{};
    case Binary::Modulo: return b > 0 ? Value::integer(a % b + (a % b < 0 ? b : 0)) : Value{};
    case Binary::TrueDivide: {
      const auto x = static_cast<double>(a);
      const auto y = static_cast<double>(b);
      return b != 0 && std::fabs(x) < 0x1p53 && std::fabs(y) < 0x1p53 ? Value::real(x / y)
                                                                      : Value{};
    }
    case Binary::Power:
      return b == 2 && !__builtin_mul_overflow(a, a, &result) ? Value::integer(result) : Value{};
    case Binary::LeftShift:
      return b >= 0 && b < 63 && (a << b) >> b == a ? Value::integer(a << b) : Value{};
    case Binary::RightShift: return b >= 0 && b < 64 ? Value::integer(a >> b) : Value{};
    case Binary::And: return Value::integer(a & b);
    case Binary::Or: return Value::integer(a | b);
    case Binary::Xor: return Value::integer(a ^ b);
    default: return {};
  }
}

Value big_division(Interpreter& py, Binary op, const BigInt& a, const BigInt& b) {
  if (op == Binary::TrueDivide) {
    if (b.is_zero()) fail(ErrorKind::ZeroDivision, "division by zero");
    const double quotient = a.true_divide(b);
    if (std::isinf(quotient))
      fail(ErrorKind::Overflow, "integer division result too large for a float");
    return Value::real(quotient);
  }
  if (b.is_zero()) {
    fail(ErrorKind::ZeroDivision, "integer ", op == Binary::Modulo ? "" : "division or ",
         "modulo by zero");
  }
  auto [quotient, rest] = a.divmod(b);
  if (op == Binary::DivMod) return py.make_tuple({make_int(py, quotient), make_int(py, rest)});
  return make_int(py, std::move(op == Binary::Modulo ? rest : quotient));
}

std::int64_t shift_count(const BigInt& count) {
  if (count.is_negative()) fail(ErrorKind::Value, "negative shift count");
  return count.to_int64().value_or(INT64_MAX);
}

Value big_arithmetic(Interpreter& py, Binary op, const BigInt& a, const BigInt& b) {
  py.spend(std::ssize(a.limbs()) * std::int64_t{std::ssize(b.limbs())} / 16);
  switch (op) {
    case Binary::Add: return make_int(py, a + b);
    case Binary::Subtract: return make_int(py, a - b);
    case Binary::Multiply: return make_int(py, a * b);
    case Binary::Power:
      if (!b.is_negative()) return make_int(py, a.power(b));
      return float_arithmetic(py, op, integer_to_float(a), integer_to_float(b));
    case Binary::LeftShift: return make_int(py, a << shift_count(b));
    case Binary::RightShift: return make_int(py, a >> shift_count(b));
    case Binary::And: return make_int(py, a & b);
    case Binary::Or: return make_int(py, a | b);
    case Binary::Xor: return make_int(py, a ^ b);
    case Binary::MatrixMultiply: return Value::not_implemented();
    default: return big_division(py, op, a, b);
  }
}

Value int_binary(Interpreter& py, Binary op, const Value& left, const Value& right) {
  if (!is_integral(left) || !is_integral(right)) return Value::not_implemented();
  if (!left.is_object() && !right.is_object()) {
    Value result = small_arithmetic(op, left.as_int(), right.as_int());
    const bool logical = op == Binary::And || op == Binary::Or || op == Binary::Xor;
    if (logical && left.is_bool() && right.is_bool()) return Value::boolean(result.as_bool());
    if (!result.empty()) return result;
  }
  return big_arithmetic(py, op, big_int_of(left), big_int_of(right));
}

Value int_unary(Interpreter& py, Unary op, const Value& self) {
  if (op == Unary::Invert) return int_binary(py, Binary::Subtract, Value::integer(-1), self);
  const bool negative = self.is_object() ? big_int_of(self).is_negative() : self.as_int() < 0;
  const bool flips = op == Unary::Negative || (op == Unary::Absolute && negative);
  return int_binary(py, flips ? Binary::Subtract : Binary::Add, Value::integer(0), self);
}

Value int_compare(Interpreter& /*py*/, Comparison op, const Value& self, const Value& other) {
  if (!is_integral(other)) return Value::not_implemented();
  if (!self.is_object() && !other.is_object()) {
    return Value::boolean(holds(op, self.as_int(), other.as_int()));
  }
  return Value::boolean(holds(op, big_int_of(self), big_int_of(other)));
}

Value int_in_base(Interpreter& py, const Value& text, const Value& base_argument) {
  const std::int64_t base = to_clamped_index(py, base_argument);
  if (base != 0 && (base < 2 || base > 36)) {
    fail(ErrorKind::Value, "int() base must be >= 2 and <= 36, or 0");
  }
  if (!is_text(text)) fail(ErrorKind::Type, "int() can't convert non-string with explicit base");
  return int_from_text(py, text, static_cast<int>(base));
}

Value int_new(Interpreter& py, Args args) {
  Value number = args[2].empty() ? int_from(py, args[1]) : int_in_base(py, args[1], args[2]);
  if (&args.self<Type>() == &py.type(kIntType)) return number;
  return py.make_as<IntObject>(args.self<Type>(), big_int_of(number));
}

Value int_exact(Interpreter& py, Args args) { return int_unary(py, Unary::Positive, args[0]); }

Value int_round(Interpreter& py, Args args) {
  const std::int64_t digits = args[1].is_none() ? 0 : to_clamped_index(py, args[1]);
  if (digits >= 0) return int_exact(py, args);
  return make_int(py, round_to_tens(big_int_of(args[0]), -digits));
}

Value int_format(Interpreter& py, Args args) {
  const std::string& text = py.expect<Str>(args[1], "a format specification").text();
  if (text.empty()) return py.make_str(py.str(args[0]));
  const FormatSpec spec = FormatSpec::parse(text, py.type_name(args[0]));
  const BigInt number = big_int_of(args[0]);
  if (std::string_view{"efgEFG%"}.contains(spec.type)) {
    return py.make_str(format_float(integer_to_float(number), spec));
  }
  if (spec.precision || spec.no_negative_zero) {
    fail(ErrorKind::Value, spec.precision ? "Precision" : "Negative zero coercion (z)",
         " not allowed in integer format specifier");
  }
  return py.make_str(format_integer(number, spec));
}

Value int_bit_count(Interpreter& /*py*/, Args args) {
  const BigInt number = big_int_of(args[0]);
  std::int64_t count = 0;
  for (const std::uint32_t limb : number.limbs()) count += std::popcount(limb);
  return Value::integer(count);
}

BigInt modular_inverse(const BigInt& number, const BigInt& modulus) {
  BigInt a = number.divmod(modulus).second;
  BigInt b = modulus;
  BigInt factor = 1;
  BigInt next_factor = 0;
  while (!b.is_zero()) {
    auto [quotient, rest] = a.divmod(b);
    a = std::exchange(b, std::move(rest));
    factor = std::exchange(next_factor, factor - quotient * next_factor);
  }
  if (a != 1) fail(ErrorKind::Value, "base is not invertible for the given modulus");
  return factor;
}

constexpr NativeDef kIntMembers[] = {
    {"__new__(cls, x=0, /, base=?)", int_new},
    {"__int__(self)", int_exact},
    {"__index__(self)", int_exact},
    {"__trunc__(self)", int_exact},
    {"__floor__(self)", int_exact},
    {"__ceil__(self)", int_exact},
    {"conjugate(self)", int_exact},
    {"@property real(self)", int_exact},
    {"@property numerator(self)", int_exact},
    {"@property imag(self)", [](Interpreter&, Args) { return Value::integer(0); }},
    {"@property denominator(self)", [](Interpreter&, Args) { return Value::integer(1); }},
    {"__float__(self)",
     [](Interpreter&, Args args) { return Value::real(integer_to_float(big_int_of(args[0]))); }},
    {"__round__(self, ndigits=None, /)", int_round},
    {"__format__(self, format_spec, /)", int_format},
    {"is_integer(self)", [](Interpreter&, Args) { return Value::boolean(true); }},
    {"bit_length(self)",
     [](Interpreter&, Args args) { return Value::integer(big_int_of(args[0]).bit_length()); }},
    {"bit_count(self)", int_bit_count},
    {"to_bytes(self, ...)",
     [](Interpreter& py, Args args) {
       return py.tail_call(py.import_from("_byte_order", "to_bytes"), args);
     }},
    {"@classmethod from_bytes(cls, ...)",
     [](Interpreter& py, Args args) {
       return py.tail_call(py.import_from("_byte_order", "from_bytes"), args);
     }},
    {"as_integer_ratio(self)",
     [](Interpreter& py, Args args) -> Value {
       return py.make_tuple({int_exact(py, args), Value::integer(1)});
     }},
};

constexpr NativeDef kBoolMembers[] = {
    {"__new__(cls, x=False, /)",
     [](Interpreter& py, Args args) { return Value::boolean(py.truth(args[1])); }},
};

}  // namespace

BigInt round_to_tens(const BigInt& number, std::int64_t places) {
  if (places > number.bit_length()) return 0;
  const BigInt unit = BigInt{10}.power(places);
  const auto [quotient, rest] = number.divmod(unit);
  const bool up = rest * 2 > unit || (rest * 2 == unit && quotient.is_odd());
  return (up ? quotient + 1 : quotient) * unit;
}

Value modular_power(Interpreter& py, const BigInt& base, const BigInt& exponent,
                    const BigInt& modulus) {
  if (modulus.is_zero()) fail(ErrorKind::Value, "pow() 3rd argument cannot be 0");
  py.spend(exponent.bit_length() * std::ssize(modulus.limbs()) * std::ssize(modulus.limbs()));
  const BigInt factor = exponent.is_negative() ? modular_inverse(base, modulus.abs()) : base;
  return make_int(py, factor.power(exponent.abs(), modulus));
}

constinit const TypeSpec kIntType{
    .name = "int",
    .flags = TypeFlags::Subclassable,
    .members = kIntMembers,
    .repr = [](Interpreter& py, const Value& self) -> Value {
      return py.make_str(self.is_int() ? concat(self.as_int()) : decimal_text(big_int_of(self)));
    },
    .hash = [](Interpreter&, const Value& self) { return hash_integer(big_int_of(self)); },
    .truth = [](Interpreter&, const Value& self) { return small_int_of(self) != 0; },
    .unary = int_unary,
    .binary = int_binary,
    .compare = int_compare,
    .operators =
        "neg pos invert abs add sub mul truediv floordiv mod pow lshift rshift and or xor "
        "divmod radd rsub rmul rtruediv rfloordiv rmod rpow rlshift rrshift rand ror rxor "
        "rdivmod",
};

constinit const TypeSpec kBoolType{
    .name = "bool",
    .base = &kIntType,
    .members = kBoolMembers,
    .repr = [](Interpreter& py, const Value& self) -> Value {
      return py.intern(self.as_bool() ? "True" : "False");
    },
};

}  // namespace tracelab::python
