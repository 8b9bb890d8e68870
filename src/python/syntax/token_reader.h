#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "python/syntax/token.h"

namespace tracelab::python {

// The parser's place in a list of tokens that ends with End.
class TokenReader {
 public:
  explicit TokenReader(std::span<const Token> tokens) : tokens_{tokens} {}

  [[nodiscard]] const Token& peek(std::size_t ahead = 0) const;
  [[nodiscard]] bool at(Lexeme lexeme) const { return tokens_[next_].lexeme == lexeme; }
  [[nodiscard]] bool at(TokenKind kind) const { return tokens_[next_].kind == kind; }
  [[nodiscard]] Span here() const { return tokens_[next_].span; }

  const Token& take();
  bool accept(Lexeme lexeme);
  bool accept(TokenKind kind);
  void expect(std::string_view spelling);
  std::string expect_name();

  // From the start of `start` to the end of the last token taken, layout aside.
  [[nodiscard]] Span since(Span start) const;

  [[noreturn]] void reject_unexpected(std::string_view wanted, std::string_view fix = {}) const;
  [[noreturn]] static void reject(Span where, std::string_view cause, std::string_view fix = {});

 private:
  std::span<const Token> tokens_;
  std::size_t next_ = 0;
  Span last_;
};

}  // namespace tracelab::python
