#include "python/syntax/token_reader.h"

#include <algorithm>

#include "base/error.h"

namespace tracelab::python {

const Token& TokenReader::peek(std::size_t ahead) const {
  return tokens_[std::min(next_ + ahead, tokens_.size() - 1)];
}

const Token& TokenReader::take() {
  const Token& token = tokens_[next_];
  if (token.kind != TokenKind::End) ++next_;
  if (!token.text.empty()) last_ = token.span;
  return token;
}

bool TokenReader::accept(Lexeme lexeme) {
  if (!at(lexeme)) return false;
  take();
  return true;
}

bool TokenReader::accept(TokenKind kind) {
  if (!at(kind)) return false;
  take();
  return true;
}

void TokenReader::expect(std::string_view spelling) {
  if (accept(Lexeme::of(spelling))) return;
  std::string_view fix;
  if (at("=")) {
    fix = "To compare two values, write '=='.";
  } else if (std::string_view{")]}"}.contains(spelling)) {
    fix = "Check for a missing comma.";
  }
  reject_unexpected(concat("'", spelling, "'"), fix);
}

std::string TokenReader::expect_name() {
  if (!at(TokenKind::Name)) {
    reject_unexpected("a name", at(TokenKind::Keyword) ? "A keyword cannot be a name." : "");
  }
  return std::string{take().text};
}

Span TokenReader::since(Span start) const {
  start.end_line = last_.end_line;
  start.end_column = last_.end_column;
  return start;
}

void TokenReader::reject_unexpected(std::string_view wanted, std::string_view fix) const {
  const std::string_view text = peek().text;
  std::string found = text.empty() ? "the end of the line" : concat("'", text, "'");
  if (at(TokenKind::String) || at(TokenKind::FStringStart)) found = "a string";
  reject(here(), concat("expected ", wanted, ", but found ", found), fix);
}

void TokenReader::reject(Span where, std::string_view cause, std::string_view fix) {
  throw Error{ErrorKind::Syntax, std::string{cause}, std::string{fix}, where};
}

}  // namespace tracelab::python
