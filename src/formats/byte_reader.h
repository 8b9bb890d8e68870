#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "base/error.h"

namespace tracelab::formats {

// An InvalidArgument error, which the C API tells from the others.
class DamagedFile : public Error {
 public:
  using Error::Error;
};

// Says what is wrong with the file `source`.
[[noreturn]] void fail_damaged(std::string_view source, std::string_view fault);

// Takes numbers and runs of bytes off the front of a part of a file, and never reads past its end.
class ByteReader {
 public:
  // `offset` is where the bytes stand in `source`, for messages.
  ByteReader(std::string_view bytes, std::string_view source, std::size_t offset = 0)
      : rest_{bytes}, source_{source}, offset_{offset} {}

  [[nodiscard]] bool at_end() const { return rest_.empty(); }
  [[nodiscard]] std::string_view rest() const { return rest_; }

  std::uint64_t varint();
  // A little-endian number of up to eight bytes.
  std::uint64_t fixed(int width);
  std::string_view take(std::uint64_t count);
  ByteReader part(std::uint64_t count);

  [[noreturn]] void fail(std::string_view fault) const;

 private:
  std::string_view rest_;
  std::string_view source_;
  std::size_t offset_;
};

}  // namespace tracelab::formats
