#pragma once

#include <string>
#include <string_view>

namespace tracelab {

// The quote that Python's repr() puts around this text.
char quote_for(std::string_view text);

// Appends Python's shortest escape for the character: \n, \x7f, \u20ac, \U0001f600.
void append_escape(std::string& text, char32_t code_point);

// Python's repr() of bytes: b'caf\xc3\xa9'.
std::string bytes_repr(std::string_view bytes);

}  // namespace tracelab
