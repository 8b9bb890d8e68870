#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace tracelab::python {

// An integer of any size, with Python's rules: division floors, and bits are two's complement.
class BigInt {
 public:
  // Least significant first, with no zero at the end.
  using Limbs = std::vector<std::uint32_t>;

  BigInt() = default;
  BigInt(std::int64_t value);
  BigInt(bool negative, Limbs magnitude);
  static BigInt from_unsigned(std::uint64_t value);
  // Truncates a finite number.
  static BigInt from_double(double value);
  // Bare digits: no sign, prefix or underscore.
  static std::optional<BigInt> parse(std::string_view digits, int base = 10);

  [[nodiscard]] bool is_zero() const { return limbs_.empty(); }
  [[nodiscard]] bool is_negative() const { return negative_; }
  [[nodiscard]] bool is_odd() const { return !is_zero() && (limbs_[0] & 1U) != 0; }
  [[nodiscard]] const Limbs& limbs() const { return limbs_; }
  [[nodiscard]] std::int64_t bit_length() const;
  [[nodiscard]] BigInt abs() const { return {false, limbs_}; }

  [[nodiscard]] std::optional<std::int64_t> to_int64() const;
  // The value modulo 2^64.
  [[nodiscard]] std::uint64_t low_bits() const;
  // The nearest double, which may be infinite.
  [[nodiscard]] double to_double() const;
  [[nodiscard]] std::string to_string(int base = 10) const;

  BigInt operator-() const { return {!negative_, limbs_}; }
  BigInt operator~() const { return -*this - 1; }
  friend BigInt operator+(const BigInt& a, const BigInt& b);
  friend BigInt operator-(const BigInt& a, const BigInt& b) { return a + -b; }
  friend BigInt operator*(const BigInt& a, const BigInt& b);
  friend BigInt operator&(const BigInt& a, const BigInt& b);
  friend BigInt operator|(const BigInt& a, const BigInt& b) { return ~(~a & ~b); }
  friend BigInt operator^(const BigInt& a, const BigInt& b) { return (a | b) - (a & b); }
  BigInt operator<<(std::int64_t bits) const;
  BigInt operator>>(std::int64_t bits) const;
  friend bool operator==(const BigInt& a, const BigInt& b) = default;
  friend std::strong_ordering operator<=>(const BigInt& a, const BigInt& b);

  // The quotient and remainder for a divisor other than zero.
  [[nodiscard]] std::pair<BigInt, BigInt> divmod(const BigInt& divisor) const;
  // The double nearest to the exact quotient, which may be infinite.
  [[nodiscard]] double true_divide(const BigInt& divisor) const;
  // For an exponent that is not negative.
  [[nodiscard]] BigInt power(const BigInt& exponent,
                             const std::optional<BigInt>& modulus = {}) const;

 private:
  bool negative_ = false;
  Limbs limbs_;
};

}  // namespace tracelab::python
