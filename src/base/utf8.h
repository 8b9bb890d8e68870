#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace tracelab {

inline constexpr char32_t kLastCodePoint = 0x10FFFF;

inline bool is_utf8_continuation(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

void append_utf8(std::string& text, char32_t code_point);

// How many bytes at the start of `bytes` are well-formed UTF-8.
std::size_t valid_utf8_prefix(std::string_view bytes);

// The functions below take well-formed text.

// Reads the code point at the byte `offset`, and moves `offset` past it.
char32_t next_code_point(std::string_view text, std::size_t& offset);
std::int64_t count_code_points(std::string_view text);
// The byte at which the code point `index` starts, or the text's size if there is none.
std::size_t code_point_offset(std::string_view text, std::int64_t index);
std::u32string code_points(std::string_view text);

}  // namespace tracelab
