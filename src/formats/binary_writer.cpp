#include "formats/binary_writer.h"

#include <bit>
#include <span>

#include "base/budget.h"

namespace tracelab::formats {
namespace binary_writer {
namespace {

enum Wire : std::uint8_t { kVarint = 0, kEightBytes = 1, kDelimited = 2, kFourBytes = 5 };

Wire wire_of(FieldKind kind) {
  switch (kind) {
    case FieldKind::Double: return kEightBytes;
    case FieldKind::Float:
    case FieldKind::Fixed32: return kFourBytes;
    case FieldKind::String:
    case FieldKind::Bytes:
    case FieldKind::Message: return kDelimited;
    default: return kVarint;
  }
}

void append_tag(std::string& bytes, const FieldType& type, Wire wire) {
  append_varint(bytes, static_cast<std::uint64_t>(type.number) << 3U | wire);
}

void append_delimited(std::string& bytes, std::string_view content) {
  check_allocation(std::int64_t{std::ssize(bytes)} + std::ssize(content));
  append_varint(bytes, content.size());
  bytes += content;
}

void append_value(std::string& bytes, const Field& field) {
  const auto bits = static_cast<std::uint64_t>(field.integer);
  switch (field.type->kind) {
    case FieldKind::ZigZag:
      return append_varint(bytes, field.integer < 0 ? ~(bits << 1U) : bits << 1U);
    case FieldKind::Fixed32: return append_fixed(bytes, bits, 4);
    case FieldKind::Float:
      return append_fixed(bytes, std::bit_cast<std::uint32_t>(static_cast<float>(field.real)), 4);
    case FieldKind::Double: return append_fixed(bytes, std::bit_cast<std::uint64_t>(field.real), 8);
    case FieldKind::String:
    case FieldKind::Bytes: return append_delimited(bytes, field.text);
    case FieldKind::Message: return append_delimited(bytes, to_binary(field.message));
    default: return append_varint(bytes, bits);
  }
}

void append_field(std::string& bytes, const FieldType& type, std::span<const Field> values) {
  const Wire wire = wire_of(type.kind);
  if (type.label == FieldLabel::Repeated && wire != kDelimited && !values.empty()) {
    std::string packed;
    for (const Field& value : values) append_value(packed, value);
    append_tag(bytes, type, kDelimited);
    return append_delimited(bytes, packed);
  }
  for (const Field& value : values) {
    append_tag(bytes, type, wire);
    append_value(bytes, value);
  }
}

}  // namespace
}  // namespace binary_writer

std::string to_binary(const Message& message) {
  const DepthGuard guard;
  std::string bytes;
  for (const FieldType& type : message.type().fields) {
    binary_writer::append_field(bytes, type, message.values_of(type));
  }
  return bytes;
}

void append_varint(std::string& bytes, std::uint64_t value) {
  for (; value >= 0x80; value >>= 7U) bytes += static_cast<char>(value | 0x80U);
  bytes += static_cast<char>(value);
}

void append_fixed(std::string& bytes, std::uint64_t value, int size) {
  for (; size > 0; --size, value >>= 8U) bytes += static_cast<char>(value);
}

}  // namespace tracelab::formats
