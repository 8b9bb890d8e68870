#include "python/syntax/parser.h"

#include <algorithm>
#include <utility>

#include "base/error.h"
#include "python/syntax/grammar.h"
#include "python/syntax/lexer.h"
#include "python/syntax/source_text.h"

namespace tracelab::python {
namespace {

ParsedModule parse_source(const SourceText& source, ast::NodePtr (ast::Grammar::*rule)()) {
  Tokenized tokenized = tokenize(source);
  ast::Grammar grammar{tokenized.tokens};
  try {
    return {(grammar.*rule)(), std::move(tokenized.skipped)};
  } catch (Problem& problem) {
    if (!problem.span.known()) problem.span = grammar.here();
    throw;
  }
}

}  // namespace

ParsedModule parse_module(std::string_view text, std::uint32_t source, Reading reading) {
  return parse_source(prepare_source(text, source, reading), &ast::Grammar::module);
}

ast::NodePtr parse_expression(std::string_view text, std::uint32_t source) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
  const SourceText prepared = prepare_source(text, source, Reading::Strict);
  return parse_source(prepared, &ast::Grammar::lone_expression).module;
}

}  // namespace tracelab::python
