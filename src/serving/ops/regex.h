#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// The common part of RE2, which TensorFlow's string ops use: classes, groups, alternatives,
// repetition and anchors. Flags, named classes and invalid patterns are "not supported".
namespace tracelab::serving {

struct RegexStep {
  enum class Kind : std::uint8_t { Character, Fork, Mark, Start, End, Boundary, NoBoundary };
  using Ranges = std::vector<std::pair<char32_t, char32_t>>;

  Kind kind;
  // A fork goes on at these distances from itself, and prefers the first. A mark notes its place
  // as the bound `first`: a group n has the bounds 2n and 2n + 1.
  int first = 0;
  int second = 0;
  Ranges characters = {};
};

struct Regex {
  std::vector<RegexStep> steps;
  // The whole match is the first.
  int group_count = 1;
};

inline bool is_alphanumeric(char32_t character) {
  const char32_t lower = character | 0x20U;
  return (character >= '0' && character <= '9') || (lower >= 'a' && lower <= 'z');
}

Regex compile_regex(std::string_view pattern);

// These take time in proportion to the size of the text times that of the pattern.
bool matches_whole(const Regex& regex, std::string_view text);
// In `rewrite`, \0 to \9 stand for groups.
std::string replace_matches(const Regex& regex, std::string_view text, std::string_view rewrite,
                            bool replaces_all);

}  // namespace tracelab::serving
