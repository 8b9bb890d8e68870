#include "python/types/format_spec.h"

#include <algorithm>
#include <climits>
#include <cmath>

#include "base/budget.h"
#include "base/error.h"
#include "base/number_text.h"
#include "base/utf8.h"

namespace tracelab::python {
namespace {

char take_one_of(std::string_view& text, std::string_view choices) {
  if (text.empty() || !choices.contains(text.front())) return '\0';
  const char taken = text.front();
  text.remove_prefix(1);
  return taken;
}

std::optional<int> take_count(std::string_view& text) {
  std::optional<int> count;
  while (const char digit = take_one_of(text, "0123456789")) {
    if (count >= INT_MAX / 10) fail(ErrorKind::Value, "Too many decimal digits in format string");
    count = count.value_or(0) * 10 + (digit - '0');
  }
  return count;
}

[[noreturn]] void unknown_format_code(char type, std::string_view type_name) {
  fail(ErrorKind::Value, "Unknown format code '", std::string{type}, "' for object of type '",
       type_name, "'");
}

std::string padded_field(std::string_view prefix, std::string_view body, const FormatSpec& spec,
                         char align) {
  const std::int64_t missing = spec.width - std::ssize(prefix) - count_code_points(body);
  check_allocation(spec.width);
  const auto padding = [&](std::int64_t count) {
    std::string text;
    for (; count > 0; --count) append_utf8(text, spec.fill.value_or(spec.zero_padded ? '0' : ' '));
    return text;
  };
  if (align == '=') return concat(prefix, padding(missing), body);
  const std::int64_t before = align == '>' ? missing : align == '^' ? missing / 2 : 0;
  return concat(padding(before), prefix, body, padding(missing - before));
}

// Separates groups of digits, and adds leading zeros up to `width` characters.
std::string grouped_digits(std::string_view digits, char separator, int group, std::int64_t width) {
  check_allocation(width);
  std::string reversed;
  for (std::int64_t i = 0; i < std::ssize(digits) || std::ssize(reversed) < width; ++i) {
    if (i > 0 && i % group == 0) reversed += separator;
    reversed += i < std::ssize(digits) ? digits.rbegin()[static_cast<std::ptrdiff_t>(i)] : '0';
  }
  return {reversed.rbegin(), reversed.rend()};
}

struct NumberParts {
  bool negative = false;
  std::string base_prefix;
  std::string whole;
  std::string rest;
  int group = 3;
};

std::string lay_out_number(NumberParts parts, const FormatSpec& spec) {
  std::string prefix = parts.base_prefix;
  if (parts.negative || spec.sign == '+' || spec.sign == ' ') {
    prefix.insert(0, 1, parts.negative ? '-' : spec.sign);
  }
  const char align = spec.align != '\0' ? spec.align : spec.zero_padded ? '=' : '>';
  if (spec.grouping != '\0' && !parts.whole.empty()) {
    const bool zeros = align == '=' && (spec.fill ? spec.fill == U'0' : spec.zero_padded);
    const std::int64_t width = spec.width - std::ssize(prefix) - std::ssize(parts.rest);
    parts.whole = grouped_digits(parts.whole, spec.grouping, parts.group,
                                 zeros ? std::max<std::int64_t>(width, 0) : 0);
  }
  std::string body = parts.whole + parts.rest;
  if (std::string_view{"XEFG"}.contains(spec.type)) {
    const auto upper = [](char c) { return c >= 'a' && c <= 'z' ? static_cast<char>(c - 32) : c; };
    std::ranges::transform(body, body.begin(), upper);
  }
  return padded_field(prefix, body, spec, align);
}

// With no type: like 'g', but a whole number keeps ".0", and so turns scientific a digit sooner.
std::string untyped_float_text(double magnitude, const FormatSpec& spec) {
  if (!spec.precision || !std::isfinite(magnitude)) {
    std::string text = float_repr(magnitude);
    if (spec.alternate && text.contains('e') && !text.contains('.')) text.insert(1, ".");
    return text;
  }
  const int digits = std::max(*spec.precision, 1);
  const Decimal number = rounded_digits(magnitude, digits);
  if (number.exponent == digits - 1) {
    const int decimals = spec.alternate ? digits - 1 : static_cast<int>(number.digits.size()) - 1;
    return print_float(magnitude, 'e', decimals, spec.alternate);
  }
  const std::string text = print_float(magnitude, 'g', digits, spec.alternate);
  return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

std::string float_magnitude_text(double magnitude, const FormatSpec& spec) {
  if (spec.type == '\0') return untyped_float_text(magnitude, spec);
  const int precision = spec.precision.value_or(6);
  if (spec.type == '%') return print_float(magnitude * 100, 'f', precision, spec.alternate) + "%";
  if (!std::string_view{"efgnEFG"}.contains(spec.type)) unknown_format_code(spec.type, "float");
  const char conversion = spec.type == 'n' ? 'g' : ascii_lower({&spec.type, 1}).front();
  return print_float(magnitude, conversion, precision, spec.alternate);
}

std::string format_character(const BigInt& value, const FormatSpec& spec) {
  if (value < 0 || value > kLastCodePoint)
    fail(ErrorKind::Overflow, "%c arg not in range(0x110000)");
  if (spec.sign != '\0' || spec.alternate) {
    fail(ErrorKind::Value, "Sign and '#' not allowed with integer format specifier 'c'");
  }
  NumberParts parts;
  append_utf8(parts.rest, static_cast<char32_t>(value.low_bits()));
  return lay_out_number(parts, spec);
}

}  // namespace

FormatSpec FormatSpec::parse(std::string_view text, std::string_view type_name) {
  FormatSpec spec;
  std::string_view rest = text;
  constexpr std::string_view kAlignments = "<>^=";
  if (std::size_t after = 0; !rest.empty()) {
    const char32_t first = next_code_point(rest, after);
    if (after < rest.size() && kAlignments.contains(rest[after])) {
      spec.fill = first;
      rest.remove_prefix(after);
    }
  }
  spec.align = take_one_of(rest, kAlignments);
  spec.sign = take_one_of(rest, "+- ");
  spec.no_negative_zero = take_one_of(rest, "z") != '\0';
  spec.alternate = take_one_of(rest, "#") != '\0';
  spec.zero_padded = !spec.fill && take_one_of(rest, "0") != '\0';
  spec.width = take_count(rest).value_or(0);
  spec.grouping = take_one_of(rest, ",_");
  if (take_one_of(rest, ".") != '\0') {
    spec.precision = take_count(rest);
    if (!spec.precision) fail(ErrorKind::Value, "Format specifier missing precision");
  }
  if (rest.size() > 1) {
    fail(ErrorKind::Value, "Invalid format specifier '", text, "' for object of type '", type_name,
         "'");
  }
  if (rest.empty()) return spec;
  spec.type = rest.front();
  const std::string_view groupable = spec.grouping == '_' ? "defgEFG%boxX" : "defgEFG%";
  if (spec.grouping != '\0' && !groupable.contains(spec.type)) {
    fail(ErrorKind::Value, "Cannot specify '", std::string{spec.grouping}, "' with '", rest, "'.");
  }
  return spec;
}

std::string format_text(std::string_view text, const FormatSpec& spec) {
  if (spec.type != '\0' && spec.type != 's') unknown_format_code(spec.type, "str");
  if (spec.sign != '\0' || spec.alternate || spec.no_negative_zero || spec.grouping != '\0' ||
      spec.align == '=') {
    fail(ErrorKind::Value,
         "Sign, grouping, '#', 'z' and '=' not allowed in string format specifier");
  }
  if (spec.precision) text = text.substr(0, code_point_offset(text, *spec.precision));
  return padded_field("", text, spec, spec.align);
}

std::string format_integer(const BigInt& value, const FormatSpec& spec) {
  if (spec.type == 'c') return format_character(value, spec);
  NumberParts parts{.negative = value.is_negative()};
  if (spec.type == '\0' || spec.type == 'd' || spec.type == 'n') {
    parts.whole = decimal_text(value.abs());
  } else if (std::string_view{"boxX"}.contains(spec.type)) {
    parts.whole = value.abs().to_string(spec.type == 'b' ? 2 : spec.type == 'o' ? 8 : 16);
    parts.group = 4;
    if (spec.alternate) parts.base_prefix = {'0', spec.type};
  } else {
    unknown_format_code(spec.type, "int");
  }
  parts.whole =
      padded_field("", parts.whole, {.fill = '0', .width = spec.precision.value_or(0)}, '>');
  return lay_out_number(parts, spec);
}

std::string format_float(double value, const FormatSpec& spec) {
  const std::string text = float_magnitude_text(std::fabs(value), spec);
  const bool shows_zero = std::isfinite(value) && text.find_first_of("123456789") == text.npos;
  const std::size_t whole = std::min(text.find_first_not_of("0123456789"), text.size());
  return lay_out_number({.negative = std::signbit(value) && !std::isnan(value) &&
                                     !(spec.no_negative_zero && shows_zero),
                         .whole = text.substr(0, whole),
                         .rest = text.substr(whole)},
                        spec);
}

double integer_to_float(const BigInt& value) {
  const double result = value.to_double();
  if (std::isinf(result)) fail(ErrorKind::Overflow, "int too large to convert to float");
  return result;
}

void check_decimal_digits(std::int64_t count) {
  constexpr std::int64_t kMostDigits = 4300;
  if (count > kMostDigits) {
    fail(ErrorKind::Value, "Exceeds the limit (", kMostDigits,
         " digits) for integer string conversion");
  }
}

std::string decimal_text(const BigInt& value) {
  check_decimal_digits(value.bit_length() / 4);
  std::string text = value.to_string();
  check_decimal_digits(std::ssize(text) - (value.is_negative() ? 1 : 0));
  return text;
}

}  // namespace tracelab::python
