#include "base/quoting.h"

namespace tracelab {

char quote_for(std::string_view text) {
  return text.contains('\'') && !text.contains('"') ? '"' : '\'';
}

void append_escape(std::string& text, char32_t code_point) {
  text += '\\';
  constexpr std::u32string_view kNamed = U"\n\r\t\\'\"";
  if (const std::size_t index = kNamed.find(code_point); index != kNamed.npos) {
    text += "nrt\\'\""[index];
    return;
  }
  const unsigned digits = code_point <= 0xFF ? 2 : code_point <= 0xFFFF ? 4 : 8;
  text += digits == 2 ? 'x' : digits == 4 ? 'u' : 'U';
  for (unsigned i = digits; i-- > 0;) text += "0123456789abcdef"[code_point >> (4 * i) & 0xFU];
}

std::string bytes_repr(std::string_view bytes) {
  const char quote = quote_for(bytes);
  std::string text{'b', quote};
  for (const char byte : bytes) {
    const auto code = static_cast<unsigned char>(byte);
    if (code < ' ' || code > '~' || byte == quote || byte == '\\') {
      append_escape(text, code);
    } else {
      text += byte;
    }
  }
  return text + quote;
}

}  // namespace tracelab
