#include "python/syntax/parser.h"

#include <utility>

#include "base/error.h"
#include "python/syntax/grammar.h"
#include "python/syntax/lexer.h"
#include "python/syntax/source_text.h"

namespace tracelab::python {

ParsedModule parse_module(std::string_view text, std::uint32_t source, Reading reading) {
  const SourceText prepared = prepare_source(text, source, reading);
  Tokenized tokenized = tokenize(prepared);
  ast::Grammar grammar{tokenized.tokens};
  try {
    return {grammar.module(), std::move(tokenized.skipped)};
  } catch (Problem& problem) {
    if (!problem.span.known()) problem.span = grammar.here();
    throw;
  }
}

}  // namespace tracelab::python
