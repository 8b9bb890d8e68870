#include "python/syntax/source_text.h"

#include <algorithm>
#include <utility>

#include "base/error.h"
#include "base/utf8.h"

namespace tracelab::python {
namespace {

using SourceLines = std::vector<std::string_view>;

std::string with_plain_newlines(std::string_view text) {
  std::string plain;
  plain.reserve(text.size() + 1);
  for (std::size_t end = text.find('\r'); end != std::string_view::npos; end = text.find('\r')) {
    plain += text.substr(0, end);
    text.remove_prefix(end + 1);
    if (!text.starts_with('\n')) plain += '\n';
  }
  plain += text;
  if (!plain.ends_with('\n')) plain += '\n';
  return plain;
}

void check_encoding(const SourceText& source) {
  const std::string_view text = source.text;
  const std::size_t valid = std::min(valid_utf8_prefix(text), text.find('\0'));
  if (valid == text.size()) return;
  const auto line = static_cast<std::uint32_t>(std::ranges::count(text.substr(0, valid), '\n') + 1);
  throw Error{ErrorKind::Syntax, "this line holds bytes that are not UTF-8 text",
              "Save the program as UTF-8.", Span{source.source, line, 0, line, 0}};
}

SourceLines split_source(std::string_view text) {
  SourceLines lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, text.find('\n')));
    text.remove_prefix(lines.back().size() + 1);
  }
  return lines;
}

std::string_view leading_blanks(std::string_view line) {
  return line.substr(0, line.find_first_not_of(" \t"));
}

bool holds_code(std::string_view line) {
  line.remove_prefix(leading_blanks(line).size());
  return !line.empty() && line.front() != '#';
}

// A line without a prompt is the console's output, and is cut whole.
std::size_t prompt_width(std::string_view line) {
  const std::size_t indent = leading_blanks(line).size();
  const std::string_view prompt = line.substr(indent, 4);
  return prompt == ">>> " || prompt == "... " ? indent + prompt.size() : line.size();
}

void cut_margins(SourceText& source) {
  const SourceLines lines = split_source(source.text);
  const auto first = std::ranges::find_if(lines, holds_code);
  if (first == lines.end()) return;
  const std::string_view indent = leading_blanks(*first);
  const bool has_prompts = first->substr(indent.size()).starts_with(">>>");
  const auto is_outdented = [&](std::string_view line) {
    return holds_code(line) && !line.starts_with(indent);
  };
  if (!has_prompts && (indent.empty() || std::ranges::any_of(lines, is_outdented))) return;

  std::string text;
  for (const std::string_view line : lines) {
    std::size_t margin = line.starts_with(indent) ? indent.size() : 0;
    if (has_prompts) margin = prompt_width(line);
    source.margins.push_back(static_cast<std::uint32_t>(margin));
    text += line.substr(margin);
    text += '\n';
  }
  source.text = std::move(text);
}

}  // namespace

SourceText prepare_source(std::string_view text, std::uint32_t source, Reading reading) {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
  SourceText prepared{.text = with_plain_newlines(text), .source = source, .reading = reading};
  check_encoding(prepared);
  if (reading == Reading::Lenient) cut_margins(prepared);
  return prepared;
}

std::string excerpt(std::string_view text, Span span) {
  constexpr std::uint32_t kLongest = 48;
  const SourceText source = prepare_source(text, span.source, Reading::Lenient);
  std::string_view line = source.text;
  for (std::uint32_t number = 1; number < span.line; ++number)
    line.remove_prefix(line.find('\n') + 1);
  line = line.substr(0, line.find('\n'));

  const std::uint32_t margin =
      span.line <= source.margins.size() ? source.margins[span.line - 1] : 0;
  line.remove_prefix(code_point_offset(line, span.column - std::min(margin, span.column)));
  const bool is_whole = span.end_line == span.line && span.end_column - span.column <= kLongest;
  const std::uint32_t length = is_whole ? span.end_column - span.column : kLongest;
  return concat(line.substr(0, code_point_offset(line, length)), is_whole ? "" : "…");
}

}  // namespace tracelab::python
