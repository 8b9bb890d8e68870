// Built on snprintf and strtod: std::to_chars would add over 100 KB of tables to the download.
#include "base/number_text.h"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <cstdio>
#include <cstdlib>

#include "base/budget.h"
#include "base/text.h"

namespace tracelab {
namespace {

Decimal without_trailing_zeros(Decimal number) {
  while (number.digits.size() > 1 && number.digits.back() == '0') number.digits.pop_back();
  return number;
}

Decimal padded_digits(double magnitude, int count) {
  std::string text = print_float(magnitude, 'e', count - 1);
  const std::size_t marker = text.find('e');
  const auto exponent = static_cast<int>(std::strtol(text.c_str() + marker + 1, nullptr, 10));
  text.resize(marker);
  std::erase(text, '.');
  return {.digits = text, .exponent = exponent};
}

Decimal next_decimal_up(Decimal number) {
  for (std::size_t i = number.digits.size(); i-- > 0;) {
    if (number.digits[i]++ != '9') return number;
    number.digits[i] = '0';
  }
  return {.digits = "1", .exponent = number.exponent + 1};
}

double nearest_half_float(double magnitude) {
  const int last_place = std::max(std::ilogb(magnitude), -14) - 10;
  return std::ldexp(std::nearbyint(std::ldexp(magnitude, -last_place)), last_place);
}

bool reads_back_as(const Decimal& number, double magnitude, FloatWidth width) {
  const std::string text = concat("0.", number.digits, "e", number.exponent + 1);
  if (width == FloatWidth::Single) return std::strtof(text.c_str(), nullptr) == magnitude;
  const double read = std::strtod(text.c_str(), nullptr);
  return (width == FloatWidth::Half ? nearest_half_float(read) : read) == magnitude;
}

// Any decimal of this many digits survives a trip through the float, so none shorter need be tried.
int always_exact_digits(double magnitude, FloatWidth width) {
  if (width == FloatWidth::Double && magnitude >= DBL_MIN) return DBL_DIG;
  if (width == FloatWidth::Single && magnitude >= FLT_MIN) return FLT_DIG;
  return 1;
}

}  // namespace

std::string Decimal::positional() const {
  if (exponent < 0)
    return "0." + std::string(static_cast<std::size_t>(-exponent - 1), '0') + digits;
  const std::size_t whole = static_cast<std::size_t>(exponent) + 1;
  std::string text = digits;
  if (text.size() < whole) text.resize(whole, '0');
  return text.insert(whole, ".");
}

std::string Decimal::mantissa() const { return std::string{digits}.insert(1, "."); }

std::string Decimal::exponent_text(int width) const {
  std::string text = std::to_string(std::abs(exponent));
  const auto size = static_cast<std::size_t>(width);
  if (text.size() < size) text.insert(0, size - text.size(), '0');
  return (exponent < 0 ? "e-" : "e+") + text;
}

Decimal shortest_digits(double value, FloatWidth width) {
  const double magnitude = std::fabs(value);
  if (magnitude == 0) return {.digits = "0"};
  int binary_exponent = 0;
  // Floats are twice as far apart above a power of two, so the farther decimal may be the one to
  // fit.
  const bool lopsided = std::frexp(magnitude, &binary_exponent) == 0.5;
  for (int count = always_exact_digits(magnitude, width); count < DBL_DECIMAL_DIG; ++count) {
    const Decimal nearest = padded_digits(magnitude, count);
    if (reads_back_as(nearest, magnitude, width)) return without_trailing_zeros(nearest);
    if (!lopsided) continue;
    const Decimal above = next_decimal_up(nearest);
    if (reads_back_as(above, magnitude, width)) return without_trailing_zeros(above);
  }
  return rounded_digits(magnitude, DBL_DECIMAL_DIG);
}

Decimal rounded_digits(double value, int count) {
  return without_trailing_zeros(padded_digits(std::fabs(value), count));
}

double positional_limit(FloatWidth width) {
  if (width == FloatWidth::Half) return 1e3;
  return width == FloatWidth::Single ? 1e6 : 1e16;
}

std::string float_repr(double value, FloatWidth width) {
  if (!std::isfinite(value)) return print_float(value, 'f', 0);
  const Decimal number = shortest_digits(value, width);
  const double magnitude = std::fabs(value);
  const std::string sign = std::signbit(value) ? "-" : "";
  if (magnitude == 0 || (magnitude >= 1e-4 && magnitude < positional_limit(width))) {
    const std::string text = number.positional();
    return sign + text + (text.ends_with('.') ? "0" : "");
  }
  return sign + (number.digits.size() == 1 ? number.digits : number.mantissa()) +
         number.exponent_text();
}

std::string print_float(double value, char conversion, int precision, bool alternate) {
  if (std::isnan(value)) return "nan";
  check_allocation(precision);
  const std::string format = std::string{alternate ? "%#.*" : "%.*"} + conversion;
  constexpr std::size_t kLongestWholePart = DBL_MAX_10_EXP + 8;
  std::string text(kLongestWholePart + static_cast<std::size_t>(precision), '\0');
  const int size = std::snprintf(text.data(), text.size(), format.c_str(), precision, value);
  return text.substr(0, static_cast<std::size_t>(size));
}

std::optional<double> parse_float(std::string_view text) {
  const std::string lower = ascii_lower(text);
  std::string_view body = lower;
  if (body.starts_with('+') || body.starts_with('-')) body.remove_prefix(1);
  const bool named = body == "inf" || body == "infinity" || body == "nan";
  // strtod also reads hexadecimal floats, "nan(...)" and leading spaces.
  if (!named && body.find_first_not_of("0123456789.e+-") != std::string_view::npos) return {};
  char* end = nullptr;
  const double value = std::strtod(lower.c_str(), &end);
  if (body.empty() || end != lower.c_str() + lower.size()) return {};
  return value;
}

}  // namespace tracelab
