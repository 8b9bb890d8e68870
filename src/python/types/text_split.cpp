// The methods of str and bytes that cut, join and pad.
#include <algorithm>

#include "base/substring.h"
#include "python/types/consumer.h"
#include "python/types/text.h"
#include "python/vm/interpreter.h"

namespace tracelab::python {
namespace {

enum TextSide : std::uint8_t { kLeftSide = 1, kRightSide = 2, kBothSides = 3 };

// What is left of a text while pieces are taken from its ends.
struct TextRest {
  explicit TextRest(const Text& whole) : text{whole}, end{whole.data.size()} {}

  [[nodiscard]] std::string_view view() const { return text.data.substr(start, end - start); }

  // Takes characters for as long as `wanted` says of each, and its bytes, that it is.
  template <class Wanted>
  std::string_view take_while(std::int32_t side, Wanted wanted) {
    std::size_t& edge = side == kLeftSide ? start : end;
    const std::size_t first = edge;
    while (start < end) {
      std::size_t moved = edge;
      const char32_t character = side == kLeftSide ? text.next(moved) : text.previous(moved);
      if (!wanted(character, between(edge, moved))) break;
      edge = moved;
    }
    return between(first, edge);
  }

  std::string_view take_run(std::int32_t side, bool of_spaces) {
    return take_while(side, [&](char32_t character, std::string_view) {
      return text.has_class(character, CharClass::Space) == of_spaces;
    });
  }

  [[nodiscard]] std::string_view between(std::size_t a, std::size_t b) const {
    return text.data.substr(std::min(a, b), std::max(a, b) - std::min(a, b));
  }

  const Text& text;
  std::size_t start = 0;
  std::size_t end;
};

Value text_strip(Interpreter& py, Args args) {
  const Text text{args[0]};
  const std::string_view unwanted = args[1].is_none() ? "" : text.operand(py, args[1]);
  TextRest rest{text};
  for (const TextSide side : {kLeftSide, kRightSide}) {
    if ((args.data & side) == 0) continue;
    if (args[1].is_none()) rest.take_run(side, true);
    rest.take_while(side, [&](char32_t, std::string_view part) {
      return find_substring(unwanted, part) != std::string_view::npos;
    });
  }
  return text.like(py, rest.view());
}

void add_piece(Interpreter& py, std::vector<Value>& pieces, const Text& text,
               std::string_view piece) {
  py.spend(1);
  check_allocation(std::ssize(pieces), sizeof(Str));
  pieces.push_back(text.like(py, piece));
}

std::vector<Value> split_at_spaces(Interpreter& py, const Text& text, std::int64_t most,
                                   std::int32_t side) {
  std::vector<Value> pieces;
  TextRest rest{text};
  for (rest.take_run(side, true); !rest.view().empty(); rest.take_run(side, true)) {
    const bool is_last = std::ssize(pieces) == most;
    add_piece(py, pieces, text, is_last ? rest.view() : rest.take_run(side, false));
    if (is_last) break;
  }
  return pieces;
}

std::vector<Value> split_at(Interpreter& py, const Text& text, std::string_view separator,
                            std::int64_t most, std::int32_t side) {
  if (separator.empty()) fail(ErrorKind::Value, "empty separator");
  std::vector<Value> pieces;
  std::string_view rest = text.data;
  while (std::ssize(pieces) != most) {
    const std::size_t at =
        side == kLeftSide ? find_substring(rest, separator) : find_last_substring(rest, separator);
    if (at == std::string_view::npos) break;
    const std::string_view before = rest.substr(0, at);
    const std::string_view after = rest.substr(at + separator.size());
    add_piece(py, pieces, text, side == kLeftSide ? before : after);
    rest = side == kLeftSide ? after : before;
  }
  add_piece(py, pieces, text, rest);
  return pieces;
}

Value text_split(Interpreter& py, Args args) {
  const Text text{args[0]};
  const std::int64_t most = to_index(py, args[2]);
  std::vector<Value> pieces = args[1].is_none()
                                  ? split_at_spaces(py, text, most, args.data)
                                  : split_at(py, text, text.operand(py, args[1]), most, args.data);
  if (args.data == kRightSide) std::ranges::reverse(pieces);
  return py.make_list(std::move(pieces));
}

Value text_split_lines(Interpreter& py, Args args) {
  const Text text{args[0]};
  const bool keeps_ends = py.truth(args[1]);
  const std::u32string_view breaks =
      text.is_bytes ? U"\n\r" : U"\n\r\v\f\x1c\x1d\x1e\x85\u2028\u2029";
  std::vector<Value> lines;
  for (TextRest rest{text}; !rest.view().empty();) {
    const std::size_t start = rest.start;
    const std::string_view line = rest.take_while(
        kLeftSide,
        [&](char32_t character, std::string_view) { return !breaks.contains(character); });
    if (rest.view().starts_with("\r\n")) ++rest.start;
    if (!rest.view().empty()) text.next(rest.start);
    add_piece(py, lines, text, keeps_ends ? rest.between(start, rest.start) : line);
  }
  return py.make_list(std::move(lines));
}

Value join_texts(Interpreter& py, const Value& separator, std::vector<Value> items) {
  const Text text{separator};
  std::string joined;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (!is_text(items[i]) || Text{items[i]}.is_bytes != text.is_bytes) {
      fail(ErrorKind::Type, "sequence item ", i, ": expected ", text.type_name(), " instance, ",
           py.type_name(items[i]), " found");
    }
    joined.append(i == 0 ? "" : text.data).append(Text{items[i]}.data);
    check_allocation(std::ssize(joined));
  }
  return text.like(py, joined);
}

Value text_pad(Interpreter& py, Args args) {
  const Text text{args[0]};
  const std::int64_t width = to_index(py, args[1]);
  const std::string_view fill = args[2].empty() ? " " : text.operand(py, args[2]);
  if (!args[2].empty() && Text{args[2]}.length != 1) {
    fail(ErrorKind::Type, "The fill character must be exactly one character long");
  }
  const std::int64_t missing = std::max(width, text.length) - text.length;
  std::int64_t before = args.data == kLeftSide ? missing : 0;
  if (args.data == kBothSides) before = missing / 2 + (missing & width & 1);
  return text.like(
      py, concat(repeated_text(fill, before), text.data, repeated_text(fill, missing - before)));
}

Value text_zero_fill(Interpreter& py, Args args) {
  const Text text{args[0]};
  const std::int64_t width = std::max(to_index(py, args[1]), text.length);
  const std::size_t sign = text.data.starts_with('+') || text.data.starts_with('-') ? 1 : 0;
  return text.like(py,
                   std::string{text.data}.insert(sign, repeated_text("0", width - text.length)));
}

Value text_expand_tabs(Interpreter& py, Args args) {
  const Text text{args[0]};
  const std::int64_t size = to_index(py, args[1]);
  std::string expanded;
  std::int64_t column = 0;
  for (std::size_t offset = 0; offset < text.data.size();) {
    const std::size_t start = offset;
    const char32_t character = text.next(offset);
    if (character == '\t') {
      if (size > 0) expanded += repeated_text(" ", size - column % size);
      check_allocation(std::ssize(expanded));
    } else {
      expanded += text.data.substr(start, offset - start);
    }
    column = std::u32string_view{U"\t\n\r"}.contains(character) ? 0 : column + 1;
  }
  return text.like(py, expanded);
}

constexpr NativeDef kSplitMethods[] = {
    {"strip(self, chars=None, /)", text_strip, kBothSides},
    {"lstrip(self, chars=None, /)", text_strip, kLeftSide},
    {"rstrip(self, chars=None, /)", text_strip, kRightSide},
    {"split(self, sep=None, maxsplit=-1)", text_split, kLeftSide},
    {"rsplit(self, sep=None, maxsplit=-1)", text_split, kRightSide},
    {"splitlines(self, keepends=False)", text_split_lines},
    {"join(self, iterable, /)",
     [](Interpreter& py, Args args) { return begin_collect(py, args[1], args[0], join_texts); }},
    {"center(self, width, fillchar=?, /)", text_pad, kBothSides},
    {"ljust(self, width, fillchar=?, /)", text_pad, kRightSide},
    {"rjust(self, width, fillchar=?, /)", text_pad, kLeftSide},
    {"zfill(self, width, /)", text_zero_fill},
    {"expandtabs(self, tabsize=8)", text_expand_tabs},
};

}  // namespace

void define_split_methods(Interpreter& py, Type& type) { type.define(py, kSplitMethods); }

}  // namespace tracelab::python
