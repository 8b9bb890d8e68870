#include "formats/text_scanner.h"

#include <algorithm>
#include <bit>
#include <optional>

#include "base/error.h"
#include "base/quoting.h"
#include "base/utf8.h"

namespace tracelab::formats {
namespace {

constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF";
constexpr std::string_view kSpaceCharacters = " \t\n\r\v\f";

bool is_plain_character(char character) {
  return static_cast<unsigned char>(character) >= ' ' || kSpaceCharacters.contains(character);
}

// Without a mark, the first two characters tell: the format starts with ASCII.
std::optional<std::endian> utf16_order(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return std::endian::little;
  if (bytes.starts_with("\xFE\xFF")) return std::endian::big;
  const auto has_text_at = [&](std::size_t at) {
    return bytes.size() >= 4 && is_plain_character(bytes[at]) && bytes[1 - at] == 0 &&
           is_plain_character(bytes[at + 2]) && bytes[3 - at] == 0;
  };
  if (has_text_at(0)) return std::endian::little;
  if (has_text_at(1)) return std::endian::big;
  return std::nullopt;
}

bool is_high_surrogate(char32_t unit) { return unit >= 0xD800 && unit < 0xDC00; }
char32_t paired_surrogates(char32_t high, char32_t low) {
  return 0x10000 + ((high & 0x3FFU) << 10U) + (low & 0x3FFU);
}

std::string utf8_of_utf16(std::string_view bytes, std::endian order) {
  const std::size_t high = order == std::endian::big ? 0 : 1;
  const auto unit = [&](std::size_t at) -> char32_t {
    return (static_cast<unsigned char>(bytes[at + high]) * 256U) +
           static_cast<unsigned char>(bytes[at + 1 - high]);
  };
  std::string text;
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    char32_t code_point = unit(at);
    if (is_high_surrogate(code_point) && at + 3 < bytes.size()) {
      at += 2;
      code_point = paired_surrogates(code_point, unit(at));
    }
    append_utf8(text, code_point);
  }
  return text;
}

// Past 35 for what is neither a digit nor a letter.
unsigned digit_of(char character) {
  if (character >= '0' && character <= '9') return character - '0';
  const unsigned lower = static_cast<unsigned char>(character) | 0x20U;
  return lower >= 'a' && lower <= 'z' ? lower - 'a' + 10 : 36;
}

}  // namespace

TextScanner::TextScanner(std::string_view bytes, std::string_view source)
    : text_{bytes}, source_{source} {
  if (const auto order = utf16_order(bytes)) text_ = decoded_ = utf8_of_utf16(bytes, *order);
  if (text_.starts_with(kUtf8Mark)) text_.remove_prefix(kUtf8Mark.size());
}

// A binary message cannot go far without a control character, as a tag or as a length.
bool TextScanner::is_text(std::string_view bytes) {
  return utf16_order(bytes) || std::ranges::all_of(bytes.substr(0, 4096), is_plain_character);
}

bool TextScanner::at_end() {
  while (position_ < text_.size()) {
    if (peek() == '#') {
      position_ = std::min(text_.find('\n', position_), text_.size());
    } else if (kSpaceCharacters.contains(peek())) {
      ++position_;
    } else {
      return false;
    }
  }
  return true;
}

bool TextScanner::accept(char punctuation) {
  if (at_end() || peek() != punctuation) return false;
  ++position_;
  return true;
}

void TextScanner::expect(char punctuation) {
  if (!accept(punctuation)) fail_expecting(std::string{'\'', punctuation, '\''});
}

std::string_view TextScanner::word(std::string_view wanted) {
  if (at_end()) fail_expecting(wanted);
  const std::size_t start = position_;
  while (digit_of(peek()) < 36 || std::string_view{"_.+-/"}.contains(peek())) ++position_;
  if (position_ == start) fail_expecting(wanted);
  return text_.substr(start, position_ - start);
}

bool TextScanner::at_string() { return !at_end() && (peek() == '"' || peek() == '\''); }

std::string TextScanner::string() {
  if (!at_string()) fail_expecting("a string in quotes");
  std::string bytes;
  while (at_string()) {
    for (const char quote = text_[position_++]; peek() != quote;) {
      if (position_ == text_.size() || peek() == '\n') fail("a string has no closing quote");
      const char character = text_[position_++];
      character == '\\' ? append_escaped(bytes) : bytes.push_back(character);
    }
    ++position_;
  }
  return bytes;
}

void TextScanner::append_escaped(std::string& bytes) {
  constexpr std::string_view kLetters = "abfnrtv\\'\"?";
  constexpr std::string_view kMeanings = "\a\b\f\n\r\t\v\\'\"?";
  const char letter = peek();
  if (digit_of(letter) < 8) return bytes.push_back(static_cast<char>(digits(8, 3)));
  if (!kLetters.contains(letter) && !std::string_view{"xXuU"}.contains(letter)) {
    fail("a string has an unknown escape");
  }
  ++position_;
  if (kLetters.contains(letter)) return bytes.push_back(kMeanings[kLetters.find(letter)]);
  if (letter == 'x' || letter == 'X') return bytes.push_back(static_cast<char>(digits(16, 2)));
  char32_t code_point = digits(16, letter == 'u' ? 4 : 8);
  if (is_high_surrogate(code_point) && text_.substr(position_).starts_with("\\u")) {
    position_ += 2;
    code_point = paired_surrogates(code_point, digits(16, 4));
  }
  if (code_point > kLastCodePoint) fail("a string has an escape beyond Unicode");
  append_utf8(bytes, code_point);
}

char32_t TextScanner::digits(unsigned base, int most) {
  if (digit_of(peek()) >= base) fail("an escape has no digits");
  char32_t number = 0;
  for (; most > 0 && digit_of(peek()) < base; --most) {
    number = (number * base) + digit_of(text_[position_++]);
  }
  return number;
}

void TextScanner::fail_expecting(std::string_view wanted) {
  fail(concat("expected ", wanted, ", but found ",
              at_end() ? "the end" : bytes_repr(text_.substr(position_, 1)).substr(1)));
}

void TextScanner::fail(std::string_view fault) const {
  const auto line = std::ranges::count(text_.substr(0, position_), '\n') + 1;
  tracelab::fail(ErrorKind::InvalidArgument, source_, ", line ", line, ": ", fault, ".");
}

}  // namespace tracelab::formats
