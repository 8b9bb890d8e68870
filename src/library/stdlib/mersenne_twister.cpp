#include "library/stdlib/mersenne_twister.h"

#include <algorithm>
#include <random>

namespace tracelab::library {

void MersenneTwister::seed(std::uint32_t word) {
  for (std::uint32_t i = 0; i < kWordCount; ++i) {
    words[i] = word;
    word = 1812433253U * (word ^ word >> 30U) + i + 1;
  }
  position = kWordCount;
}

void MersenneTwister::seed(std::span<const std::uint32_t> key) {
  seed(19650218U);
  std::uint32_t at = 1;
  const auto stir = [&](std::uint32_t factor, std::uint32_t addend) {
    words[at] = (words[at] ^ (words[at - 1] ^ words[at - 1] >> 30U) * factor) + addend;
    if (++at < kWordCount) return;
    words.front() = words.back();
    at = 1;
  };
  for (std::size_t i = 0; i < std::max(kWordCount, key.size()); ++i) {
    stir(1664525U, key[i % key.size()] + static_cast<std::uint32_t>(i % key.size()));
  }
  for (std::size_t i = 1; i < kWordCount; ++i) stir(1566083941U, 0U - at);
  words.front() = 0x80000000U;
}

void MersenneTwister::seed_from_entropy() {
  std::random_device entropy;
  const std::array<std::uint32_t, 4> key{entropy(), entropy(), entropy(), entropy()};
  seed(key);
}

void MersenneTwister::twist() {
  constexpr std::size_t kMiddle = 397;
  for (std::size_t i = 0; i < kWordCount; ++i) {
    const std::uint32_t joined =
        (words[i] & 0x80000000U) | (words[(i + 1) % kWordCount] & 0x7FFFFFFFU);
    words[i] = words[(i + kMiddle) % kWordCount] ^ joined >> 1U ^ (joined & 1U) * 0x9908B0DFU;
  }
  position = 0;
}

std::uint32_t MersenneTwister::next() {
  if (position >= kWordCount) twist();
  std::uint32_t word = words[position++];
  word ^= word >> 11U;
  word ^= word << 7U & 0x9D2C5680U;
  word ^= word << 15U & 0xEFC60000U;
  return word ^ word >> 18U;
}

double MersenneTwister::next_double() {
  const double high = next() >> 5U;
  const double low = next() >> 6U;
  return (high * 0x1p26 + low) * 0x1p-53;
}

}  // namespace tracelab::library
