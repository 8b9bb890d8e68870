#include "python/syntax/characters.h"

#include <array>
#include <string>

#include "base/error.h"
#include "base/utf8.h"
#include "python/types/unicode.h"

namespace tracelab::python {
namespace {

struct CharacterRange {
  char32_t first;
  char32_t last;

  [[nodiscard]] bool holds(char32_t character) const {
    return first <= character && character <= last;
  }
};

// What word processors and web pages put in place of the character that was typed.
struct Lookalike {
  CharacterRange range;
  const char* name;
  const char* fix;
};

constexpr auto kLookalikes = std::to_array<Lookalike>({
    {{0xA0, 0xA0}, "non-breaking space", "Replace it with an ordinary space."},
    {{0x2000, 0x200A}, "typographic space", "Replace it with an ordinary space."},
    {{0x200B, 0x200F}, "zero-width character", "Delete it, or type the line again."},
    {{0x2010, 0x2015}, "typographic dash", "Replace it with a hyphen (-)."},
    {{0x2018, 0x2019}, "curly quote", "Replace it with a straight quote (')."},
    {{0x201C, 0x201D}, "curly quote", "Replace it with a straight quote (\")."},
    {{0x2026, 0x2026}, "ellipsis character", "Replace it with three dots."},
    {{0x2212, 0x2212}, "typographic minus", "Replace it with a hyphen (-)."},
    {{0xFF01, 0xFF5E}, "full-width character", "Replace it with the ASCII character."},
});

std::string code_point_label(char32_t character) {
  std::string digits;
  for (; character != 0 || digits.size() < 4; character /= 16) {
    digits.insert(digits.begin(), "0123456789ABCDEF"[character % 16]);
  }
  return "U+" + digits;
}

}  // namespace

bool may_be_in_name(char32_t character) {
  // In these scripts names also hold accents and vowel signs, which are not letters.
  constexpr CharacterRange kAlphabets{0x300, 0x1FFF};
  return is_in_class(character, CharClass::Alpha) || kAlphabets.holds(character);
}

void reject_character(char32_t character, Span where) {
  Lookalike found{{}, "character", ""};
  for (const Lookalike& lookalike : kLookalikes) {
    if (lookalike.range.holds(character)) found = lookalike;
  }
  std::string shown;
  append_utf8(shown, character);
  throw Error{ErrorKind::Syntax,
              concat("the ", found.name, " '", shown, "' (", code_point_label(character),
                     ") cannot stand outside a string or a comment"),
              found.fix, where};
}

}  // namespace tracelab::python
