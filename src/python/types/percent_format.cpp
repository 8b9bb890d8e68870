#include <climits>
#include <cmath>

#include "base/utf8.h"
#include "python/types/format_spec.h"
#include "python/types/formatting.h"
#include "python/types/numbers.h"
#include "python/vm/interpreter.h"

namespace tracelab::python {
namespace {

class PercentFormatter {
 public:
  PercentFormatter(Interpreter& py, const Text& pattern, const Value& values)
      : py_{py},
        pattern_{pattern},
        rest_{pattern.data},
        values_{values},
        unused_{values.as<Tuple>() != nullptr ? values.cast<Tuple>().items : std::span{&values, 1}},
        is_mapping_{values.as<Tuple>() == nullptr && !is_text(values) &&
                    py.type_of(values).special(Special::GetItem).method != nullptr} {}

  std::string run() {
    std::string text;
    for (std::size_t at = rest_.find('%'); at != std::string_view::npos; at = rest_.find('%')) {
      text += rest_.substr(0, at);
      rest_.remove_prefix(at + 1);
      text += accept('%') ? "%" : field();
      check_allocation(std::ssize(text));
    }
    if (!unused_.empty() && !is_mapping_) {
      fail(ErrorKind::Type, "not all arguments converted during string formatting");
    }
    return text.append(rest_);
  }

 private:
  bool accept(char wanted) {
    if (!rest_.starts_with(wanted)) return false;
    rest_.remove_prefix(1);
    return true;
  }

  Value take_value() {
    if (unused_.empty()) fail(ErrorKind::Type, "not enough arguments for format string");
    return std::exchange(unused_, unused_.subspan(1)).front();
  }

  Value take_keyed_value() {
    if (!is_mapping_) fail(ErrorKind::Type, "format requires a mapping");
    std::size_t end = 0;
    for (int depth = 1; depth > 0; ++end) {
      if (end == rest_.size()) fail(ErrorKind::Value, "incomplete format key");
      depth += rest_[end] == '(' ? 1 : rest_[end] == ')' ? -1 : 0;
    }
    const Value key = pattern_.like(py_, rest_.substr(0, end - 1));
    rest_.remove_prefix(end);
    unused_ = {};
    return py_.get_item(values_, key);
  }

  int take_number() {
    std::int64_t number = 0;
    if (accept('*')) {
      const Value given = take_value();
      if (!is_integral(given)) fail(ErrorKind::Type, "* wants int");
      number = to_clamped_index(py_, given);
    } else {
      for (; !rest_.empty() && rest_[0] >= '0' && rest_[0] <= '9' && number <= INT_MAX;
           rest_.remove_prefix(1)) {
        number = number * 10 + (rest_[0] - '0');
      }
    }
    if (std::abs(number) > INT_MAX) fail(ErrorKind::Value, "width or precision too big");
    return static_cast<int>(number);
  }

  FormatSpec take_spec() {
    const std::string_view flags = rest_.substr(0, rest_.find_first_not_of("-+ #0"));
    rest_.remove_prefix(flags.size());
    const int width = take_number();
    const bool on_left = width < 0 || flags.contains('-');
    FormatSpec spec{.align = on_left ? '<' : '\0',
                    .sign = flags.contains('+')   ? '+'
                            : flags.contains(' ') ? ' '
                                                  : '\0',
                    .alternate = flags.contains('#'),
                    .zero_padded = flags.contains('0') && !on_left,
                    .width = std::abs(width)};
    if (accept('.')) spec.precision = std::max(take_number(), 0);
    if (!accept('h') && !accept('l')) accept('L');
    if (rest_.empty()) fail(ErrorKind::Value, "incomplete format");
    spec.type = rest_.front();
    rest_.remove_prefix(1);
    return spec;
  }

  std::string field() {
    Value value = accept('(') ? take_keyed_value() : Value{};
    FormatSpec spec = take_spec();
    if (value.empty()) value = take_value();
    const auto is_one_of = [&](std::string_view types) { return types.contains(spec.type); };
    if (is_one_of("efgEFG")) return format_float(to_double(py_, value), spec);
    if (is_one_of("diu")) spec.type = 'd';
    if (is_one_of("doxX")) return format_integer(integer_of(value, spec.type), spec);
    if (spec.type == 'c')
      return padded(character_of(value), {.align = spec.align, .width = spec.width});
    if (is_one_of(pattern_.is_bytes ? "sbra" : "sra"))
      return padded(text_of(value, spec.type), spec);
    fail(ErrorKind::Value, "unsupported format character ",
         ascii_repr(py_, py_.make_str({static_cast<char>(spec.type & 0x7F)})));
  }

  BigInt integer_of(const Value& value, char type) {
    if (type == 'd' && py_.type_of(value).lookup(py_.intern("__int__")) != nullptr) {
      return big_int_of(int_from(py_, value));
    }
    if (is_index(py_, value)) return to_big_index(py_, value);
    fail(ErrorKind::Type, "%", std::string{type},
         " format: ", type == 'd' ? "a real number" : "an integer", " is required, not ",
         py_.type_name(value));
  }

  Value character_of(const Value& value) {
    if (is_text(value) && Text{value}.length == 1) {
      return pattern_.like(py_, pattern_.operand(py_, value));
    }
    if (!is_index(py_, value)) fail(ErrorKind::Type, "%c requires int or char");
    if (pattern_.is_bytes) return py_.make_bytes({byte_from(py_, value)});
    return py_.make_str(format_integer(to_big_index(py_, value), {.type = 'c'}));
  }

  Value text_of(const Value& value, char type) {
    if (!pattern_.is_bytes) return py_.make_str(converted_text(py_, value, type));
    if (type == 'r' || type == 'a') return py_.make_bytes(ascii_repr(py_, value));
    return py_.make_bytes(std::string{pattern_.operand(py_, value)});
  }

  static std::string padded(const Value& value, const FormatSpec& spec) {
    const Text text{value};
    const std::int64_t length =
        std::min<std::int64_t>(text.length, spec.precision.value_or(INT_MAX));
    const std::string_view kept = text.data.substr(0, text.offset_of(length));
    const std::string padding = repeated_text(" ", spec.width - length);
    return spec.align == '<' ? concat(kept, padding) : concat(padding, kept);
  }

  Interpreter& py_;
  const Text& pattern_;
  std::string_view rest_;
  const Value& values_;
  std::span<const Value> unused_;
  bool is_mapping_;
};

}  // namespace

std::string percent_format(Interpreter& py, const Text& pattern, const Value& values) {
  return PercentFormatter{py, pattern, values}.run();
}

}  // namespace tracelab::python
