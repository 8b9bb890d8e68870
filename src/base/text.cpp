#include "base/text.h"

namespace tracelab {

void TextPiece::append_to(std::string& text) const {
  if (is_number_) {
    text += std::to_string(number_);
  } else {
    text += text_;
  }
}

std::string concat_pieces(std::initializer_list<TextPiece> pieces) {
  std::string text;
  for (const TextPiece& piece : pieces) piece.append_to(text);
  return text;
}

std::string ascii_lower(std::string_view text) {
  std::string lower{text};
  for (char& c : lower) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return lower;
}

}  // namespace tracelab
