#include "report/json_writer.h"

#include "base/number_text.h"
#include "base/utf8.h"

namespace tracelab::report {
namespace {

void append_json_escaped(std::string& json, std::string_view text) {
  constexpr std::string_view kHexDigits = "0123456789abcdef";
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    if (c == '\n') {
      json += "\\n";
    } else if (byte < 0x20) {
      json += {'\\', 'u', '0', '0', kHexDigits[byte / 16], kHexDigits[byte % 16]};
    } else {
      if (c == '"' || c == '\\') json += '\\';
      json += c;
    }
  }
}

}  // namespace

JsonWriter& JsonWriter::member(std::string_view name, const Span& span) {
  if (span.known()) {
    write_key(name);
    write(span);
  }
  return *this;
}

void JsonWriter::write(bool value) {
  separate();
  text_ += value ? "true" : "false";
}

void JsonWriter::write(std::int64_t value) {
  separate();
  text_ += std::to_string(value);
}

void JsonWriter::write(double value) {
  separate();
  text_ += float_repr(value);
}

void JsonWriter::write(std::string_view text) {
  open('"');
  while (!text.empty()) {
    const std::size_t valid = valid_utf8_prefix(text);
    append_json_escaped(text_, text.substr(0, valid));
    if (valid == text.size()) break;
    text_ += "\uFFFD";
    text.remove_prefix(valid + 1);
  }
  text_ += '"';
}

void JsonWriter::write(const Span& span) {
  open('{');
  member("source", span.source).member("line", span.line).member("column", span.column);
  member("endLine", span.end_line).member("endColumn", span.end_column);
  text_ += '}';
}

void JsonWriter::write_key(std::string_view name) {
  write(name);
  text_ += ':';
}

void JsonWriter::open(char bracket) {
  separate();
  text_ += bracket;
}

void JsonWriter::separate() {
  if (!text_.empty() && !std::string_view{"{[:"}.contains(text_.back())) text_ += ',';
}

}  // namespace tracelab::report
