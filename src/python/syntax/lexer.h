#pragma once

#include <vector>

#include "python/syntax/parser.h"
#include "python/syntax/source_text.h"
#include "python/syntax/token.h"

namespace tracelab::python {

struct Tokenized {
  // They point into the source's text, and the last is End.
  std::vector<Token> tokens;
  std::vector<SkippedLine> skipped;
};

Tokenized tokenize(const SourceText& source);

}  // namespace tracelab::python
