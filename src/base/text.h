#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

namespace tracelab {

// One argument of concat(): borrowed text, or an integer.
class TextPiece {
 public:
  TextPiece(const char* text) : text_{text} {}
  TextPiece(std::string_view text) : text_{text} {}
  TextPiece(const std::string& text) : text_{text} {}
  template <std::integral T>
    requires(!std::same_as<T, char> && !std::same_as<T, bool>)
  TextPiece(T number) : number_{static_cast<std::int64_t>(number)}, is_number_{true} {}

  void append_to(std::string& text) const;

 private:
  std::string_view text_;
  std::int64_t number_ = 0;
  bool is_number_ = false;
};

std::string concat_pieces(std::initializer_list<TextPiece> pieces);

// Stands in for std::format and streams, each of which would add over 100 KB to the download.
template <class... Pieces>
std::string concat(const Pieces&... pieces) {
  return concat_pieces({TextPiece{pieces}...});
}

// The items of a range, each through `to_text`, with `separator` between them.
template <class Range, class ToText>
std::string join(const Range& items, std::string_view separator, ToText to_text) {
  std::string text;
  bool first = true;
  for (const auto& item : items) {
    if (!first) text += separator;
    first = false;
    TextPiece{to_text(item)}.append_to(text);
  }
  return text;
}

template <class Range>
std::string join(const Range& items, std::string_view separator) {
  return join(items, separator, [](const auto& item) -> const auto& { return item; });
}

std::string ascii_lower(std::string_view text);

}  // namespace tracelab
