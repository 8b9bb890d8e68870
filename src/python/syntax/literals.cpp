#include "python/syntax/literals.h"

#include <algorithm>
#include <array>
#include <utility>

#include "base/error.h"
#include "base/utf8.h"
#include "python/types/big_int.h"

namespace tracelab::python {
namespace {

// Python refuses longer decimal literals, as converting them takes quadratic time.
constexpr std::size_t kMaxLiteralDigits = 4300;

[[noreturn]] void reject_literal(Span where, std::string cause, std::string fix = {}) {
  throw Error{ErrorKind::Syntax, std::move(cause), std::move(fix), where};
}

class Unescaper {
 public:
  Unescaper(std::string_view text, StringPrefix prefix, Span where)
      : rest_{text}, prefix_{prefix}, where_{where} {}

  std::string run() && {
    while (!rest_.empty()) {
      const char c = take();
      if (c == '\\' && !prefix_.is_raw && !rest_.empty()) {
        append_escape();
        continue;
      }
      if (prefix_.is_bytes && static_cast<unsigned char>(c) >= 0x80) {
        reject_literal(where_, "a bytes literal can hold only ASCII characters",
                       "Write a string and call .encode() on it.");
      }
      if (prefix_.is_formatted && (c == '{' || c == '}') && rest_.starts_with(c)) take();
      value_ += c;
    }
    return std::move(value_);
  }

 private:
  char take() {
    const char c = rest_.front();
    rest_.remove_prefix(1);
    return c;
  }

  void append_escape() {
    constexpr std::string_view kLetters = "\\'\"abfnrtv";
    constexpr std::string_view kMeanings = "\\'\"\a\b\f\n\r\t\v";
    const char c = rest_.front();
    if (c == '\n') {
      take();
    } else if (kLetters.contains(c)) {
      value_ += kMeanings[kLetters.find(take())];
    } else if (digit_value(c) < 8) {
      append_code(8, 1, 3);
    } else if (c == 'x') {
      take();
      append_code(16, 2, 2);
    } else if (!prefix_.is_bytes && (c == 'u' || c == 'U')) {
      const int length = take() == 'u' ? 4 : 8;
      append_code(16, length, length);
    } else if (!prefix_.is_bytes && c == 'N') {
      throw Halt{HaltReason::Unsupported, "Tracelab does not support \\N{...} escapes",
                 "Write the character itself, or its \\u escape.", where_};
    } else {
      value_ += '\\';
    }
  }

  void append_code(int base, int least_digits, int most_digits) {
    char32_t code = 0;
    int count = 0;
    for (; count < most_digits && !rest_.empty() && digit_value(rest_.front()) < base; ++count) {
      code = code * static_cast<char32_t>(base) + static_cast<char32_t>(digit_value(take()));
    }
    if (count < least_digits || code > kLastCodePoint) {
      reject_literal(where_, "this string holds an incomplete or invalid \\x, \\u or \\U escape",
                     "For a backslash itself, double it or write a raw string: r\"...\".");
    }
    if (prefix_.is_bytes) {
      value_ += static_cast<char>(code);
    } else {
      append_utf8(value_, code);
    }
  }

  std::string_view rest_;
  StringPrefix prefix_;
  Span where_;
  std::string value_;
};

}  // namespace

int digit_value(char digit) {
  if (digit >= '0' && digit <= '9') return digit - '0';
  if (digit >= 'a' && digit <= 'f') return digit - 'a' + 10;
  if (digit >= 'A' && digit <= 'F') return digit - 'A' + 10;
  return 16;
}

int integer_base(std::string_view text) {
  const std::string marker = ascii_lower(text.substr(0, 2));
  if (marker == "0x") return 16;
  if (marker == "0o") return 8;
  return marker == "0b" ? 2 : 10;
}

ast::NodePtr number_constant(const Token& token) {
  std::string digits = ascii_lower(token.text);
  std::erase(digits, '_');
  const int base = integer_base(digits);
  auto literal = ast::Literal::Int;
  if (digits.ends_with('j')) {
    literal = ast::Literal::Imaginary;
    digits.pop_back();
  } else if (base == 10 && digits.find_first_of(".e") != std::string::npos) {
    literal = ast::Literal::Float;
  } else if (digits.size() > kMaxLiteralDigits) {
    reject_literal(token.span, concat("this integer has over ", kMaxLiteralDigits, " digits"));
  } else if (base != 10) {
    digits = BigInt::parse(digits.substr(2), base).value_or(0).to_string();
  } else if (digits.starts_with('0')) {
    if (digits.find_first_not_of('0') != std::string::npos) {
      reject_literal(token.span, "a decimal integer cannot start with 0",
                     "Drop the zero, or write 0o for an octal number.");
    }
    digits = "0";
  }
  return ast::make_constant(literal, token.span, std::move(digits));
}

bool is_string_prefix(std::string_view word) {
  constexpr auto kPrefixes = std::to_array<Lexeme>({"r", "u", "b", "f", "br", "rb", "fr", "rf"});
  return std::ranges::contains(kPrefixes, Lexeme::of(ascii_lower(word)));
}

StringPrefix read_prefix(std::string_view literal) {
  const std::string letters = ascii_lower(literal.substr(0, literal.find_first_of("'\"")));
  return {letters.contains('r'), letters.contains('b'), letters.contains('f')};
}

std::string string_value(const Token& token) {
  const std::string_view quoted = token.text.substr(token.text.find_first_of("'\""));
  const std::size_t quotes = quoted.size() >= 6 && quoted[1] == quoted[0] ? 3 : 1;
  const std::string_view body = quoted.substr(quotes, quoted.size() - 2 * quotes);
  return Unescaper{body, read_prefix(token.text), token.span}.run();
}

std::string fstring_text_value(const Token& token, StringPrefix prefix) {
  return Unescaper{token.text, prefix, token.span}.run();
}

}  // namespace tracelab::python
