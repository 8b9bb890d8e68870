#pragma once

#include <array>
#include <cstdint>

#include "tensor/tensor.h"

// Random numbers, drawn from the same bits in the same order as TensorFlow's CPU kernels.
namespace tracelab::kernels {

// The counter-based generator Philox4x32-10 (Salmon et al., 2011).
class Philox {
 public:
  using Block = std::array<std::uint32_t, 4>;

  Philox(std::uint64_t key, std::uint64_t counter_low, std::uint64_t counter_high)
      : key_{key}, low_{counter_low}, high_{counter_high} {}
  // Scrambles the two seeds of a stateless op into a key and a counter.
  static Philox from_stateless_seeds(std::int64_t first, std::int64_t second);

  Block next();
  void skip(std::uint64_t blocks);

  [[nodiscard]] std::uint64_t key() const { return key_; }
  [[nodiscard]] std::uint64_t counter_low() const { return low_; }
  [[nodiscard]] std::uint64_t counter_high() const { return high_; }

 private:
  std::uint64_t key_;
  std::uint64_t low_;
  std::uint64_t high_;
};

// How many blocks an op sets aside for each value that it draws.
inline constexpr std::uint64_t kBlocksPerValue = 256;

// These fill a float tensor: within [0, 1); normally; and normally within two deviations.
void draw_uniform(Philox generator, Tensor& out);
void draw_normal(Philox generator, Tensor& out);
void draw_truncated_normal(Philox generator, Tensor& out);
// Fills a 32- or 64-bit integer tensor within [low, high), or with any bits if the two are equal.
void draw_integers(Philox generator, std::int64_t low, std::int64_t high, Tensor& out);
// Fills each row of `out` with classes, by the same row of `logits`.
void draw_classes(Philox generator, const Tensor& logits, Tensor& out);
// The numbers below `count`, shuffled.
Shape draw_permutation(Philox generator, std::int64_t count);

}  // namespace tracelab::kernels
