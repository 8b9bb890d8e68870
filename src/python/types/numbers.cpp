#include "python/types/numbers.h"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <ranges>
#include <string>

#include "base/number_text.h"
#include "base/utf8.h"
#include "python/types/format_spec.h"
#include "python/types/text.h"
#include "python/types/unicode.h"
#include "python/vm/interpreter.h"

namespace tracelab::python {
namespace {

constexpr unsigned kHashBits = 61;
constexpr std::uint64_t kHashModulus = (std::uint64_t{1} << kHashBits) - 1;

// Multiplies by 2^bits modulo kHashModulus.
std::uint64_t rotate_hash(std::uint64_t hash, unsigned bits) {
  return (hash << bits & kHashModulus) | hash >> (kHashBits - bits);
}

std::int64_t signed_hash(std::uint64_t magnitude, bool negative) {
  const auto hash = static_cast<std::int64_t>(magnitude);
  return !negative ? hash : hash == 1 ? -2 : -hash;
}

// The result of `__index__` or `__int__`, or empty if the type has no such method.
Value converted_to_int(Interpreter& py, const Value& value, std::string_view method) {
  Value result = py.call_special(value, method);
  if (!result.empty() && !is_integral(result)) {
    fail(ErrorKind::Type, method, " returned non-int (type ", py.type_name(result), ")");
  }
  return result;
}

std::optional<double> converted_to_float(Interpreter& py, const Value& value) {
  if (value.is_float()) return value.as_float();
  if (value.is_int()) return static_cast<double>(value.as_int());
  if (const Value result = py.call_special(value, "__float__"); !result.empty()) {
    if (const auto number = float_of(result)) return number;
    fail(ErrorKind::Type, "__float__ returned non-float (type ", py.type_name(result), ")");
  }
  if (is_index(py, value)) return integer_to_float(to_big_index(py, value));
  return {};
}

// In lower case, without spaces around it, and with the digits of every script in ASCII.
std::string normalized_number(const Text& text) {
  std::string plain;
  for (std::size_t offset = 0; offset < text.data.size();) {
    const char32_t character = text.next(offset);
    if (text.has_class(character, CharClass::Space)) {
      plain += ' ';
    } else if (text.has_class(character, CharClass::Decimal)) {
      plain += static_cast<char>('0' + decimal_value(character));
    } else {
      plain += character < 0x80 ? static_cast<char>(character) : '?';
    }
  }
  plain.erase(plain.find_last_not_of(' ') + 1);
  return ascii_lower(plain.erase(0, plain.find_first_not_of(' ')));
}

// Drops the underscores that stand between two of `digits`. Any other makes the text unreadable.
std::string without_separators(std::string_view text, std::string_view digits) {
  std::string plain;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const bool separates = text[i] == '_' && i > 0 && i + 1 < text.size() &&
                           digits.contains(text[i - 1]) && digits.contains(text[i + 1]);
    if (!separates) plain += text[i];
  }
  return plain;
}

int prefixed_base(std::string_view text) {
  if (text.starts_with("0x")) return 16;
  if (text.starts_with("0o")) return 8;
  return text.starts_with("0b") ? 2 : 0;
}

std::optional<BigInt> parse_magnitude(std::string digits, int base) {
  digits = without_separators(digits, "0123456789abcdefghijklmnopqrstuvwxyz");
  if (const int prefixed = prefixed_base(digits);
      prefixed != 0 && (base == 0 || base == prefixed)) {
    return BigInt::parse(digits.substr(2), prefixed);
  }
  if (base == 0 && digits.starts_with('0')) return BigInt::parse(digits, 1);
  if (base == 0 || base == 10) check_decimal_digits(std::ssize(digits));
  return BigInt::parse(digits, base == 0 ? 10 : base);
}

}  // namespace

Value make_int(Interpreter& py, BigInt number) {
  if (const auto small = number.to_int64()) return Value::integer(*small);
  py.spend(std::ssize(number.limbs()));
  return py.make<IntObject>(std::move(number));
}

bool is_integral(const Value& value) {
  return value.is_int() || value.is_bool() || value.as<IntObject>() != nullptr;
}

std::optional<std::int64_t> small_int_of(const Value& value) {
  return value.is_object() ? value.cast<IntObject>().value.to_int64() : value.as_int();
}

BigInt big_int_of(const Value& value) {
  return value.is_object() ? value.cast<IntObject>().value : BigInt{value.as_int()};
}

std::optional<double> float_of(const Value& value) {
  if (value.is_float()) return value.as_float();
  if (const auto* object = value.as<FloatObject>()) return object->value;
  return {};
}

bool is_index(Interpreter& py, const Value& value) {
  return is_integral(value) || py.type_of(value).lookup(py.intern("__index__")) != nullptr;
}

BigInt to_big_index(Interpreter& py, const Value& value) {
  const Value index = is_integral(value) ? value : converted_to_int(py, value, "__index__");
  if (index.empty()) {
    fail(ErrorKind::Type, "'", py.type_name(value), "' object cannot be interpreted as an integer");
  }
  return big_int_of(index);
}

std::int64_t to_index(Interpreter& py, const Value& value) {
  if (value.is_int()) return value.as_int();
  if (const auto index = to_big_index(py, value).to_int64()) return *index;
  fail(ErrorKind::Overflow, "Python int too large to fit 64 bits");
}

std::int64_t to_clamped_index(Interpreter& py, const Value& value) {
  constexpr std::int64_t kBeyondAnyLength = INT64_MAX / 2;
  if (value.is_int()) return std::clamp(value.as_int(), -kBeyondAnyLength, kBeyondAnyLength);
  const BigInt index = to_big_index(py, value);
  const std::int64_t extreme = index.is_negative() ? INT64_MIN : INT64_MAX;
  return std::clamp(index.to_int64().value_or(extreme), -kBeyondAnyLength, kBeyondAnyLength);
}

double to_double(Interpreter& py, const Value& value) {
  if (const auto number = converted_to_float(py, value)) return *number;
  fail(ErrorKind::Type, "must be real number, not ", py.type_name(value));
}

Value int_from(Interpreter& py, const Value& value) {
  if (value.is_int()) return value;
  for (const char* method : {"__int__", "__index__"}) {
    const Value result = converted_to_int(py, value, method);
    if (!result.empty()) return make_int(py, big_int_of(result));
  }
  if (is_text(value)) return int_from_text(py, value, 10);
  fail(ErrorKind::Type,
       "int() argument must be a string, a bytes-like object or a real number, not '",
       py.type_name(value), "'");
}

Value int_from_text(Interpreter& py, const Value& text, int base) {
  const std::string plain = normalized_number(Text{text});
  const bool negative = plain.starts_with('-');
  const auto magnitude =
      parse_magnitude(plain.substr(negative || plain.starts_with('+') ? 1 : 0), base);
  if (!magnitude) {
    fail(ErrorKind::Value, "invalid literal for int() with base ", base, ": ", py.repr(text));
  }
  return make_int(py, negative ? -*magnitude : *magnitude);
}

Value int_from_float(Interpreter& py, double number) {
  if (std::isnan(number)) fail(ErrorKind::Value, "cannot convert float NaN to integer");
  if (std::isinf(number)) fail(ErrorKind::Overflow, "cannot convert float infinity to integer");
  if (std::fabs(number) < 0x1p63) return Value::integer(static_cast<std::int64_t>(number));
  return make_int(py, BigInt::from_double(number));
}

double float_from(Interpreter& py, const Value& value) {
  if (const auto number = converted_to_float(py, value)) return *number;
  if (!is_text(value)) {
    fail(ErrorKind::Type, "float() argument must be a string or a real number, not '",
         py.type_name(value), "'");
  }
  const std::string plain = without_separators(normalized_number(Text{value}), "0123456789");
  if (const auto number = parse_float(plain)) return *number;
  fail(ErrorKind::Value, "could not convert string to float: ", py.repr(value));
}

std::int64_t hash_integer(const BigInt& number) {
  std::uint64_t hash = 0;
  for (const std::uint32_t limb : std::views::reverse(number.limbs())) {
    hash = (rotate_hash(hash, 32) + limb) % kHashModulus;
  }
  return signed_hash(hash, number.is_negative());
}

std::int64_t hash_float(double number) {
  constexpr std::uint64_t kInfinityHash = 314159;
  if (std::isnan(number)) return 0;
  if (std::isinf(number)) return signed_hash(kInfinityHash, number < 0);
  int exponent = 0;
  const double mantissa = std::ldexp(std::frexp(std::fabs(number), &exponent), DBL_MANT_DIG);
  constexpr int kPeriod = kHashBits;
  const int turn = ((exponent - DBL_MANT_DIG) % kPeriod + kPeriod) % kPeriod;
  return signed_hash(rotate_hash(static_cast<std::uint64_t>(mantissa), static_cast<unsigned>(turn)),
                     number < 0);
}

}  // namespace tracelab::python
