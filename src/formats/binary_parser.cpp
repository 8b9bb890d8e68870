#include <bit>
#include <cstdint>
#include <map>
#include <span>
#include <utility>
#include <vector>

#include "base/budget.h"
#include "formats/byte_reader.h"
#include "formats/parsing.h"

namespace tracelab::formats {
namespace {

// How a value is laid out, which the low bits of its tag tell.
enum class Layout : std::uint8_t { Varint = 0, EightBytes = 1, Sized = 2, FourBytes = 5 };

Layout layout_of(FieldKind kind) {
  switch (kind) {
    case FieldKind::Float:
    case FieldKind::Fixed32: return Layout::FourBytes;
    case FieldKind::Double: return Layout::EightBytes;
    case FieldKind::String:
    case FieldKind::Bytes:
    case FieldKind::Message: return Layout::Sized;
    default: return Layout::Varint;
  }
}

std::uint64_t read_bits(ByteReader& reader, Layout layout) {
  switch (layout) {
    case Layout::Varint: return reader.varint();
    case Layout::EightBytes: return reader.fixed(8);
    case Layout::FourBytes: return reader.fixed(4);
    default: reader.fail("a field has no known wire type");
  }
}

class BinaryParser {
 public:
  explicit BinaryParser(int depth) : depth_{depth} {}

  // A message may come in several pieces, which add up.
  Message parse(const MessageType& type, std::span<const ByteReader> pieces) && {
    for (ByteReader reader : pieces) {
      if (depth_ > kMaxMessageDepth) reader.fail("its messages are nested too deeply");
      while (!reader.at_end()) read_field(type, reader);
    }
    for (const auto& [field, parts] : single_messages_) add_nested(*field, parts);
    return {type, std::move(fields_)};
  }

 private:
  void read_field(const MessageType& type, ByteReader& reader) {
    const std::uint64_t tag = reader.varint();
    if (tag < 8 || tag > UINT32_MAX) reader.fail("a field has no valid number");
    const auto layout = static_cast<Layout>(tag & 7U);
    const FieldType* field = type.find(static_cast<int>(tag >> 3U));
    if (layout == Layout::Sized) {
      const ByteReader contents = reader.part(reader.varint());
      if (field != nullptr) add_sized(*field, contents);
    } else {
      const std::uint64_t bits = read_bits(reader, layout);
      if (field != nullptr && layout == layout_of(field->kind)) add_number(*field, bits);
    }
  }

  void add_sized(const FieldType& field, ByteReader contents) {
    const bool is_repeated = field.label == FieldLabel::Repeated || field.label == FieldLabel::Map;
    const Layout layout = layout_of(field.kind);
    if (field.kind == FieldKind::Message) {
      is_repeated ? add_nested(field, {&contents, 1})
                  : single_messages_[&field].push_back(contents);
    } else if (layout == Layout::Sized) {
      add(field).text = contents.rest();
    } else if (is_repeated) {
      while (!contents.at_end()) add_number(field, read_bits(contents, layout));
    }
  }

  void add_nested(const FieldType& field, std::span<const ByteReader> pieces) {
    add(field).message = BinaryParser{depth_ + 1}.parse(*field.message, pieces);
  }

  void add_number(const FieldType& type, std::uint64_t bits) {
    Field& field = add(type);
    if (type.kind == FieldKind::Float) {
      field.real = std::bit_cast<float>(static_cast<std::uint32_t>(bits));
    } else if (type.kind == FieldKind::Double) {
      field.real = std::bit_cast<double>(bits);
    } else if (type.kind == FieldKind::ZigZag) {
      field.integer = static_cast<std::int64_t>((bits >> 1U) ^ (0 - (bits & 1U)));
    } else {
      field.integer = static_cast<std::int64_t>(bits);
    }
  }

  Field& add(const FieldType& type) {
    if (fields_.size() == fields_.capacity()) check_allocation(std::ssize(fields_), sizeof(Field));
    Field& field = fields_.emplace_back();
    field.type = &type;
    return field;
  }

  int depth_;
  std::vector<Field> fields_;
  std::map<const FieldType*, std::vector<ByteReader>> single_messages_;
};

}  // namespace

Message parse_binary(const MessageType& type, std::string_view bytes, std::string_view source) {
  const ByteReader reader{bytes, source};
  return BinaryParser{0}.parse(type, {&reader, 1});
}

}  // namespace tracelab::formats
