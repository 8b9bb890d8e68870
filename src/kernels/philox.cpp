#include "kernels/philox.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstddef>
#include <limits>
#include <numbers>
#include <numeric>
#include <utility>
#include <vector>

namespace tracelab::kernels {
namespace {

std::uint32_t low_word(std::uint64_t bits) { return static_cast<std::uint32_t>(bits); }
std::uint32_t high_word(std::uint64_t bits) { return static_cast<std::uint32_t>(bits >> 32U); }
std::uint64_t from_words(std::uint32_t low, std::uint32_t high) {
  return std::uint64_t{high} << 32U | low;
}

// A generator's output, a word at a time.
class RandomWords {
 public:
  explicit RandomWords(Philox generator) : generator_{generator} {}

  std::uint32_t next() {
    if (used_ == block_.size()) {
      block_ = generator_.next();
      used_ = 0;
    }
    return block_[used_++];
  }

  // Random bits fill the mantissa of a number in [1, 2).
  template <class T>
  T uniform() {
    if constexpr (sizeof(T) == 4) {
      return std::bit_cast<float>(0x3F800000U | (next() & 0x7FFFFFU)) - 1;
    } else {
      const std::uint32_t high = 0x3FF00000U | (next() & 0xFFFFFU);
      return std::bit_cast<double>(from_words(next(), high)) - 1;
    }
  }

  // The Box-Muller transform.
  template <class T>
  std::array<T, 2> normal_pair() {
    const T radius = std::sqrt(-2 * std::log(std::max(uniform<T>(), static_cast<T>(1e-7))));
    const auto angle = static_cast<T>(2 * std::numbers::pi * uniform<T>());
    return {std::sin(angle) * radius, std::cos(angle) * radius};
  }

 private:
  Philox generator_;
  Philox::Block block_{};
  std::size_t used_ = block_.size();
};

// Fills out[begin, end) with the normal values that are nearer to zero than `limit`.
template <class T>
void fill_normal(Philox generator, T limit, Tensor& out, std::int64_t begin, std::int64_t end) {
  RandomWords words{generator};
  while (begin < end) {
    for (const T value : words.normal_pair<T>()) {
      if (begin < end && std::abs(value) < limit) out.set_number(begin++, value);
    }
  }
}

// Rejection uses an unknown number of words, so each block's worth of values starts afresh.
template <class T>
void fill_truncated_normal(Philox generator, Tensor& out) {
  constexpr std::int64_t kGroup = sizeof(Philox::Block) / sizeof(T);
  for (std::int64_t begin = 0; begin < out.size(); begin += kGroup) {
    fill_normal<T>(generator, 2, out, begin, std::min(begin + kGroup, out.size()));
    generator.skip(kGroup * kBlocksPerValue / 4);
  }
}

// Running sums of a row's weights. Logits that are not finite weigh nothing.
std::vector<double> cumulative_weights(const Tensor& logits, std::int64_t row) {
  std::vector<double> sums(logits.dim(1));
  double largest = std::numeric_limits<double>::lowest();
  for (std::int64_t i = 0; i < logits.dim(1); ++i) {
    sums[i] = logits.number_at(row * logits.dim(1) + i);
    if (std::isfinite(sums[i])) largest = std::max(largest, sums[i]);
  }
  double total = 0;
  for (double& entry : sums) {
    if (std::isfinite(entry)) total += std::exp(entry - largest);
    entry = total;
  }
  return sums;
}

}  // namespace

Philox Philox::from_stateless_seeds(std::int64_t first, std::int64_t second) {
  constexpr std::uint64_t kScramblingKey = 0x02461E293EC8F720;
  const Block mixed =
      Philox{kScramblingKey, static_cast<std::uint64_t>(first), static_cast<std::uint64_t>(second)}
          .next();
  return {from_words(mixed[0], mixed[1]), 0, from_words(mixed[2], mixed[3])};
}

Philox::Block Philox::next() {
  Block block{low_word(low_), high_word(low_), low_word(high_), high_word(high_)};
  std::uint32_t key_low = low_word(key_);
  std::uint32_t key_high = high_word(key_);
  for (int round = 0; round < 10; ++round) {
    const std::uint64_t first = std::uint64_t{0xD2511F53} * block[0];
    const std::uint64_t second = std::uint64_t{0xCD9E8D57} * block[2];
    block = {high_word(second) ^ block[1] ^ key_low, low_word(second),
             high_word(first) ^ block[3] ^ key_high, low_word(first)};
    key_low += 0x9E3779B9;
    key_high += 0xBB67AE85;
  }
  skip(1);
  return block;
}

void Philox::skip(std::uint64_t blocks) {
  low_ += blocks;
  if (low_ < blocks) ++high_;
}

void draw_uniform(Philox generator, Tensor& out) {
  RandomWords words{generator};
  if (out.dtype() == DType::Float32) {
    for (float& value : out.elements<float>()) value = words.uniform<float>();
  } else if (out.dtype() == DType::Float64) {
    for (double& value : out.elements<double>()) value = words.uniform<double>();
  } else {
    for (Half& value : out.elements<Half>()) value = Half::from((words.next() & 0x3FFU) / 1024.0);
  }
}

void draw_normal(Philox generator, Tensor& out) {
  if (out.dtype() == DType::Float64) {
    fill_normal(generator, std::numeric_limits<double>::infinity(), out, 0, out.size());
  } else {
    fill_normal(generator, std::numeric_limits<float>::infinity(), out, 0, out.size());
  }
}

void draw_truncated_normal(Philox generator, Tensor& out) {
  if (out.dtype() == DType::Float64) {
    fill_truncated_normal<double>(generator, out);
  } else {
    fill_truncated_normal<float>(generator, out);
  }
}

void draw_integers(Philox generator, std::int64_t low, std::int64_t high, Tensor& out) {
  RandomWords words{generator};
  const auto first = static_cast<std::uint64_t>(low);
  const std::uint64_t range = static_cast<std::uint64_t>(high) - first;
  const bool is_wide = size_of(out.dtype()) == 8;
  for (std::int64_t i = 0; i < out.size(); ++i) {
    const std::uint32_t word = words.next();
    const std::uint64_t bits = from_words(word, is_wide ? words.next() : 0);
    out.set_integer(i, static_cast<std::int64_t>(first + (range != 0 ? bits % range : bits)));
  }
}

void draw_classes(Philox generator, const Tensor& logits, Tensor& out) {
  RandomWords words{generator};
  for (std::int64_t row = 0; row < out.dim(0); ++row) {
    const std::vector<double> sums = cumulative_weights(logits, row);
    for (std::int64_t i = 0; i < out.dim(1); ++i) {
      const auto found = std::ranges::upper_bound(sums, words.uniform<double>() * sums.back());
      out.set_integer(row * out.dim(1) + i, found - sums.begin());
    }
  }
}

Shape draw_permutation(Philox generator, std::int64_t count) {
  Shape order;
  order.resize(count);
  std::iota(order.begin(), order.end(), 0);
  RandomWords words{generator};
  for (std::int64_t i = 0; i + 1 < count; ++i) {
    std::swap(order[i], order[i + words.next() % (count - i)]);
  }
  return order;
}

}  // namespace tracelab::kernels
