#pragma once

// Text made from values: `%`, str.format() and the reprs of strings.

#include <string>
#include <string_view>

#include "python/types/text.h"

namespace tracelab::python {

// `pattern % values`.
std::string percent_format(Interpreter& py, const Text& pattern, const Value& values);

// `pattern.format(*positional, **named)`, where `named` is any mapping.
std::string brace_format(Interpreter& py, std::string_view pattern,
                         std::span<const Value> positional, const Value& named);

// Python's ascii(value).
std::string ascii_repr(Interpreter& py, const Value& value);

// str(), repr() or ascii(), by its first letter.
std::string converted_text(Interpreter& py, const Value& value, char conversion);

}  // namespace tracelab::python
