#include "base/utf8.h"

#include <algorithm>
#include <array>

namespace tracelab {
namespace {

std::size_t utf8_size_from_lead(char byte) {
  const auto lead = static_cast<unsigned char>(byte);
  if (lead < 0x80) return 1;
  if (lead < 0xE0) return 2;
  return lead < 0xF0 ? 3 : 4;
}

std::size_t utf8_size(char32_t code_point) {
  if (code_point < 0x80) return 1;
  if (code_point < 0x800) return 2;
  return code_point < 0x10000 ? 3 : 4;
}

constexpr std::array<unsigned, 5> kUtf8LeadMarks{0, 0, 0xC0, 0xE0, 0xF0};

}  // namespace

void append_utf8(std::string& text, char32_t code_point) {
  const std::size_t size = utf8_size(code_point);
  text += static_cast<char>(kUtf8LeadMarks[size] | code_point >> (6 * (size - 1)));
  for (std::size_t left = size - 1; left-- > 0;) {
    text += static_cast<char>(0x80U | (code_point >> (6 * left) & 0x3FU));
  }
}

std::size_t valid_utf8_prefix(std::string_view bytes) {
  std::size_t offset = 0;
  while (offset < bytes.size()) {
    const std::size_t size = utf8_size_from_lead(bytes[offset]);
    if (is_utf8_continuation(bytes[offset]) || size > bytes.size() - offset) break;
    if (!std::ranges::all_of(bytes.substr(offset + 1, size - 1), is_utf8_continuation)) break;
    std::size_t end = offset;
    const char32_t code_point = next_code_point(bytes, end);
    const bool surrogate = code_point >= 0xD800 && code_point <= 0xDFFF;
    if (surrogate || code_point > kLastCodePoint || utf8_size(code_point) != size) break;
    offset = end;
  }
  return offset;
}

char32_t next_code_point(std::string_view text, std::size_t& offset) {
  const std::size_t size = utf8_size_from_lead(text[offset]);
  char32_t code_point = static_cast<unsigned char>(text[offset++]) & ~kUtf8LeadMarks[size];
  for (std::size_t i = 1; i < size && offset < text.size(); ++i) {
    code_point = code_point << 6U | (static_cast<unsigned char>(text[offset++]) & 0x3FU);
  }
  return code_point;
}

std::int64_t count_code_points(std::string_view text) {
  return std::ssize(text) - std::ranges::count_if(text, is_utf8_continuation);
}

std::size_t code_point_offset(std::string_view text, std::int64_t index) {
  std::size_t offset = 0;
  for (; index > 0 && offset < text.size(); --index) offset += utf8_size_from_lead(text[offset]);
  return std::min(offset, text.size());
}

std::u32string code_points(std::string_view text) {
  std::u32string result;
  for (std::size_t offset = 0; offset < text.size();) result += next_code_point(text, offset);
  return result;
}

}  // namespace tracelab
