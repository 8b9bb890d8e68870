#include "python/syntax/lexer.h"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "base/budget.h"
#include "base/error.h"
#include "base/utf8.h"
#include "python/syntax/characters.h"
#include "python/syntax/literals.h"

namespace tracelab::python {
namespace {

constexpr auto kKeywords = std::to_array<Lexeme>(
    {"False", "None",     "True",  "and",    "as",   "assert", "async",  "await",    "break",
     "class", "continue", "def",   "del",    "elif", "else",   "except", "finally",  "for",
     "from",  "global",   "if",    "import", "in",   "is",     "lambda", "nonlocal", "not",
     "or",    "pass",     "raise", "return", "try",  "while",  "with",   "yield"});

constexpr auto kLongOperators = std::to_array<Lexeme>(
    {"==", "!=", "<=", ">=", "->", ":=", "**", "//",  "<<",  ">>",  "+=",  "-=",
     "*=", "/=", "%=", "@=", "&=", "|=", "^=", "...", "**=", "//=", "<<=", ">>="});

constexpr std::string_view kOpeners = "([{";
constexpr std::string_view kClosers = ")]}";

bool is_decimal_digit(char c) { return c >= '0' && c <= '9'; }
bool is_ascii_name_part(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || is_decimal_digit(c);
}
bool is_beyond_ascii(char c) { return static_cast<unsigned char>(c) >= 0x80; }

// Python measures each indentation twice. If the two disagree, a tab's width decides the meaning.
struct Indentation {
  int with_wide_tabs = 0;
  int with_narrow_tabs = 0;
};

struct OpenString {
  std::string_view quote;
  bool is_raw;
  Span span;
};

class Lexer {
 public:
  explicit Lexer(const SourceText& source) : source_{source}, text_{source.text} {
    column_ = margin();
    result_.tokens.reserve(text_.size() / 4);
  }

  Tokenized run() && {
    while (next_ < text_.size()) scan_line();
    for (; indents_.size() > 1; indents_.pop_back()) emit(TokenKind::Dedent, next_);
    emit(TokenKind::End, next_);
    return std::move(result_);
  }

 private:
  [[nodiscard]] char peek(std::size_t ahead = 0) const {
    return next_ + ahead < text_.size() ? text_[next_ + ahead] : '\0';
  }

  [[nodiscard]] bool sees(std::string_view text) const {
    return text_.substr(next_).starts_with(text);
  }

  [[nodiscard]] std::uint32_t margin() const {
    return line_ <= source_.margins.size() ? source_.margins[line_ - 1] : 0;
  }

  void count_up_to(std::size_t offset) {
    for (; counted_ < offset; ++counted_) {
      if (text_[counted_] == '\n' && counted_ + 1 < text_.size()) {
        ++line_;
        column_ = margin();
      } else if (!is_utf8_continuation(text_[counted_])) {
        ++column_;
      }
    }
  }

  Span span_from(std::size_t start) {
    count_up_to(start);
    Span span{source_.source, line_, column_};
    count_up_to(next_);
    span.end_line = line_;
    span.end_column = column_;
    return span;
  }

  const Token& emit(TokenKind kind, std::size_t start, Lexeme lexeme = {}) {
    return result_.tokens.emplace_back(kind, lexeme, text_.substr(start, next_ - start),
                                       span_from(start));
  }

  void emit_operator(std::size_t length) {
    next_ += length;
    emit(TokenKind::Operator, next_ - length, Lexeme::of(text_.substr(next_ - length, length)));
  }

  [[noreturn]] void reject(ErrorKind kind, std::string cause, std::string fix = {}) {
    throw Error{kind, std::move(cause), std::move(fix), span_from(next_)};
  }

  void scan_line() {
    const Indentation indentation = scan_indentation();
    skip_comment();
    if (peek() != '\n') {
      change_indentation(indentation);
      if (source_.reading == Reading::Lenient && (peek() == '%' || peek() == '!')) {
        skip_notebook_command();
      }
      for (skip_blanks(); peek() != '\n'; skip_blanks()) scan_token();
      emit(TokenKind::Newline, next_);
    }
    ++next_;
  }

  Indentation scan_indentation() {
    Indentation width;
    for (;; ++next_) {
      if (peek() == '\f') {
        width = {};
        continue;
      }
      if (peek() != ' ' && peek() != '\t') return width;
      width.with_wide_tabs += peek() == '\t' ? 8 - width.with_wide_tabs % 8 : 1;
      ++width.with_narrow_tabs;
    }
  }

  void change_indentation(Indentation width) {
    if (width.with_wide_tabs > indents_.back().with_wide_tabs) {
      if (width.with_narrow_tabs <= indents_.back().with_narrow_tabs) reject_mixed_tabs();
      indents_.push_back(width);
      emit(TokenKind::Indent, next_);
      return;
    }
    for (; width.with_wide_tabs < indents_.back().with_wide_tabs; indents_.pop_back()) {
      emit(TokenKind::Dedent, next_);
    }
    if (width.with_wide_tabs != indents_.back().with_wide_tabs) {
      reject(ErrorKind::Indentation, "this line's indentation matches no block around it",
             "Line it up with the statements that it belongs with.");
    }
    if (width.with_narrow_tabs != indents_.back().with_narrow_tabs) reject_mixed_tabs();
  }

  [[noreturn]] void reject_mixed_tabs() {
    reject(ErrorKind::Tab, "this block is indented with both tabs and spaces",
           "Indent with spaces only.");
  }

  void skip_notebook_command() {
    const std::size_t start = next_;
    while (peek() != '\n') next_ += sees("\\\n") && peek(2) != '\0' ? 2 : 1;
    const Token& token = emit(TokenKind::Keyword, start, "pass");
    result_.skipped.push_back({token.span, std::string{token.text}});
  }

  void skip_comment() {
    if (peek() == '#') next_ = text_.find('\n', next_);
  }

  // Stops at a token, or at the newline that ends the statement.
  void skip_blanks() {
    for (;; ++next_) {
      skip_comment();
      const char c = peek();
      if (c == '\\') {
        if (peek(1) != '\n' || peek(2) == '\0') {
          reject(ErrorKind::Syntax, "a backslash must end its line, and another line must follow");
        }
        ++next_;
      } else if (c == '\0') {
        const Token& opener = brackets_.back();
        throw Error{
            ErrorKind::Syntax, concat("'", opener.text, "' was never closed"), {}, opener.span};
      } else if (c != ' ' && c != '\t' && c != '\f' && (c != '\n' || brackets_.empty())) {
        return;
      }
    }
  }

  void scan_token() {
    const char c = peek();
    if (is_decimal_digit(c) || (c == '.' && is_decimal_digit(peek(1)))) {
      scan_number();
    } else if (is_ascii_name_part(c) || is_beyond_ascii(c)) {
      scan_word();
    } else if (c == '"' || c == '\'') {
      scan_string(next_);
    } else {
      scan_operator();
    }
  }

  void scan_word() {
    const std::size_t start = next_;
    while (true) {
      while (is_ascii_name_part(peek())) ++next_;
      if (!is_beyond_ascii(peek())) break;
      const std::size_t letter = next_;
      const char32_t character = next_code_point(text_, next_);
      if (!may_be_in_name(character)) reject_character(character, span_from(letter));
    }
    const std::string_view word = text_.substr(start, next_ - start);
    if ((peek() == '"' || peek() == '\'') && is_string_prefix(word)) {
      scan_string(start);
      return;
    }
    const Lexeme lexeme = Lexeme::of(word);
    emit(std::ranges::contains(kKeywords, lexeme) ? TokenKind::Keyword : TokenKind::Name, start,
         lexeme);
  }

  void scan_operator() {
    const std::string_view rest = text_.substr(next_, 3);
    const char c = rest.front();
    if (kOpeners.contains(c)) {
      open_bracket();
    } else if (kClosers.contains(c)) {
      close_bracket();
    } else if (std::string_view{",:.=+-*/%@&|^~<>;!"}.contains(c)) {
      std::size_t length = std::string_view{"=>*/<."}.contains(peek(1)) ? rest.size() : 1;
      while (length > 1 &&
             !std::ranges::contains(kLongOperators, Lexeme::of(rest.substr(0, length)))) {
        --length;
      }
      emit_operator(length);
    } else {
      reject_character(static_cast<char32_t>(c), span_from(next_++));
    }
  }

  void open_bracket() {
    emit_operator(1);
    constexpr std::size_t kMostOpenBrackets = 200;
    if (brackets_.size() == kMostOpenBrackets) {
      reject(ErrorKind::Syntax, "too many nested parentheses");
    }
    brackets_.push_back(result_.tokens.back());
  }

  void close_bracket() {
    const std::string_view closer = text_.substr(next_, 1);
    if (brackets_.empty()) reject(ErrorKind::Syntax, concat("'", closer, "' closes nothing"));
    const Token& opener = brackets_.back();
    if (kOpeners.find(opener.text) != kClosers.find(closer)) {
      reject(ErrorKind::Syntax, concat("'", closer, "' does not match the '", opener.text,
                                       "' on line ", opener.span.line));
    }
    brackets_.pop_back();
    emit_operator(1);
  }

  void scan_digits(int base) {
    do {
      if (peek() == '_') ++next_;
      if (digit_value(peek()) >= base) reject(ErrorKind::Syntax, "this number lacks a valid digit");
      while (digit_value(peek()) < base) ++next_;
    } while (peek() == '_');
  }

  void scan_decimal() {
    if (peek() != '.') scan_digits(10);
    if (peek() == '.') {
      ++next_;
      if (is_decimal_digit(peek())) scan_digits(10);
    }
    const std::size_t marker = peek(1) == '+' || peek(1) == '-' ? 2 : 1;
    if ((peek() == 'e' || peek() == 'E') && is_decimal_digit(peek(marker))) {
      next_ += marker;
      scan_digits(10);
    }
    if (peek() == 'j' || peek() == 'J') ++next_;
  }

  void scan_number() {
    const std::size_t start = next_;
    if (const int base = integer_base(text_.substr(next_, 2)); base != 10) {
      next_ += 2;
      scan_digits(base);
    } else {
      scan_decimal();
    }
    // Python still takes `1if x else 2`.
    constexpr std::array kMayTouch{"and", "else", "for", "if", "in", "is", "not", "or"};
    if (is_ascii_name_part(peek()) &&
        std::ranges::none_of(kMayTouch, [&](const char* word) { return sees(word); })) {
      reject(ErrorKind::Syntax, concat("'", text_.substr(next_, 1), "' cannot be in this number"),
             "A product needs '*', and a name cannot start with a digit.");
    }
    emit(TokenKind::Number, start);
  }

  void scan_string(std::size_t start) {
    const StringPrefix prefix = read_prefix(text_.substr(start));
    const std::string_view quote = text_.substr(next_, sees("'''") || sees(R"(""")") ? 3 : 1);
    next_ += quote.size();
    if (prefix.is_formatted) {
      const OpenString open{quote, prefix.is_raw, emit(TokenKind::FStringStart, start).span};
      scan_fstring_pieces(open, false);
      next_ += quote.size();
      emit(TokenKind::FStringEnd, next_ - quote.size());
      return;
    }
    const OpenString open{quote, prefix.is_raw, span_from(start)};
    while (!at_closing_quote(open)) next_ += peek() == '\\' ? 2 : 1;
    next_ += quote.size();
    emit(TokenKind::String, start);
    result_.tokens.back().span.line = open.span.line;
    result_.tokens.back().span.column = open.span.column;
  }

  [[nodiscard]] bool at_closing_quote(const OpenString& open) const {
    const char c = peek();
    if (c == '\0' || (c == '\n' && open.quote.size() == 1)) {
      throw Error{ErrorKind::Syntax, "this string is never closed",
                  concat("End it with ", open.quote, "."), open.span};
    }
    return c == open.quote.front() && sees(open.quote);
  }

  // Text and fields, up to the closing quote or the brace that ends a format specification.
  void scan_fstring_pieces(const OpenString& open, bool in_format) {
    while (true) {
      const std::size_t start = next_;
      scan_fstring_text(open, in_format);
      if (next_ > start) emit(TokenKind::FStringText, start);
      if (peek() != '{') break;
      scan_fstring_field(open);
    }
    if (in_format != (peek() == '}')) {
      reject(ErrorKind::Syntax, "the braces in this f-string do not pair up",
             "Write '{{' or '}}' for a brace in the text.");
    }
  }

  void scan_fstring_text(const OpenString& open, bool in_format) {
    while (!at_closing_quote(open)) {
      const char c = peek();
      if (c == '{' || c == '}') {
        if (in_format || peek(1) != c) return;
        ++next_;
      } else if (!open.is_raw && sees("\\N{")) {
        while (peek() != '}' && !at_closing_quote(open)) ++next_;
      } else if (c == '\\' && peek(1) != '{' && peek(1) != '}') {
        ++next_;
      }
      ++next_;
    }
  }

  void scan_fstring_field(const OpenString& open) {
    const DepthGuard guard;
    open_bracket();
    const std::size_t depth = brackets_.size();
    for (skip_blanks(); brackets_.size() >= depth; skip_blanks()) {
      if (brackets_.size() > depth || (peek() != ':' && peek() != '}')) {
        scan_token();
        continue;
      }
      if (peek() == ':') {
        emit_operator(1);
        scan_fstring_pieces(open, true);
      }
      close_bracket();
      return;
    }
  }

  const SourceText& source_;
  std::string_view text_;
  std::size_t next_ = 0;
  // Lines and columns are counted once, up to `counted_`, as tokens need them.
  std::size_t counted_ = 0;
  std::uint32_t line_ = 1;
  std::uint32_t column_ = 0;
  std::vector<Indentation> indents_{Indentation{}};
  std::vector<Token> brackets_;
  Tokenized result_;
};

}  // namespace

Tokenized tokenize(const SourceText& source) { return Lexer{source}.run(); }

}  // namespace tracelab::python
