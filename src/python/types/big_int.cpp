#include "python/types/big_int.h"

#include <algorithm>
#include <bit>
#include <cfloat>
#include <cmath>
#include <limits>

#include "base/budget.h"
#include "base/usage.h"

namespace tracelab::python {
namespace {

using Limbs = BigInt::Limbs;
constexpr unsigned kLimbBits = 32;

std::uint32_t low_limb(std::uint64_t value) { return static_cast<std::uint32_t>(value); }

std::uint64_t limb_at(const Limbs& limbs, std::size_t index) {
  return index < limbs.size() ? limbs[index] : 0;
}

void trim_limbs(Limbs& limbs) {
  while (!limbs.empty() && limbs.back() == 0) limbs.pop_back();
}

// One long multiplication or division cannot be paused, so it may take only a part of the budget.
void check_limb_work(std::int64_t rows, std::int64_t columns) {
  const std::int64_t steps = current_budgets().steps;
  if (rows * columns > steps / 4) exceed_budget("steps", steps);
}

std::strong_ordering compare_limbs(const Limbs& a, const Limbs& b) {
  if (a.size() != b.size()) return a.size() <=> b.size();
  count_work(std::ssize(a));
  return std::lexicographical_compare_three_way(a.rbegin(), a.rend(), b.rbegin(), b.rend());
}

Limbs add_limbs(const Limbs& a, const Limbs& b) {
  Limbs sum(std::max(a.size(), b.size()) + 1);
  std::uint64_t carry = 0;
  for (std::size_t i = 0; i < sum.size(); ++i) {
    carry += limb_at(a, i) + limb_at(b, i);
    sum[i] = low_limb(carry);
    carry >>= kLimbBits;
  }
  return sum;
}

Limbs subtract_limbs(Limbs larger, const Limbs& smaller) {
  std::uint64_t borrow = 0;
  for (std::size_t i = 0; i < larger.size(); ++i) {
    const std::uint64_t difference = larger[i] - limb_at(smaller, i) - borrow;
    larger[i] = low_limb(difference);
    borrow = difference >> 63U;
  }
  return larger;
}

void multiply_and_add(Limbs& limbs, std::uint32_t factor, std::uint64_t carry) {
  for (std::uint32_t& limb : limbs) {
    carry += std::uint64_t{limb} * factor;
    limb = low_limb(carry);
    carry >>= kLimbBits;
  }
  if (carry != 0) limbs.push_back(low_limb(carry));
}

// Returns the remainder.
std::uint32_t divide_by_limb(Limbs& limbs, std::uint32_t divisor) {
  std::uint64_t rest = 0;
  for (std::size_t i = limbs.size(); i-- > 0;) {
    rest = rest << kLimbBits | limbs[i];
    limbs[i] = low_limb(rest / divisor);
    rest %= divisor;
  }
  trim_limbs(limbs);
  return low_limb(rest);
}

// Takes `factor` times `divisor` from the limbs of `rest` at `offset`; true if that went below
// zero.
bool subtract_multiple(Limbs& rest, std::size_t offset, const Limbs& divisor,
                       std::uint64_t factor) {
  std::uint64_t carry = 0;
  for (std::size_t i = 0; i <= divisor.size(); ++i) {
    carry += limb_at(divisor, i) * factor;
    const bool borrow = rest[offset + i] < low_limb(carry);
    rest[offset + i] -= low_limb(carry);
    carry = (carry >> kLimbBits) + (borrow ? 1 : 0);
  }
  return carry != 0;
}

// Undoes one multiple of subtract_multiple; true once the limbs are no longer below zero.
bool add_back(Limbs& rest, std::size_t offset, const Limbs& divisor) {
  std::uint64_t carry = 0;
  for (std::size_t i = 0; i <= divisor.size(); ++i) {
    carry += rest[offset + i] + limb_at(divisor, i);
    rest[offset + i] = low_limb(carry);
    carry >>= kLimbBits;
  }
  return carry != 0;
}

// Long division. With the divisor's top bit set, a guess from the top limbs is at most 2 too high.
std::pair<BigInt, BigInt> divide_magnitudes(const BigInt& dividend, const BigInt& by) {
  if (dividend < by) return {BigInt{}, dividend};
  const int shift = std::countl_zero(by.limbs().back());
  const Limbs divisor = (by << shift).limbs();
  Limbs rest = (dividend << shift).limbs();
  rest.push_back(0);
  Limbs quotient(rest.size() - divisor.size());
  check_limb_work(std::ssize(quotient), std::ssize(divisor));
  for (std::size_t i = quotient.size(); i-- > 0;) {
    count_work(std::ssize(divisor));
    const std::size_t top = i + divisor.size();
    const std::uint64_t leading = std::uint64_t{rest[top]} << kLimbBits | rest[top - 1];
    std::uint64_t guess = std::min<std::uint64_t>(leading / divisor.back(), UINT32_MAX);
    for (bool too_high = subtract_multiple(rest, i, divisor, guess); too_high; --guess) {
      too_high = !add_back(rest, i, divisor);
    }
    quotient[i] = low_limb(guess);
  }
  return {BigInt{false, std::move(quotient)}, BigInt{false, std::move(rest)} >> shift};
}

void negate_limbs(Limbs& limbs) {
  std::uint64_t carry = 1;
  for (std::uint32_t& limb : limbs) {
    carry += ~limb;
    limb = low_limb(carry);
    carry >>= kLimbBits;
  }
}

Limbs twos_complement(const BigInt& value, std::size_t size) {
  Limbs limbs = value.limbs();
  limbs.resize(size);
  if (value.is_negative()) negate_limbs(limbs);
  return limbs;
}

int value_of_digit(char digit) {
  if (digit >= '0' && digit <= '9') return digit - '0';
  if (digit >= 'a' && digit <= 'z') return digit - 'a' + 10;
  if (digit >= 'A' && digit <= 'Z') return digit - 'A' + 10;
  return std::numeric_limits<int>::max();
}

}  // namespace

BigInt::BigInt(std::int64_t value)
    : BigInt{from_unsigned(value < 0 ? 0 - static_cast<std::uint64_t>(value)
                                     : static_cast<std::uint64_t>(value))} {
  negative_ = value < 0;
}

BigInt::BigInt(bool negative, Limbs magnitude) : limbs_{std::move(magnitude)} {
  trim_limbs(limbs_);
  negative_ = negative && !limbs_.empty();
}

BigInt BigInt::from_unsigned(std::uint64_t value) {
  return {false, Limbs{low_limb(value), low_limb(value >> kLimbBits)}};
}

BigInt BigInt::from_double(double value) {
  int exponent = 0;
  const double fraction = std::frexp(std::trunc(value), &exponent);
  const BigInt mantissa{static_cast<std::int64_t>(std::ldexp(fraction, DBL_MANT_DIG))};
  exponent -= DBL_MANT_DIG;
  return exponent >= 0 ? mantissa << exponent : mantissa >> -exponent;
}

std::optional<BigInt> BigInt::parse(std::string_view digits, int base) {
  if (digits.empty()) return {};
  check_limb_work(std::ssize(digits), std::ssize(digits) / 8);
  Limbs limbs;
  for (const char digit : digits) {
    if (value_of_digit(digit) >= base) return {};
    count_work(std::ssize(limbs));
    multiply_and_add(limbs, static_cast<std::uint32_t>(base),
                     static_cast<std::uint64_t>(value_of_digit(digit)));
  }
  return BigInt{false, std::move(limbs)};
}

std::int64_t BigInt::bit_length() const {
  if (is_zero()) return 0;
  return std::ssize(limbs_) * std::int64_t{kLimbBits} - std::countl_zero(limbs_.back());
}

std::uint64_t BigInt::low_bits() const {
  const std::uint64_t magnitude = limb_at(limbs_, 1) << kLimbBits | limb_at(limbs_, 0);
  return negative_ ? 0 - magnitude : magnitude;
}

std::optional<std::int64_t> BigInt::to_int64() const {
  const auto value = static_cast<std::int64_t>(low_bits());
  if (limbs_.size() > 2 || (value < 0) != negative_) return {};
  return value;
}

double BigInt::to_double() const { return true_divide(1); }

std::string BigInt::to_string(int base) const {
  check_limb_work(std::ssize(limbs_), std::ssize(limbs_) * 4);
  const auto radix = static_cast<std::uint32_t>(base);
  std::uint32_t chunk = radix;
  while (chunk <= UINT32_MAX / radix) chunk *= radix;
  std::string text;
  for (Limbs rest = limbs_; !rest.empty();) {
    count_work(std::ssize(rest));
    std::uint32_t digits = divide_by_limb(rest, chunk);
    for (std::uint32_t left = chunk; left > 1 && (digits != 0 || !rest.empty()); left /= radix) {
      text += "0123456789abcdefghijklmnopqrstuvwxyz"[digits % radix];
      digits /= radix;
    }
  }
  if (is_zero()) text += '0';
  if (negative_) text += '-';
  return {text.rbegin(), text.rend()};
}

BigInt operator+(const BigInt& a, const BigInt& b) {
  if (a.negative_ == b.negative_) return {a.negative_, add_limbs(a.limbs_, b.limbs_)};
  if (std::is_lt(compare_limbs(a.limbs_, b.limbs_))) {
    return {b.negative_, subtract_limbs(b.limbs_, a.limbs_)};
  }
  return {a.negative_, subtract_limbs(a.limbs_, b.limbs_)};
}

BigInt operator*(const BigInt& a, const BigInt& b) {
  check_limb_work(std::ssize(a.limbs_), std::ssize(b.limbs_));
  Limbs product(a.limbs_.size() + b.limbs_.size());
  for (std::size_t i = 0; i < a.limbs_.size(); ++i) {
    count_work(std::ssize(b.limbs_));
    std::uint64_t carry = 0;
    for (std::size_t j = 0; j < b.limbs_.size(); ++j) {
      carry += std::uint64_t{a.limbs_[i]} * b.limbs_[j] + product[i + j];
      product[i + j] = low_limb(carry);
      carry >>= kLimbBits;
    }
    product[i + b.limbs_.size()] = low_limb(carry);
  }
  return {a.negative_ != b.negative_, std::move(product)};
}

BigInt operator&(const BigInt& a, const BigInt& b) {
  const std::size_t size = std::max(a.limbs_.size(), b.limbs_.size()) + 1;
  Limbs bits = twos_complement(a, size);
  const Limbs mask = twos_complement(b, size);
  for (std::size_t i = 0; i < size; ++i) bits[i] &= mask[i];
  const bool negative = a.negative_ && b.negative_;
  if (negative) negate_limbs(bits);
  return {negative, std::move(bits)};
}

BigInt BigInt::operator<<(std::int64_t bits) const {
  if (is_zero()) return {};
  check_allocation(bits / kLimbBits + std::ssize(limbs_), sizeof(std::uint32_t));
  Limbs shifted(static_cast<std::size_t>(bits / kLimbBits));
  shifted.insert(shifted.end(), limbs_.begin(), limbs_.end());
  multiply_and_add(shifted, 1U << static_cast<unsigned>(bits % kLimbBits), 0);
  return {negative_, std::move(shifted)};
}

BigInt BigInt::operator>>(std::int64_t bits) const {
  if (negative_) return ~(~*this >> bits);
  if (bits >= bit_length()) return {};
  Limbs shifted(limbs_.begin() + static_cast<std::ptrdiff_t>(bits / kLimbBits), limbs_.end());
  divide_by_limb(shifted, 1U << static_cast<unsigned>(bits % kLimbBits));
  return {false, std::move(shifted)};
}

std::strong_ordering operator<=>(const BigInt& a, const BigInt& b) {
  if (a.negative_ != b.negative_) return b.negative_ <=> a.negative_;
  return a.negative_ ? compare_limbs(b.limbs_, a.limbs_) : compare_limbs(a.limbs_, b.limbs_);
}

std::pair<BigInt, BigInt> BigInt::divmod(const BigInt& divisor) const {
  auto [quotient, rest] = divide_magnitudes(abs(), divisor.abs());
  if (negative_) rest = -rest;
  if (negative_ == divisor.negative_) return {quotient, rest};
  if (rest.is_zero()) return {-quotient, rest};
  return {~quotient, rest + divisor};
}

double BigInt::true_divide(const BigInt& divisor) const {
  const double sign = negative_ == divisor.negative_ ? 1 : -1;
  const std::int64_t excess = bit_length() - divisor.bit_length();
  if (excess > DBL_MAX_EXP) return sign * HUGE_VAL;
  // Scales the quotient to two or three bits more than the double keeps, and rounds those by hand.
  const std::int64_t scale = std::max<std::int64_t>(excess, DBL_MIN_EXP) - DBL_MANT_DIG - 2;
  const auto [quotient, rest] = scale < 0 ? divide_magnitudes(abs() << -scale, divisor.abs())
                                          : divide_magnitudes(abs(), divisor.abs() << scale);
  const unsigned extra = quotient.bit_length() > DBL_MANT_DIG + 2 ? 3 : 2;
  const std::uint64_t half = 1U << (extra - 1);
  const std::uint64_t bits = quotient.low_bits() | (rest.is_zero() ? 0U : 1U);
  const std::uint64_t rounded = (bits + half - 1 + (bits >> extra & 1U)) >> extra;
  return sign * std::ldexp(static_cast<double>(rounded), static_cast<int>(scale + extra));
}

BigInt BigInt::power(const BigInt& exponent, const std::optional<BigInt>& modulus) const {
  if (!modulus && bit_length() > 1) {
    const std::int64_t count = exponent.to_int64().value_or(INT64_MAX);
    check_allocation(count / 8, bit_length() - 1);
  }
  const auto reduce = [&](const BigInt& value) {
    return modulus ? value.divmod(*modulus).second : value;
  };
  BigInt result = reduce(1);
  for (std::int64_t bit = exponent.bit_length(); bit-- > 0;) {
    result = reduce(result * result);
    const std::uint32_t limb = exponent.limbs_[static_cast<std::size_t>(bit / kLimbBits)];
    if ((limb >> (bit % kLimbBits) & 1U) != 0) result = reduce(result * *this);
  }
  return result;
}

}  // namespace tracelab::python
