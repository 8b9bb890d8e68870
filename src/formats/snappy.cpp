#include "formats/snappy.h"

#include <cstdint>

#include "base/budget.h"

namespace tracelab::formats {
namespace {

// The best that an element can do is to copy 64 bytes for three of its own.
constexpr std::uint64_t kBestSnappyRatio = 22;
// A longer literal has its length in the bytes that follow its tag.
constexpr std::uint64_t kLongestShortLiteral = 60;

struct BackCopy {
  std::uint64_t length;
  std::uint64_t distance;
};

BackCopy read_back_copy(ByteReader& block, std::uint64_t tag) {
  if ((tag & 3U) == 1) return {4 + (tag >> 2U & 7U), (tag >> 5U << 8U) + block.fixed(1)};
  return {1 + (tag >> 2U), block.fixed((tag & 3U) == 2 ? 2 : 4)};
}

}  // namespace

std::string expand_snappy(ByteReader block) {
  const std::uint64_t size = block.varint();
  if (size > block.rest().size() * kBestSnappyRatio) block.fail("a block overstates its size");
  check_allocation(static_cast<std::int64_t>(size));
  std::string bytes;
  bytes.reserve(size);
  while (!block.at_end() && bytes.size() <= size) {
    const std::uint64_t tag = block.fixed(1);
    if ((tag & 3U) == 0) {
      std::uint64_t length = 1 + (tag >> 2U);
      if (length > kLongestShortLiteral) {
        length = 1 + block.fixed(static_cast<int>(length - kLongestShortLiteral));
      }
      bytes += block.take(length);
      continue;
    }
    const auto [length, distance] = read_back_copy(block, tag);
    if (distance == 0 || distance > bytes.size()) block.fail("a block copies from outside itself");
    // A byte at a time, since a copy may overlap what it writes.
    for (std::uint64_t done = 0; done < length; ++done) bytes += bytes[bytes.size() - distance];
  }
  if (bytes.size() != size) block.fail("a block does not have the size that it states");
  return bytes;
}

}  // namespace tracelab::formats
