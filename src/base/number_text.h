#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace tracelab {

// The magnitude of a finite number as d.ddd × 10^exponent, with no trailing zeros. Zero is "0".
struct Decimal {
  std::string digits;
  int exponent = 0;

  // "123.45", "0.001", "100.": always with a point, and no zero that is not needed after it.
  [[nodiscard]] std::string positional() const;
  // "1.2345", "1.": what stands before the "e".
  [[nodiscard]] std::string mantissa() const;
  // "e+02", with at least `width` digits.
  [[nodiscard]] std::string exponent_text(int width = 2) const;
};

enum class FloatWidth : unsigned char { Half, Single, Double };

// The fewest digits that read back as `value` in a float of that width.
Decimal shortest_digits(double value, FloatWidth width = FloatWidth::Double);

// `value` rounded to `count` significant digits.
Decimal rounded_digits(double value, int count);

// From this magnitude on, a float of that width prints with an exponent.
double positional_limit(FloatWidth width);

// Python's repr(): "0.1", "1.0", "1e+16", "nan". With a narrower width, NumPy's str() of a scalar.
std::string float_repr(double value, FloatWidth width = FloatWidth::Double);

// C's printf for the conversion 'e', 'f' or 'g', except that a NaN never has a sign.
std::string print_float(double value, char conversion, int precision, bool alternate = false);

// Reads all of `text` as a decimal number, "inf", "infinity" or "nan", with an optional sign.
std::optional<double> parse_float(std::string_view text);

}  // namespace tracelab
