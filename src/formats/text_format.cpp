#include <algorithm>
#include <string>
#include <vector>

#include "base/number_text.h"
#include "formats/data_types.h"
#include "formats/message.h"

namespace tracelab::formats {
namespace {

void append_quoted(std::string& text, std::string_view value, bool is_utf8) {
  constexpr std::string_view kEscaped = "\n\r\t\"'\\";
  constexpr std::string_view kLetters = "nrt\"'\\";
  text += '"';
  for (const char character : value) {
    const auto byte = static_cast<unsigned char>(character);
    if (const std::size_t at = kEscaped.find(character); at != std::string_view::npos) {
      text += {'\\', kLetters[at]};
    } else if ((byte >= ' ' && byte <= '~') || (is_utf8 && byte >= 0x80)) {
      text += character;
    } else {
      text += '\\';
      for (const int shift : {6, 3, 0}) text += static_cast<char>('0' + (byte >> shift & 7));
    }
  }
  text += '"';
}

// The digits that the type always keeps, if they read back as the value, or else all that it needs.
std::string real_text(double value, bool is_single) {
  std::string brief = print_float(value, 'g', is_single ? 6 : 15);
  const double read = parse_float(brief).value_or(value);
  if (is_single ? static_cast<float>(read) == static_cast<float>(value) : read == value)
    return brief;
  return print_float(value, 'g', is_single ? 9 : 17);
}

void append_scalar(std::string& text, const Field& field) {
  switch (const FieldKind kind = field.type->kind) {
    case FieldKind::Enum:
      text += field.text.empty() ? std::to_string(field.integer) : field.text;
      break;
    case FieldKind::ZigZag:
    case FieldKind::Fixed32:
    case FieldKind::Int: text += std::to_string(field.integer); break;
    case FieldKind::Unsigned:
      text += std::to_string(static_cast<std::uint64_t>(field.integer));
      break;
    case FieldKind::Bool: text += field.integer != 0 ? "true" : "false"; break;
    case FieldKind::DataType: text += data_type_name(field.integer); break;
    case FieldKind::Float:
    case FieldKind::Double: text += real_text(field.real, kind == FieldKind::Float); break;
    default: append_quoted(text, field.text, kind == FieldKind::String);
  }
}

// Python's protobuf lists numbers upwards and text downwards, yet a prefix before what extends it.
bool is_listed_before(const Field* a, const Field* b) {
  if (!a->message.has("key") || !b->message.has("key")) return b->message.has("key");
  const Field& first = a->message.fields().front();
  const Field& second = b->message.fields().front();
  if (first.type->kind != FieldKind::String) return first.integer < second.integer;
  const std::size_t common = std::min(first.text.size(), second.text.size());
  const int order = first.text.compare(0, common, second.text, 0, common);
  return order != 0 ? order > 0 : first.text.size() < second.text.size();
}

// A message nests only as deeply as its types do.
void append_message(std::string& text, const Message& message, std::size_t indent) {
  for (const FieldType& type : message.type().fields) {
    std::vector<const Field*> values;
    for (const Field& field : message.values_of(type)) {
      const bool is_map = type.label == FieldLabel::Map;
      values.insert(
          is_map ? std::ranges::upper_bound(values, &field, is_listed_before) : values.end(),
          &field);
    }
    for (const Field* field : values) {
      text.append(indent, ' ').append(type.name);
      if (type.kind == FieldKind::Message) {
        text += " {\n";
        append_message(text, field->message, indent + 2);
        text.append(indent, ' ') += '}';
      } else {
        text += ": ";
        append_scalar(text, *field);
      }
      text += '\n';
    }
  }
}

}  // namespace

std::string to_text(const Message& message) {
  std::string text;
  append_message(text, message, 0);
  return text;
}

}  // namespace tracelab::formats
