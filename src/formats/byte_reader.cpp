#include "formats/byte_reader.h"

#include <string>

namespace tracelab::formats {

void fail_damaged(std::string_view source, std::string_view fault) {
  throw DamagedFile{ErrorKind::InvalidArgument,
                    concat(source, " is damaged or cut short: ", fault, "."),
                    "Copy or save it again."};
}

std::uint64_t ByteReader::varint() {
  std::uint64_t number = 0;
  for (unsigned shift = 0; shift < 64; shift += 7) {
    const auto byte = static_cast<unsigned char>(take(1)[0]);
    number |= std::uint64_t{byte & 0x7FU} << shift;
    if (byte < 0x80) return number;
  }
  fail("a number has more than 64 bits");
}

std::uint64_t ByteReader::fixed(int width) {
  std::uint64_t number = 0;
  unsigned shift = 0;
  for (const char byte : take(width)) {
    number |= std::uint64_t{static_cast<unsigned char>(byte)} << shift;
    shift += 8;
  }
  return number;
}

std::string_view ByteReader::take(std::uint64_t count) {
  if (count > rest_.size()) {
    fail(concat("a value needs ", std::to_string(count), count == 1 ? " byte" : " bytes",
                " but has ", rest_.size()));
  }
  const std::string_view taken = rest_.substr(0, count);
  rest_.remove_prefix(taken.size());
  offset_ += taken.size();
  return taken;
}

ByteReader ByteReader::part(std::uint64_t count) {
  const std::size_t start = offset_;
  return {take(count), source_, start};
}

void ByteReader::fail(std::string_view fault) const {
  fail_damaged(source_, concat(fault, ", at byte ", offset_));
}

}  // namespace tracelab::formats
