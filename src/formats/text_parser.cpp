#include <charconv>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "base/budget.h"
#include "base/number_text.h"
#include "base/text.h"
#include "formats/data_types.h"
#include "formats/parsing.h"
#include "formats/text_scanner.h"

namespace tracelab::formats {
namespace {

// What an unknown field's message is read as, to find its end.
constexpr MessageType kSkippedType{};

std::optional<std::int64_t> integer_in(std::string_view word, bool is_unsigned) {
  const bool is_negative = word.starts_with('-');
  word.remove_prefix(is_negative ? 1 : 0);
  const bool is_hex = word.starts_with("0x") || word.starts_with("0X");
  const int base = is_hex ? 16 : word.starts_with('0') ? 8 : 10;
  word.remove_prefix(is_hex ? 2 : 0);
  std::uint64_t size = 0;
  const char* end = word.data() + word.size();
  const auto read = std::from_chars(end - word.size(), end, size, base);
  const std::uint64_t limit = std::uint64_t{INT64_MAX} + (is_negative ? 1 : 0);
  if (read.ec != std::errc{} || read.ptr != end || (is_unsigned ? is_negative : size > limit)) {
    return std::nullopt;
  }
  return static_cast<std::int64_t>(is_negative ? 0 - size : size);
}

std::optional<std::int64_t> integer_value(FieldKind kind, std::string_view word) {
  if (kind == FieldKind::Bool) {
    if (word == "true" || word == "True" || word == "t" || word == "1") return 1;
    if (word == "false" || word == "False" || word == "f" || word == "0") return 0;
    return std::nullopt;
  }
  if (kind == FieldKind::DataType && word.starts_with("DT_")) return data_type_named(word);
  return integer_in(word, kind == FieldKind::Unsigned);
}

std::optional<double> real_value(std::string_view word) {
  if (const auto real = parse_float(word)) return real;
  if (!word.ends_with('f') && !word.ends_with('F')) return std::nullopt;
  return parse_float(word.substr(0, word.size() - 1));
}

class TextParser {
 public:
  TextParser(std::string_view bytes, std::string_view source) : scanner_{bytes, source} {}

  // Reads up to `closer`; the outermost message has none.
  Message parse(const MessageType& type, char closer = 0) {
    if (++depth_ > kMaxMessageDepth) scanner_.fail("its messages are nested too deeply");
    std::vector<Field> fields;
    while (closer == 0 ? !scanner_.at_end() : !scanner_.accept(closer)) {
      if (scanner_.at_end()) scanner_.expect(closer);
      read_field(type, fields);
      if (!scanner_.accept(',')) scanner_.accept(';');
    }
    --depth_;
    return {type, std::move(fields)};
  }

 private:
  void read_field(const MessageType& type, std::vector<Field>& fields) {
    const bool is_extension = scanner_.accept('[');
    const FieldType* field = type.find(scanner_.word("a field's name"));
    if (is_extension) scanner_.expect(']');
    scanner_.accept(':');
    if (!scanner_.accept('[')) return read_value(field, fields);
    if (scanner_.accept(']')) return;
    do {
      read_value(field, fields);
    } while (scanner_.accept(','));
    scanner_.expect(']');
  }

  void read_value(const FieldType* type, std::vector<Field>& fields) {
    if (type == nullptr) return skip_value();
    if (fields.size() == fields.capacity()) check_allocation(std::ssize(fields), sizeof(Field));
    Field& field = fields.emplace_back();
    field.type = type;
    if (type->kind == FieldKind::Message) {
      const char closer = open_message();
      if (closer == 0) scanner_.expect('{');
      field.message = parse(*type->message, closer);
    } else if (type->kind == FieldKind::String || type->kind == FieldKind::Bytes) {
      field.text = scanner_.string();
    } else {
      read_number(field);
    }
  }

  void read_number(Field& field) {
    const FieldKind kind = field.type->kind;
    const std::string_view word = scanner_.word("a value");
    if (kind == FieldKind::Float || kind == FieldKind::Double) {
      if (const auto real = real_value(word)) {
        field.real = *real;
        return;
      }
    } else if (const auto integer = integer_value(kind, word)) {
      field.integer = *integer;
      return;
    } else if (kind == FieldKind::Enum) {
      field.text = word;
      return;
    }
    scanner_.fail(concat("'", word, "' is not a value that '", field.type->name, "' can have"));
  }

  void skip_value() {
    if (const char closer = open_message()) {
      parse(kSkippedType, closer);
    } else if (scanner_.at_string()) {
      scanner_.string();
    } else {
      scanner_.word("a value");
    }
  }

  // Returns the bracket that will close it, or 0 if no message starts here.
  char open_message() { return scanner_.accept('{') ? '}' : scanner_.accept('<') ? '>' : '\0'; }

  TextScanner scanner_;
  int depth_ = 0;
};

}  // namespace

Message parse_text(const MessageType& type, std::string_view bytes, std::string_view source) {
  return TextParser{bytes, source}.parse(type);
}

Message parse_message(const MessageType& type, std::string_view bytes, std::string_view source) {
  return TextScanner::is_text(bytes) ? parse_text(type, bytes, source)
                                     : parse_binary(type, bytes, source);
}

}  // namespace tracelab::formats
