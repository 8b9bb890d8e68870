#pragma once

#include <span>
#include <string>
#include <string_view>

// The choice of quotes and escapes in unparsed source.
namespace tracelab::python::ast {

std::string spell_string(std::string_view text);
// In triple quotes, with its newlines and tabs as they are.
std::string spell_docstring(std::string_view text);

struct FStringPart {
  // Text with its braces doubled, or the source of a field with its braces.
  std::string source;
  bool is_field;
};

std::string spell_fstring(std::span<const FStringPart> parts);

}  // namespace tracelab::python::ast
