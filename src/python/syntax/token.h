#pragma once

#include <cstdint>
#include <string_view>

#include "base/span.h"

namespace tracelab::python {

// A keyword or an operator, packed into an integer: none is longer than eight characters.
class Lexeme {
 public:
  Lexeme() = default;
  consteval Lexeme(const char* text) : Lexeme{of(text)} {}

  // Longer text gives the empty lexeme.
  static constexpr Lexeme of(std::string_view text) {
    Lexeme lexeme;
    if (text.size() > sizeof(lexeme.code_)) return lexeme;
    for (const char c : text) lexeme.code_ = lexeme.code_ << 8U | static_cast<unsigned char>(c);
    return lexeme;
  }

  friend bool operator==(Lexeme, Lexeme) = default;

 private:
  std::uint64_t code_ = 0;
};

enum class TokenKind : std::uint8_t {
  Name,
  Keyword,
  Operator,
  Number,
  // With its prefix and quotes.
  String,
  // An f-string is its prefix and opening quotes, then text and the tokens of its fields.
  FStringStart,
  FStringText,
  FStringEnd,
  Newline,
  Indent,
  Dedent,
  End,
};

struct Token {
  TokenKind kind;
  // Set for names too, which may be soft keywords.
  Lexeme lexeme;
  std::string_view text;
  Span span;
};

}  // namespace tracelab::python
