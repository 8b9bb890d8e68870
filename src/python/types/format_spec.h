#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "python/types/big_int.h"

namespace tracelab::python {

// [[fill]align][sign][z][#][0][width][grouping][.precision][type]. A part left out is '\0'.
struct FormatSpec {
  std::optional<char32_t> fill;
  char align = '\0';
  char sign = '\0';
  bool no_negative_zero = false;
  bool alternate = false;
  bool zero_padded = false;
  std::int64_t width = 0;
  char grouping = '\0';
  std::optional<int> precision;
  char type = '\0';

  // `type_name` is that of the value to format, for the ValueError.
  static FormatSpec parse(std::string_view text, std::string_view type_name);
};

std::string format_text(std::string_view text, const FormatSpec& spec);
// A precision is the least number of digits, as in "%.3d".
std::string format_integer(const BigInt& value, const FormatSpec& spec);
std::string format_float(double value, const FormatSpec& spec);

// Python's float(value), with its OverflowError.
double integer_to_float(const BigInt& value);
// Python's str(value), with its ValueError for more than 4300 digits.
std::string decimal_text(const BigInt& value);
void check_decimal_digits(std::int64_t count);

}  // namespace tracelab::python
