#include "python/syntax/unparse_strings.h"

#include <algorithm>
#include <vector>

#include "base/quoting.h"
#include "base/text.h"
#include "base/utf8.h"
#include "python/types/unicode.h"

namespace tracelab::python::ast {
namespace {

// In order of preference.
using Quotes = std::vector<std::string_view>;

// Escapes `quote`, backslashes, and whatever is neither printable nor in `verbatim`.
std::string with_escapes(std::string_view text, char quote, std::u32string_view verbatim = {}) {
  std::string escaped;
  for (const char32_t character : code_points(text)) {
    if (!is_in_class(character, CharClass::Printable) && !verbatim.contains(character)) {
      append_escape(escaped, character);
      continue;
    }
    if (character == '\\' || character == static_cast<char32_t>(quote)) escaped += '\\';
    append_utf8(escaped, character);
  }
  return escaped;
}

// Leaves `quotes` alone, and returns false, if the text holds them all.
bool keep_absent_quotes(Quotes& quotes, std::string_view text) {
  const auto occurs = [&](std::string_view quote) { return text.contains(quote); };
  if (std::ranges::all_of(quotes, occurs)) return false;
  std::erase_if(quotes, occurs);
  return true;
}

// Text must not end in the closing quote's character: prefers another quote, or escapes it.
void clear_closing_quote(Quotes& quotes, std::string& text) {
  const auto is_clear = [&](std::string_view quote) { return !text.ends_with(quote.front()); };
  const auto clear = std::ranges::find_if(quotes, is_clear);
  if (clear == quotes.end()) {
    text.insert(text.size() - 1, "\\");
  } else {
    std::rotate(quotes.begin(), clear, clear + 1);
  }
}

}  // namespace

std::string spell_string(std::string_view text) {
  const char quote = quote_for(text);
  return quote + with_escapes(text, quote) + quote;
}

std::string spell_docstring(std::string_view text) {
  Quotes quotes{R"(""")", "'''"};
  std::string body = with_escapes(text, '\0', U"\n\t");
  if (!keep_absent_quotes(quotes, body)) return concat("'''", with_escapes(text, '\''), "'''");
  clear_closing_quote(quotes, body);
  return concat(quotes.front(), body, quotes.front());
}

std::string spell_fstring(std::span<const FStringPart> parts) {
  Quotes quotes{"'", "\"", R"(""")", "'''"};
  std::string body;
  // The same with every single quote escaped, for text that leaves no quote free.
  std::string fallback;
  bool has_free_quote = true;
  for (const auto& [source, is_field] : parts) {
    std::string text = is_field ? source : with_escapes(source, '\0');
    fallback += is_field ? source : with_escapes(source, '\'');
    const bool fits = keep_absent_quotes(quotes, text);
    if (!is_field && fits) clear_closing_quote(quotes, text);
    has_free_quote = has_free_quote && (is_field || fits);
    body += text;
  }
  if (!has_free_quote) return concat("f'''", fallback, "'''");
  return concat("f", quotes.front(), body, quotes.front());
}

}  // namespace tracelab::python::ast
