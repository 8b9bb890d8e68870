#pragma once

#include <compare>
#include <cstdint>

namespace tracelab {

// A stretch of source text. Lines count from 1, columns from 0 in code points; line 0 is "nowhere".
struct Span {
  // Which of the program's sources, in the order in which they were submitted.
  std::uint32_t source = 0;
  std::uint32_t line = 0;
  std::uint32_t column = 0;
  std::uint32_t end_line = 0;
  std::uint32_t end_column = 0;

  [[nodiscard]] bool known() const { return line != 0; }
  friend auto operator<=>(const Span&, const Span&) = default;
};

}  // namespace tracelab
