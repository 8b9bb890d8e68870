#include "python/syntax/characters.h"

#include <algorithm>
#include <array>
#include <string>

#include "base/error.h"
#include "base/utf8.h"

namespace tracelab::python {
namespace {

struct CharacterRange {
  char32_t first;
  char32_t last;

  [[nodiscard]] bool holds(char32_t character) const {
    return first <= character && character <= last;
  }
};

// clang-format off
constexpr auto kNonLetters = std::to_array<CharacterRange>({
    {0x80, 0xA9}, {0xAB, 0xB4}, {0xB6, 0xB6}, {0xB8, 0xB9}, {0xBB, 0xBF}, {0xD7, 0xD7},
    {0xF7, 0xF7}, {0x2000, 0x208F}, {0x20A0, 0x2101}, {0x2150, 0x2BFF}, {0x3000, 0x3004},
    {0x3008, 0x3020}, {0xE000, 0xF8FF}, {0xFE10, 0xFE6F}, {0xFEFF, 0xFF0F}, {0xFF1A, 0xFF20},
    {0xFF3B, 0xFF40}, {0xFF5B, 0xFF65}, {0xFFE0, 0xFFFF}, {0x1F000, 0x1FFFF}});
// clang-format on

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
  return std::ranges::none_of(kNonLetters,
                              [&](CharacterRange range) { return range.holds(character); });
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
