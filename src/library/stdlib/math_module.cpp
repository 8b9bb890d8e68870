// `_math`: the functions of `math` that the C library computes.
#include <algorithm>
#include <climits>
#include <cmath>

#include "library/stdlib/native_modules.h"
#include "python/types/numbers.h"
#include "python/vm/interpreter.h"

namespace tracelab::library {
namespace math_module {
namespace {

using python::Args;
using python::Interpreter;
using python::Value;

// What an infinite result of finite arguments means.
enum Infinity : std::uint8_t { kIsPole, kIsOverflow };

[[noreturn]] void fail_domain() { fail(ErrorKind::Value, "math domain error"); }

Value checked(double result, double x, double y, std::int32_t infinity) {
  if (std::isnan(result) && !std::isnan(x) && !std::isnan(y)) fail_domain();
  if (std::isinf(result) && std::isfinite(x) && std::isfinite(y)) {
    if (infinity == kIsPole) fail_domain();
    fail(ErrorKind::Overflow, "math range error");
  }
  return Value::real(result);
}

template <double (*kFunction)(double)>
Value of_one(Interpreter& py, Args args) {
  const double x = to_double(py, args[0]);
  return checked(kFunction(x), x, x, args.data);
}

template <double (*kFunction)(double, double)>
Value of_two(Interpreter& py, Args args) {
  const double x = to_double(py, args[0]);
  const double y = to_double(py, args[1]);
  return checked(kFunction(x, y), x, y, x == 0 ? kIsPole : kIsOverflow);
}

// An int too large for a float has a logarithm all the same.
double logarithm(Interpreter& py, const Value& number, double (*function)(double)) {
  if (number.as<python::IntObject>() != nullptr) {
    const python::BigInt big = big_int_of(number);
    if (std::isinf(big.to_double()) && !big.is_negative()) {
      const std::int64_t bits = big.bit_length();
      return function(big.true_divide(python::BigInt{1} << bits)) +
             function(2) * static_cast<double>(bits);
    }
  }
  const double x = to_double(py, number);
  if (x <= 0) fail_domain();
  return function(x);
}

Value log_in_base(Interpreter& py, Args args) {
  const double natural = logarithm(py, args[0], std::log);
  if (args[1].empty()) return Value::real(natural);
  return float_arithmetic(py, python::Binary::TrueDivide, natural,
                          logarithm(py, args[1], std::log));
}

Value to_whole(Interpreter& py, const Value& number, const char* method, double (*round)(double)) {
  if (Value own = number.is_float() ? Value{} : py.call_special(number, method); !own.empty()) {
    return own;
  }
  return int_from_float(py, round(to_double(py, number)));
}

Value truncate(Interpreter& py, Args args) {
  if (Value whole = py.call_special(args[0], "__trunc__"); !whole.empty()) return whole;
  fail(ErrorKind::Type, "type ", py.type_name(args[0]), " doesn't define __trunc__ method");
}

Value split_exponent(Interpreter& py, Args args) {
  int exponent = 0;
  const double x = to_double(py, args[0]);
  const double mantissa = std::isfinite(x) ? std::frexp(x, &exponent) : x;
  return py.make_tuple({Value::real(mantissa), Value::integer(exponent)});
}

Value join_exponent(Interpreter& py, Args args) {
  const double x = to_double(py, args[0]);
  const auto exponent = std::clamp<std::int64_t>(to_clamped_index(py, args[1]), INT_MIN, INT_MAX);
  return checked(std::ldexp(x, static_cast<int>(exponent)), x, x, kIsOverflow);
}

Value split_fraction(Interpreter& py, Args args) {
  double whole = 0;
  const double fraction = std::modf(to_double(py, args[0]), &whole);
  return py.make_tuple({Value::real(fraction), Value::real(whole)});
}

constexpr python::NativeDef kFunctions[] = {
    {"acos(x, /)", of_one<std::acos>},
    {"acosh(x, /)", of_one<std::acosh>},
    {"asin(x, /)", of_one<std::asin>},
    {"asinh(x, /)", of_one<std::asinh>},
    {"atan(x, /)", of_one<std::atan>},
    {"atanh(x, /)", of_one<std::atanh>},
    {"cbrt(x, /)", of_one<std::cbrt>},
    {"cos(x, /)", of_one<std::cos>},
    {"cosh(x, /)", of_one<std::cosh>, kIsOverflow},
    {"erf(x, /)", of_one<std::erf>},
    {"erfc(x, /)", of_one<std::erfc>},
    {"exp(x, /)", of_one<std::exp>, kIsOverflow},
    {"exp2(x, /)", of_one<std::exp2>, kIsOverflow},
    {"expm1(x, /)", of_one<std::expm1>, kIsOverflow},
    {"fabs(x, /)", of_one<std::fabs>},
    {"log1p(x, /)", of_one<std::log1p>},
    {"sin(x, /)", of_one<std::sin>},
    {"sinh(x, /)", of_one<std::sinh>, kIsOverflow},
    {"sqrt(x, /)", of_one<std::sqrt>},
    {"tan(x, /)", of_one<std::tan>},
    {"tanh(x, /)", of_one<std::tanh>},
    {"atan2(y, x, /)", of_two<std::atan2>},
    {"copysign(x, y, /)", of_two<std::copysign>},
    {"fmod(x, y, /)", of_two<std::fmod>},
    {"pow(x, y, /)", of_two<std::pow>},
    {"remainder(x, y, /)", of_two<std::remainder>},
    {"nextafter(x, y, /, *, !steps=None)",
     [](Interpreter& py, Args args) {
       const double x = to_double(py, args[0]);
       return Value::real(std::nextafter(x, to_double(py, args[1])));
     }},
    {"log(x, base=?, /)", log_in_base},
    {"log2(x, /)",
     [](Interpreter& py, Args args) { return Value::real(logarithm(py, args[0], std::log2)); }},
    {"log10(x, /)",
     [](Interpreter& py, Args args) { return Value::real(logarithm(py, args[0], std::log10)); }},
    {"ceil(x, /)",
     [](Interpreter& py, Args args) { return to_whole(py, args[0], "__ceil__", std::ceil); }},
    {"floor(x, /)",
     [](Interpreter& py, Args args) { return to_whole(py, args[0], "__floor__", std::floor); }},
    {"trunc(x, /)", truncate},
    {"frexp(x, /)", split_exponent},
    {"ldexp(x, i, /)", join_exponent},
    {"modf(x, /)", split_fraction},
    {"isfinite(x, /)",
     [](Interpreter& py, Args args) {
       return Value::boolean(std::isfinite(to_double(py, args[0])));
     }},
    {"isinf(x, /)",
     [](Interpreter& py, Args args) { return Value::boolean(std::isinf(to_double(py, args[0]))); }},
    {"isnan(x, /)",
     [](Interpreter& py, Args args) { return Value::boolean(std::isnan(to_double(py, args[0]))); }},
};

}  // namespace
}  // namespace math_module

constinit const python::ModuleSpec kMathModule{.name = "_math",
                                               .functions = math_module::kFunctions};

}  // namespace tracelab::library
