#include <cmath>
#include <string>

#include "base/number_text.h"
#include "python/types/format_spec.h"
#include "python/types/numbers.h"
#include "python/vm/interpreter.h"

namespace tracelab::python {
namespace {

double own_float(const Value& self) {
  return self.is_float() ? self.as_float() : self.cast<FloatObject>().value;
}

std::optional<double> float_operand(const Value& value) {
  if (value.is_int()) return static_cast<double>(value.as_int());
  return is_integral(value) ? integer_to_float(big_int_of(value)) : float_of(value);
}

Value float_floor_division(Interpreter& py, Binary op, double a, double b) {
  if (b == 0) {
    fail(ErrorKind::ZeroDivision, "float ", op == Binary::Modulo ? "modulo" : "floor division",
         " by zero");
  }
  double rest = std::fmod(a, b);
  double quotient = (a - rest) / b;
  if (rest == 0) {
    rest = std::copysign(0.0, b);
  } else if ((rest < 0) != (b < 0)) {
    rest += b;
    quotient -= 1;
  }
  // The quotient is whole but for rounding error.
  quotient = quotient == 0 ? std::copysign(0.0, a / b)
                           : std::floor(quotient) + (quotient - std::floor(quotient) > 0.5 ? 1 : 0);
  if (op == Binary::DivMod) return py.make_tuple({Value::real(quotient), Value::real(rest)});
  return Value::real(op == Binary::Modulo ? rest : quotient);
}

double float_power(double base, double exponent) {
  const double result = std::pow(base, exponent);
  if (!std::isfinite(base) || !std::isfinite(exponent) || std::isfinite(result)) return result;
  if (base == 0) fail(ErrorKind::ZeroDivision, "0.0 cannot be raised to a negative power");
  if (std::isnan(result)) unsupported("complex numbers (a negative number to a fractional power)");
  fail(ErrorKind::Overflow, "(34, 'Numerical result out of range')");
}

Value float_binary(Interpreter& py, Binary op, const Value& left, const Value& right) {
  const auto a = float_operand(left);
  const auto b = float_operand(right);
  return a && b ? float_arithmetic(py, op, *a, *b) : Value::not_implemented();
}

Value float_unary(Interpreter& /*py*/, Unary op, const Value& self) {
  const double number = own_float(self);
  if (op == Unary::Invert) return Value::not_implemented();
  return Value::real(op == Unary::Negative   ? -number
                     : op == Unary::Absolute ? std::fabs(number)
                                             : number);
}

Value float_compare(Interpreter& /*py*/, Comparison op, const Value& self, const Value& other) {
  const double number = own_float(self);
  if (const auto right = float_of(other)) return Value::boolean(holds(op, number, *right));
  if (!is_integral(other)) return Value::not_implemented();
  if (!std::isfinite(number)) return Value::boolean(holds(op, number, 0.0));
  // Exact, since an int may have more digits than a float holds.
  const auto order = BigInt::from_double(number) <=> big_int_of(other);
  const double difference = std::is_eq(order)   ? number - std::trunc(number)
                            : std::is_lt(order) ? -1
                                                : 1;
  return Value::boolean(holds(op, difference, 0.0));
}

double round_to_digits(double number, std::int64_t digits) {
  constexpr std::int64_t kLastDigitOfAnyFloat = 323;
  if (!std::isfinite(number) || digits > kLastDigitOfAnyFloat) return number;
  if (digits >= 0) {
    return parse_float(print_float(number, 'f', static_cast<int>(digits))).value_or(number);
  }
  // One more digit stands for the fraction, which only breaks a tie.
  const double magnitude = std::fabs(number);
  const BigInt tenths =
      BigInt::from_double(magnitude) * 10 + (magnitude > std::floor(magnitude) ? 1 : 0);
  const double rounded = round_to_tens(tenths, 1 - digits).true_divide(10);
  if (std::isinf(rounded)) fail(ErrorKind::Overflow, "rounded value too large to represent");
  return std::copysign(rounded, number);
}

Value float_round(Interpreter& py, Args args) {
  const double number = own_float(args[0]);
  if (args[1].is_none()) return int_from_float(py, std::nearbyint(number));
  return Value::real(round_to_digits(number, to_clamped_index(py, args[1])));
}

Value float_new(Interpreter& py, Args args) {
  const double number = float_from(py, args[1]);
  if (&args.self<Type>() == &py.type(kFloatType)) return Value::real(number);
  return py.make_as<FloatObject>(args.self<Type>(), number);
}

Value float_format(Interpreter& py, Args args) {
  const std::string& spec = py.expect<Str>(args[1], "a format specification").text();
  if (spec.empty()) return py.make_str(py.str(args[0]));
  return py.make_str(format_float(own_float(args[0]), FormatSpec::parse(spec, "float")));
}

Value float_as_ratio(Interpreter& py, Args args) {
  double number = own_float(args[0]);
  std::int64_t doublings = 0;
  for (; std::isfinite(number) && number != std::floor(number); ++doublings) number *= 2;
  return py.make_tuple({int_from_float(py, number), make_int(py, BigInt{1} << doublings)});
}

Value float_exact(Interpreter& /*py*/, Args args) { return Value::real(own_float(args[0])); }
Value float_truncate(Interpreter& py, Args args) { return int_from_float(py, own_float(args[0])); }

constexpr NativeDef kFloatMembers[] = {
    {"__new__(cls, x=0, /)", float_new},
    {"__float__(self)", float_exact},
    {"conjugate(self)", float_exact},
    {"@property real(self)", float_exact},
    {"@property imag(self)", [](Interpreter&, Args) { return Value::real(0); }},
    {"__int__(self)", float_truncate},
    {"__trunc__(self)", float_truncate},
    {"__floor__(self)",
     [](Interpreter& py, Args args) { return int_from_float(py, std::floor(own_float(args[0]))); }},
    {"__ceil__(self)",
     [](Interpreter& py, Args args) { return int_from_float(py, std::ceil(own_float(args[0]))); }},
    {"__round__(self, ndigits=None, /)", float_round},
    {"__format__(self, format_spec, /)", float_format},
    {"is_integer(self)",
     [](Interpreter&, Args args) { return Value::boolean(std::fmod(own_float(args[0]), 1) == 0); }},
    {"as_integer_ratio(self)", float_as_ratio},
};

}  // namespace

Value float_arithmetic(Interpreter& py, Binary op, double left, double right) {
  switch (op) {
    case Binary::Add: return Value::real(left + right);
    case Binary::Subtract: return Value::real(left - right);
    case Binary::Multiply: return Value::real(left * right);
    case Binary::TrueDivide:
      if (right == 0) fail(ErrorKind::ZeroDivision, "float division by zero");
      return Value::real(left / right);
    case Binary::FloorDivide:
    case Binary::Modulo:
    case Binary::DivMod: return float_floor_division(py, op, left, right);
    case Binary::Power: return Value::real(float_power(left, right));
    default: return Value::not_implemented();
  }
}

constinit const TypeSpec kFloatType{
    .name = "float",
    .flags = TypeFlags::Subclassable,
    .members = kFloatMembers,
    .lacks = "fromhex hex",
    .repr = [](Interpreter& py, const Value& self) -> Value {
      return py.make_str(float_repr(own_float(self)));
    },
    .hash = [](Interpreter&, const Value& self) { return hash_float(own_float(self)); },
    .truth = [](Interpreter&, const Value& self) { return own_float(self) != 0; },
    .unary = float_unary,
    .binary = float_binary,
    .compare = float_compare,
    .operators =
        "neg pos abs add sub mul truediv floordiv mod pow divmod radd rsub rmul rtruediv "
        "rfloordiv rmod rpow rdivmod",
};

}  // namespace tracelab::python
