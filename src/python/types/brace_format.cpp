#include "base/quoting.h"
#include "base/utf8.h"
#include "python/types/formatting.h"
#include "python/types/numbers.h"
#include "python/vm/interpreter.h"

namespace tracelab::python {
namespace {

// Removes and returns what stands before the first of `stops`.
std::string_view take_until(std::string_view& text, std::string_view stops) {
  const std::string_view taken = text.substr(0, text.find_first_of(stops));
  text.remove_prefix(taken.size());
  return taken;
}

// The offset of the brace that closes the one at the start.
std::size_t closing_brace(std::string_view text) {
  int depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    depth += text[at] == '{' ? 1 : text[at] == '}' ? -1 : 0;
    if (depth == 0) return at;
  }
  fail(ErrorKind::Value, text.size() == 1 ? "Single '{' encountered in format string"
                                          : "expected '}' before end of string");
}

class BraceFormatter {
 public:
  BraceFormatter(Interpreter& py, std::span<const Value> positional, const Value& named)
      : py_{py}, positional_{positional}, named_{named} {}

  // Recurses into a field's specification, which may hold one more level of fields.
  std::string run(std::string_view rest, int depth) {
    std::string text{take_until(rest, "{}")};
    while (!rest.empty()) {
      if (rest.starts_with("{{") || rest.starts_with("}}")) {
        text += rest.front();
        rest.remove_prefix(2);
      } else {
        if (rest.front() == '}') fail(ErrorKind::Value, "Single '}' encountered in format string");
        if (depth == 2) fail(ErrorKind::Value, "Max string recursion exceeded");
        const std::size_t end = closing_brace(rest);
        text += field(rest.substr(1, end - 1), depth);
        check_allocation(std::ssize(text));
        rest.remove_prefix(end + 1);
      }
      text += take_until(rest, "{}");
    }
    return text;
  }

 private:
  std::string field(std::string_view rest, int depth) {
    Value value = argument(take_until(rest, ".[!:"));
    while (rest.starts_with('.') || rest.starts_with('[')) value = take_member(value, rest);
    if (rest.starts_with('!')) {
      const std::string_view conversion = take_until(rest, ":").substr(1);
      if (conversion != "s" && conversion != "r" && conversion != "a") {
        fail(ErrorKind::Value, "Unknown conversion specifier ", conversion);
      }
      value = py_.make_str(converted_text(py_, value, conversion.front()));
    }
    if (rest.empty()) return py_.format(value, "");
    if (rest.front() != ':') {
      fail(ErrorKind::Value, "Only '.' or '[' may follow ']' in format field specifier");
    }
    return py_.format(value, run(rest.substr(1), depth + 1));
  }

  // An int if it is all digits, else a str.
  Value key_from(std::string_view name) {
    const Value text = py_.make_str(std::string{name});
    const bool is_number = !name.empty() && name.find_first_not_of("0123456789") == name.npos;
    return is_number ? int_from_text(py_, text, 10) : text;
  }

  Value argument(std::string_view name) {
    const Value key = name.empty() ? Value::integer(next_automatic_++) : key_from(name);
    if (!is_integral(key)) return py_.get_item(named_, key);
    is_numbered_ |= !name.empty();
    if (is_numbered_ && next_automatic_ > 0) {
      fail(ErrorKind::Value, "cannot mix automatic field numbering and manual field specification");
    }
    const std::int64_t index = to_clamped_index(py_, key);
    if (index >= std::ssize(positional_)) {
      fail(ErrorKind::Index, "Replacement index ", index,
           " out of range for positional args tuple");
    }
    return positional_[static_cast<std::size_t>(index)];
  }

  Value take_member(const Value& owner, std::string_view& rest) {
    const bool is_item = rest.front() == '[';
    rest.remove_prefix(1);
    const std::string_view name = take_until(rest, is_item ? "]" : ".[!:");
    if (name.empty()) fail(ErrorKind::Value, "Empty attribute in format string");
    if (!is_item) return py_.get_attribute(owner, name);
    if (rest.empty()) fail(ErrorKind::Value, "Missing ']' in format string");
    rest.remove_prefix(1);
    return py_.get_item(owner, key_from(name));
  }

  Interpreter& py_;
  std::span<const Value> positional_;
  const Value& named_;
  std::int64_t next_automatic_ = 0;
  bool is_numbered_ = false;
};

}  // namespace

std::string brace_format(Interpreter& py, std::string_view pattern,
                         std::span<const Value> positional, const Value& named) {
  return BraceFormatter{py, positional, named}.run(pattern, 0);
}

std::string ascii_repr(Interpreter& py, const Value& value) {
  std::string text;
  for (const char32_t character : code_points(py.repr(value))) {
    if (character < 0x80) {
      text += static_cast<char>(character);
    } else {
      append_escape(text, character);
    }
  }
  return text;
}

std::string converted_text(Interpreter& py, const Value& value, char conversion) {
  if (conversion == 's') return py.str(value);
  return conversion == 'r' ? py.repr(value) : ascii_repr(py, value);
}

}  // namespace tracelab::python
