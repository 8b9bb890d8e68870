#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace tracelab::library {

// MT19937, the generator behind Python's `random` and NumPy's RandomState.
class MersenneTwister {
 public:
  static constexpr std::size_t kWordCount = 624;

  // As NumPy seeds from an integer.
  void seed(std::uint32_t word);
  // As Python seeds, and NumPy from an array. The key must not be empty.
  void seed(std::span<const std::uint32_t> key);
  void seed_from_entropy();

  std::uint32_t next();
  // In [0, 1), from two words.
  double next_double();

  std::array<std::uint32_t, kWordCount> words{};
  std::size_t position = kWordCount;

 private:
  void twist();
};

}  // namespace tracelab::library
