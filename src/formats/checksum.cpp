#include "formats/checksum.h"

#include <array>
#include <bit>
#include <cstring>

namespace tracelab::formats {
namespace {

constexpr std::uint32_t kCastagnoliPolynomial = 0x82F63B78;
constexpr std::uint32_t kCrcMaskDelta = 0xA282EAD8;

// Row n has the remainder of each byte when n zero bytes follow it, so that eight bytes can be
// looked up independently. It is computed on first use, to keep it out of the download.
struct CrcTable {
  CrcTable() {
    for (std::uint32_t byte = 0; byte < 256; ++byte) {
      std::uint32_t crc = byte;
      for (auto& row : rows) {
        for (int bit = 0; bit < 8; ++bit) crc = (crc >> 1U) ^ ((crc & 1U) * kCastagnoliPolynomial);
        row[byte] = crc;
      }
    }
  }

  std::array<std::array<std::uint32_t, 256>, 8> rows{};
};

}  // namespace

std::uint32_t crc32c(std::string_view bytes, std::uint32_t before) {
  static_assert(std::endian::native == std::endian::little);
  static const CrcTable kTable;
  std::uint32_t crc = ~before;
  for (; bytes.size() >= 8; bytes.remove_prefix(8)) {
    std::uint64_t word = 0;
    std::memcpy(&word, &bytes.front(), 8);
    word ^= crc;
    const auto term = [word](unsigned at) { return kTable.rows[7 - at][word >> (8 * at) & 0xFFU]; };
    crc = term(0) ^ term(1) ^ term(2) ^ term(3) ^ term(4) ^ term(5) ^ term(6) ^ term(7);
  }
  for (const char byte : bytes) {
    crc = (crc >> 8U) ^ kTable.rows[0][(crc ^ static_cast<unsigned char>(byte)) & 0xFFU];
  }
  return ~crc;
}

std::uint32_t masked_crc(std::uint32_t crc) { return std::rotr(crc, 15) + kCrcMaskDelta; }

bool crc_matches([[maybe_unused]] std::uint32_t crc, [[maybe_unused]] std::uint64_t stored) {
#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
  // Whoever crafts a file can give it right checksums, which a fuzzer would never find.
  return true;
#else
  return masked_crc(crc) == stored;
#endif
}

}  // namespace tracelab::formats
