#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace tracelab::formats {

// The tokens of the protocol buffer text format, between which it skips space and comments.
class TextScanner {
 public:
  // Takes UTF-8, or UTF-16 in either byte order, with or without a byte order mark.
  TextScanner(std::string_view bytes, std::string_view source);
  TextScanner(const TextScanner&) = delete;
  TextScanner& operator=(const TextScanner&) = delete;

  // Whether the bytes start like text in one of these encodings.
  static bool is_text(std::string_view bytes);

  bool at_end();
  // Moves past the character, if it comes next.
  bool accept(char punctuation);
  void expect(char punctuation);
  // A name or a number. `wanted` says what it is for, should something else come.
  std::string_view word(std::string_view wanted);
  bool at_string();
  // The bytes of one quoted string, or of several in a row.
  std::string string();

  // An InvalidArgument error at the current line.
  [[noreturn]] void fail(std::string_view fault) const;

 private:
  [[nodiscard]] char peek() const { return position_ < text_.size() ? text_[position_] : '\0'; }
  [[noreturn]] void fail_expecting(std::string_view wanted);
  void append_escaped(std::string& bytes);
  char32_t digits(unsigned base, int most);

  std::string decoded_;
  std::string_view text_;
  std::string_view source_;
  std::size_t position_ = 0;
};

}  // namespace tracelab::formats
