#pragma once

#include <cstdint>
#include <string>

namespace tracelab::python {

enum class CharClass : std::uint8_t {
  Alpha,
  Decimal,
  Digit,
  Numeric,
  Space,
  Printable,
  Lower,
  Upper,
  Title,
};

enum class LetterCase : std::uint8_t { Lower, Upper, Title, Fold };

bool is_in_class(char32_t code_point, CharClass char_class);
bool is_cased(char32_t code_point);

// The value of a character of the class Decimal, in any script.
int decimal_value(char32_t code_point);

// Appends the character in that case, which may be several characters: "ß" becomes "SS".
void append_in_case(std::string& text, char32_t code_point, LetterCase letter_case);

}  // namespace tracelab::python
