#pragma once

#include <string>
#include <string_view>

#include "python/syntax/ast.h"
#include "python/syntax/token.h"

// From the spelling of numbers and strings to their values.
namespace tracelab::python {

// 0 to 15 for a hexadecimal digit, and 16 for anything else.
int digit_value(char digit);
// 16, 8 or 2 if the text starts with "0x", "0o" or "0b", else 10.
int integer_base(std::string_view text);

ast::NodePtr number_constant(const Token& token);

struct StringPrefix {
  bool is_raw = false;
  bool is_bytes = false;
  bool is_formatted = false;
};

bool is_string_prefix(std::string_view word);
// `literal` starts at a string's prefix, or at its quote if it has none.
StringPrefix read_prefix(std::string_view literal);

// The value of a String token.
std::string string_value(const Token& token);
// The value of an FStringText token, in an f-string with that prefix.
std::string fstring_text_value(const Token& token, StringPrefix prefix);

}  // namespace tracelab::python
