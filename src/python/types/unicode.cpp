// The tables are read from their start, so ASCII is quick and rarer scripts take longer.
#include "python/types/unicode.h"

#include <array>
#include <optional>
#include <string_view>

#include "base/utf8.h"

namespace tracelab::python {
namespace {

#include "python/types/unicode_tables.inc"

constexpr std::array kClassTables{kAlphaClass,   kDecimalClass, kDigitClass,
                                  kNumericClass, kSpaceClass,   kPrintableClass,
                                  kLowerClass,   kUpperClass,   kTitleClass};
constexpr std::array kCaseTables{kLowerMap, kUpperMap, kTitleMap, kFoldMap};

// Where the stretch of members that holds the code point begins.
std::optional<char32_t> stretch_start(char32_t code_point, CharClass char_class) {
  const std::string_view table = kClassTables[static_cast<std::size_t>(char_class)];
  char32_t start = 0;
  bool inside = false;
  for (std::size_t offset = 0; offset < table.size(); inside = !inside) {
    const char32_t end = start + next_code_point(table, offset);
    if (code_point < end) break;
    start = end;
  }
  return inside ? std::optional{start} : std::nullopt;
}

bool append_mapped(std::string& text, char32_t code_point, LetterCase letter_case) {
  const std::string_view table = kCaseTables[static_cast<std::size_t>(letter_case)];
  char32_t entry = 0;
  for (std::size_t offset = 0; offset < table.size() && entry < code_point;) {
    entry += next_code_point(table, offset);
    for (char32_t count = next_code_point(table, offset); count > 0; --count) {
      const char32_t distance = next_code_point(table, offset);
      if (entry != code_point) continue;
      append_utf8(text, distance % 2 == 0 ? entry + distance / 2 : entry - distance / 2);
    }
  }
  return entry == code_point && entry != 0;
}

}  // namespace

bool is_in_class(char32_t code_point, CharClass char_class) {
  return stretch_start(code_point, char_class).has_value();
}

bool is_cased(char32_t code_point) {
  return is_in_class(code_point, CharClass::Lower) || is_in_class(code_point, CharClass::Upper) ||
         is_in_class(code_point, CharClass::Title);
}

int decimal_value(char32_t code_point) {
  const char32_t zero = stretch_start(code_point, CharClass::Decimal).value_or(code_point);
  return static_cast<int>((code_point - zero) % 10);
}

void append_in_case(std::string& text, char32_t code_point, LetterCase letter_case) {
  if (append_mapped(text, code_point, letter_case)) return;
  if (letter_case == LetterCase::Title) {
    append_in_case(text, code_point, LetterCase::Upper);
  } else if (letter_case == LetterCase::Fold) {
    append_in_case(text, code_point, LetterCase::Lower);
  } else {
    append_utf8(text, code_point);
  }
}

}  // namespace tracelab::python
