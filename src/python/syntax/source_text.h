#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "python/syntax/parser.h"

namespace tracelab::python {

// A program's text, ready for the lexer: every line keeps its number and ends with one "\n".
struct SourceText {
  std::string text;
  // For each line, how many columns of prompt or shared indentation were cut. Empty if none were.
  std::vector<std::uint32_t> margins;
  std::uint32_t source = 0;
  Reading reading = Reading::Strict;
};

SourceText prepare_source(std::string_view text, std::uint32_t source, Reading reading);

// The first line of `span` in the text as it was submitted, shortened if it is long.
std::string excerpt(std::string_view text, Span span);

}  // namespace tracelab::python
