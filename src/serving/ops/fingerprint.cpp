#include "serving/ops/fingerprint.h"

#include <bit>
#include <utility>

#include "formats/byte_reader.h"

namespace tracelab::serving {
namespace {

// The hash is defined by its arithmetic, which differs with the length of the text.
class Fingerprinter {
 public:
  using Word = std::uint64_t;

  explicit Fingerprinter(std::string_view bytes)
      : bytes_{bytes}, size_{bytes.size()}, factor_{kPrimes[2] + (2 * size_)} {}

  [[nodiscard]] Word hash() const {
    if (size_ == 0) return kPrimes[2];
    if (size_ < 4) return of_under_4();
    if (size_ < 8) return mixed(size_ + (at(0, 4) << 3U), at(size_ - 4, 4), factor_);
    if (size_ <= 16) return of_up_to_16();
    if (size_ <= 32)
      return round_of(at(0) * kPrimes[1], at(8), last(8) * factor_, last(16) * kPrimes[2],
                      kPrimes[2])
          .second;
    return size_ <= 64 ? of_up_to_64() : of_long_text();
  }

 private:
  using Pair = std::pair<Word, Word>;
  static constexpr Word kPrimes[]{0xC3A5C85C97CB3127, 0xB492B66FBE98F273, 0x9AE16A3B2F90404F};

  [[nodiscard]] Word at(Word offset, int width = 8) const {
    return formats::ByteReader{bytes_.substr(offset), {}}.fixed(width);
  }
  [[nodiscard]] Word last(Word distance) const { return at(size_ - distance); }

  static Word folded(Word word) { return word ^ (word >> 47U); }
  static Word mixed(Word a, Word b, Word factor) {
    return folded((b ^ folded((a ^ b) * factor)) * factor) * factor;
  }

  [[nodiscard]] Word of_under_4() const {
    const Word front = at(0, 1) + (at(size_ / 2, 1) << 8U);
    const Word back = size_ + (at(size_ - 1, 1) << 2U);
    return folded((front * kPrimes[2]) ^ (back * kPrimes[0])) * kPrimes[2];
  }

  [[nodiscard]] Word of_up_to_16() const {
    const Word front = at(0) + kPrimes[2];
    return mixed((std::rotr(last(8), 37) * factor_) + front,
                 (std::rotr(front, 25) + last(8)) * factor_, factor_);
  }

  // Of four words: a sum, and a hash.
  [[nodiscard]] Pair round_of(Word a, Word b, Word c, Word d, Word salt) const {
    const Word sum = std::rotr(a + b, 43) + std::rotr(c, 30) + d;
    return {sum, mixed(sum, a + std::rotr(b + salt, 18) + c, factor_)};
  }

  [[nodiscard]] Word of_up_to_64() const {
    const Word front = at(0) * kPrimes[2];
    const auto [sum, hash] =
        round_of(front, at(8), last(8) * factor_, last(16) * kPrimes[2], kPrimes[2]);
    return round_of(at(16) * factor_, at(24), (sum + last(32)) * factor_,
                    (hash + last(24)) * factor_, front)
        .second;
  }

  // Of 32 bytes and two seeds.
  [[nodiscard]] Pair half_block(Word offset, Word a, Word b) const {
    const Word first = a + at(offset);
    const Word sum = first + at(offset + 8) + at(offset + 16);
    return {sum + at(offset + 24),
            std::rotr(b + first + at(offset + 24), 21) + std::rotr(sum, 44) + first};
  }

  // Blocks of 64 bytes, of which the last ends with the text and may overlap the one before it.
  [[nodiscard]] Word of_long_text() const {
    constexpr Word kSeed = 81;
    Word x = (kSeed * kPrimes[2]) + at(0);
    Word y = (kSeed * kPrimes[1]) + 113;
    Word z = folded((y * kPrimes[2]) + 113) * kPrimes[2];
    Pair v;
    Pair w;
    const auto absorb = [&](Word offset, Word factor, Word weight) {
      x = (std::rotr(x + y + v.first + at(offset + 8), 37) * factor) ^ (w.second * weight);
      y = (std::rotr(y + v.second + at(offset + 48), 42) * factor) + (v.first * weight) +
          at(offset + 40);
      z = std::rotr(z + w.first, 33) * factor;
      v = half_block(offset, v.second * factor, x + w.first);
      w = half_block(offset + 32, z + w.second, y + at(offset + 16));
      std::swap(z, x);
    };
    for (Word offset = 0; offset + 64 < size_; offset += 64) absorb(offset, kPrimes[1], 1);
    const Word factor = kPrimes[1] + ((z & 0xFFU) << 1U);
    w.first += (size_ - 1) % 64;
    v.first += w.first;
    w.first += v.first;
    absorb(size_ - 64, factor, 9);
    return mixed(mixed(v.first, w.first, factor) + (folded(y) * kPrimes[0]) + z,
                 mixed(v.second, w.second, factor) + x, factor);
  }

  std::string_view bytes_;
  Word size_;
  Word factor_;
};

}  // namespace

std::uint64_t fingerprint(std::string_view bytes) { return Fingerprinter{bytes}.hash(); }

}  // namespace tracelab::serving
