#pragma once

#include "base/span.h"

namespace tracelab::python {

// For a character beyond ASCII.
bool may_be_in_name(char32_t character);

// Throws a SyntaxError that names the character, which is often invisible or looks like another.
[[noreturn]] void reject_character(char32_t character, Span where);

}  // namespace tracelab::python
