#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "python/syntax/ast.h"

namespace tracelab::python {

// A notebook command, such as `%timeit f()` or `!pip install x`, which was read as `pass`.
struct SkippedLine {
  Span span;
  std::string text;
};

struct ParsedModule {
  ast::NodePtr module;
  std::vector<SkippedLine> skipped;
};

enum class Reading : std::uint8_t {
  // Also takes text as pasted from a notebook or a console: indented as a whole, or with `>>>`
  // prompts or notebook commands.
  Lenient,
  // Takes only what Python does.
  Strict,
};

// Throws an Error of kind Syntax, Indentation or Tab. `source` goes into every span. Rules that
// need scopes (`return` outside a function, `break` outside a loop, `nonlocal`) are the compiler's,
// as is the mangling of private names.
ParsedModule parse_module(std::string_view text, std::uint32_t source = 0,
                          Reading reading = Reading::Lenient);

}  // namespace tracelab::python
