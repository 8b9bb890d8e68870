#include "string_layout.h"

#include <algorithm>
#include <cstdint>
#include <string>

#include "base/error.h"
#include "formats/byte_reader.h"
#include "status.h"

namespace tracelab::c_api {
namespace {

constexpr std::int64_t kOffsetSize = sizeof(std::uint64_t);

char* write_encoded(std::string_view text, char* destination) {
  std::size_t length = text.size();
  for (; length >= 0x80; length >>= 7U) *destination++ = static_cast<char>(length | 0x80U);
  *destination++ = static_cast<char>(length);
  return std::ranges::copy(text, destination).out;
}

std::string_view read_encoded(formats::ByteReader& reader) { return reader.take(reader.varint()); }

}  // namespace

Tensor encode_strings(const Tensor& strings) {
  std::int64_t size = strings.size() * kOffsetSize;
  for (const std::string& text : strings.elements<std::string>()) {
    size += static_cast<std::int64_t>(TF_StringEncodedSize(text.size()));
  }
  Tensor bytes{DType::UInt8, {size}};
  auto* offset = bytes.data<std::uint64_t>();
  char* const first = bytes.data<char>() + (strings.size() * kOffsetSize);
  char* next = first;
  for (const std::string& text : strings.elements<std::string>()) {
    *offset++ = next - first;
    next = write_encoded(text, next);
  }
  return bytes;
}

Tensor decode_strings(const Shape& shape, std::string_view bytes) {
  const std::int64_t count = element_count(shape);
  if (count > std::ssize(bytes) / kOffsetSize) {
    fail(ErrorKind::InvalidArgument, "A tensor of ", count, " strings needs ", kOffsetSize,
         " bytes for the offset of each, but has ", bytes.size(), " in all.");
  }
  formats::ByteReader encoded{bytes, "A tensor of strings"};
  formats::ByteReader offsets = encoded.part(count * kOffsetSize);
  Tensor strings{DType::String, shape};
  for (std::string& text : strings.elements<std::string>()) {
    formats::ByteReader reader = encoded;
    reader.take(offsets.fixed(kOffsetSize));
    text = read_encoded(reader);
  }
  return strings;
}

}  // namespace tracelab::c_api

size_t TF_StringEncodedSize(size_t length) {
  size_t size = length + 1;
  for (; length >= 0x80; length >>= 7U) ++size;
  return size;
}

size_t TF_StringEncode(const char* text, size_t length, char* destination, size_t room,
                       TF_Status* status) {
  size_t written = 0;
  tracelab::c_api::report_to(status, [&] {
    if (length > room || TF_StringEncodedSize(length) > room) {
      fail(tracelab::ErrorKind::InvalidArgument, "A string of ", length, " bytes needs ",
           TF_StringEncodedSize(length), " to be encoded, but there is room for ", room, ".");
    }
    written = tracelab::c_api::write_encoded({text, length}, destination) - destination;
  });
  return written;
}

size_t TF_StringDecode(const char* source, size_t available, const char** text, size_t* length,
                       TF_Status* status) {
  size_t read = 0;
  tracelab::c_api::report_to(status, [&] {
    tracelab::formats::ByteReader reader{{source, available}, "An encoded string"};
    const std::string_view decoded = tracelab::c_api::read_encoded(reader);
    *text = decoded.data();
    *length = decoded.size();
    read = available - reader.rest().size();
  });
  return read;
}
