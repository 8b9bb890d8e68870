#include "tensor/float_column.h"

#include <algorithm>
#include <cmath>

#include "base/usage.h"
#include "tensor/dtype.h"

namespace tracelab {
namespace {

constexpr std::int64_t kWorkOfDigits = 2000;

double rounded_to_width(double value, FloatWidth width) {
  if (width == FloatWidth::Half) return Half::from(value).to_float();
  return width == FloatWidth::Single ? static_cast<float>(value) : value;
}

// NumPy makes this choice in the array's own arithmetic.
bool needs_exponents(std::span<const double> values, FloatWidth width, bool suppress_small) {
  double least = HUGE_VAL;
  double most = 0;
  for (const double value : values) {
    if (!std::isfinite(value) || value == 0) continue;
    least = std::min(least, std::fabs(value));
    most = std::max(most, std::fabs(value));
  }
  if (most >= std::min(1e8, positional_limit(width))) return true;
  if (suppress_small || most == 0) return false;
  return least < rounded_to_width(1e-4, width) || rounded_to_width(most / least, width) > 1000;
}

std::string sign_text(double value) { return std::signbit(value) ? "-" : ""; }

std::string positional_text(double value, FloatWidth width, int precision) {
  const Decimal number = shortest_digits(value, width);
  if (std::ssize(number.digits) - 1 - number.exponent <= precision) {
    return sign_text(value) + number.positional();
  }
  const std::string text = print_float(value, 'f', precision, true);
  return text.substr(0, text.find_last_not_of('0') + 1);
}

void write_positional(std::span<const double> values, FloatWidth width, int precision,
                      std::span<std::string> texts) {
  std::size_t decimals = 0;
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (!std::isfinite(values[i])) continue;
    count_work(kWorkOfDigits);
    texts[i] = positional_text(values[i], width, precision);
    decimals = std::max(decimals, texts[i].size() - texts[i].find('.'));
  }
  for (std::string& text : texts) {
    if (!text.empty()) text.resize(text.find('.') + decimals, ' ');
  }
}

void write_scientific(std::span<const double> values, FloatWidth width, int precision,
                      std::span<std::string> texts) {
  std::size_t count = 1;
  int exponent_width = 2;
  for (const double value : values) {
    if (!std::isfinite(value)) continue;
    count_work(kWorkOfDigits);
    Decimal number = shortest_digits(value, width);
    if (std::ssize(number.digits) > precision + 1) number = rounded_digits(value, precision + 1);
    count = std::max(count, number.digits.size());
    if (std::abs(number.exponent) >= 100) exponent_width = 3;
  }
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (!std::isfinite(values[i])) continue;
    count_work(kWorkOfDigits);
    // A shorter number goes on with its true digits, not with zeros.
    Decimal number = shortest_digits(values[i], width);
    if (number.digits.size() != count) number = rounded_digits(values[i], static_cast<int>(count));
    number.digits.resize(count, '0');
    texts[i] = sign_text(values[i]) + number.mantissa() + number.exponent_text(exponent_width);
  }
}

}  // namespace

std::vector<std::string> float_column(std::span<const double> values, FloatWidth width,
                                      const PrintOptions& options) {
  std::vector<std::string> texts(values.size());
  const bool scientific = needs_exponents(values, width, options.suppress_small);
  (scientific ? write_scientific : write_positional)(values, width, options.precision, texts);
  std::size_t widest = 0;
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (!std::isfinite(values[i])) texts[i] = float_repr(values[i]);
    widest = std::max(widest, texts[i].size());
  }
  for (std::string& text : texts) text.insert(0, widest - text.size(), ' ');
  return texts;
}

}  // namespace tracelab
