#include "python/types/text.h"

#include <algorithm>

#include "base/substring.h"
#include "base/usage.h"
#include "base/utf8.h"
#include "python/types/cursor.h"
#include "python/types/formatting.h"
#include "python/types/indexing.h"
#include "python/types/numbers.h"
#include "python/vm/interpreter.h"

namespace tracelab::python {
namespace {

bool are_same_text_type(const Value& left, const Value& right) {
  return is_text(left) && is_text(right) && Text{left}.is_bytes == Text{right}.is_bytes;
}

// The item at `offset`, which moves past it.
Value take_text_item(Interpreter& py, const Text& text, std::size_t& offset) {
  const std::size_t start = offset;
  const char32_t character = text.next(offset);
  if (text.is_bytes) return Value::integer(character);
  return text.like(py, text.data.substr(start, offset - start));
}

Value next_in_text(Interpreter& py, const Value& self) {
  auto& cursor = self.cast<Cursor>();
  if (cursor.position == cursor.extent) return cursor.finish();
  auto offset = static_cast<std::size_t>(cursor.position);
  Value item = take_text_item(py, Text{cursor.source}, offset);
  cursor.position = static_cast<std::int64_t>(offset);
  return item;
}

constinit const TypeSpec kAsciiIterator{.name = "str_ascii_iterator", .next = next_in_text};
constinit const TypeSpec kStrIterator{.name = "str_iterator", .next = next_in_text};
constinit const TypeSpec kBytesIterator{.name = "bytes_iterator", .next = next_in_text};

std::string sliced_text(const Text& text, const SliceRange& range) {
  if (range.step == 1) {
    const std::size_t start = text.offset_of(range.start);
    return std::string{text.data.substr(start, text.offset_of(range.start + range.count) - start)};
  }
  std::string chosen;
  if (text.length == std::ssize(text.data)) {
    for (std::int64_t i = 0; i < range.count; ++i) chosen += text.data[range.at(i)];
    return chosen;
  }
  const std::u32string characters = code_points(text.data);
  for (std::int64_t i = 0; i < range.count; ++i) append_utf8(chosen, characters[range.at(i)]);
  return chosen;
}

Value repeat_text(Interpreter& py, const Value& self, std::int64_t count) {
  const Text text{self};
  return text.like(py, repeated_text(text.data, count));
}

}  // namespace

bool is_text(const Value& value) {
  return value.as<Str>() != nullptr || value.as<Bytes>() != nullptr;
}

Text::Text(const Value& value)
    : data{value.as<Str>() != nullptr ? value.cast<Str>().text() : value.cast<Bytes>().data},
      length{value.as<Str>() != nullptr ? value.cast<Str>().length() : std::ssize(data)},
      is_bytes{value.as<Str>() == nullptr} {}

char32_t Text::next(std::size_t& offset) const {
  return is_narrow() ? static_cast<unsigned char>(data[offset++]) : next_code_point(data, offset);
}

char32_t Text::previous(std::size_t& offset) const {
  --offset;
  while (!is_narrow() && is_utf8_continuation(data[offset])) --offset;
  std::size_t start = offset;
  return next(start);
}

std::size_t Text::offset_of(std::int64_t index) const {
  if (is_narrow()) return static_cast<std::size_t>(index);
  count_work(index);
  return code_point_offset(data, index);
}

std::int64_t Text::index_of(std::size_t offset) const {
  return is_narrow() ? static_cast<std::int64_t>(offset)
                     : count_code_points(data.substr(0, offset));
}

bool Text::has_class(char32_t character, CharClass char_class) const {
  const bool is_separator = character >= 0x1C && character <= 0x1F;
  return !(is_bytes && (character >= 0x80 || is_separator)) && is_in_class(character, char_class);
}

Value Text::like(Interpreter& py, std::string_view content) const {
  check_allocation(std::ssize(content));
  py.spend(std::ssize(content) / 16);
  if (is_bytes) return py.make_bytes(std::string{content});
  return py.make_str(std::string{content});
}

std::string_view Text::operand(Interpreter& py, const Value& other) const {
  if (is_text(other) && Text{other}.is_bytes == is_bytes) return Text{other}.data;
  if (is_bytes) {
    fail(ErrorKind::Type, "a bytes-like object is required, not '", py.type_name(other), "'");
  }
  fail(ErrorKind::Type, "must be str, not ", py.type_name(other));
}

std::string Text::needle(Interpreter& py, const Value& other) const {
  if (is_bytes && is_index(py, other)) return {byte_from(py, other)};
  return std::string{operand(py, other)};
}

char byte_from(Interpreter& py, const Value& number) {
  const std::int64_t byte = to_clamped_index(py, number);
  if (byte < 0 || byte > UINT8_MAX) fail(ErrorKind::Value, "bytes must be in range(0, 256)");
  return static_cast<char>(byte);
}

std::string repeated_text(std::string_view text, std::int64_t count) {
  if (text.empty() || count <= 0) return {};
  check_allocation(count, std::ssize(text));
  std::string repeated;
  repeated.reserve(text.size() * static_cast<std::size_t>(count));
  for (; count > 0; --count) repeated += text;
  return repeated;
}

std::int64_t text_length(Interpreter& /*py*/, const Value& self) { return Text{self}.length; }

Value text_item(Interpreter& py, const Value& self, const Value& key) {
  const Text text{self};
  if (const auto* slice = key.as<Slice>()) {
    return text.like(py, sliced_text(text, SliceBounds{py, *slice}.within(text.length)));
  }
  const char* what = text.is_bytes ? "byte" : "string";
  const std::size_t index = checked_position(subscript_index(py, key, what), text.length, what);
  std::size_t offset = text.offset_of(static_cast<std::int64_t>(index));
  return take_text_item(py, text, offset);
}

bool text_contains(Interpreter& py, const Value& self, const Value& item) {
  const Text text{self};
  if (!text.is_bytes && item.as<Str>() == nullptr) {
    fail(ErrorKind::Type, "'in <string>' requires string as left operand, not ",
         py.type_name(item));
  }
  py.spend(text.length / 16);
  return find_substring(text.data, text.needle(py, item)) != std::string_view::npos;
}

Value text_iterate(Interpreter& py, const Value& self) {
  const Text text{self};
  const TypeSpec& spec = text.is_bytes                 ? kBytesIterator
                         : self.cast<Str>().is_ascii() ? kAsciiIterator
                                                       : kStrIterator;
  return make_cursor(py, spec, self, 0, std::ssize(text.data));
}

Value text_binary(Interpreter& py, Binary op, const Value& left, const Value& right) {
  if (op == Binary::Multiply) {
    return is_text(left) ? repeat_sequence(py, left, right, repeat_text)
                         : repeat_sequence(py, right, left, repeat_text);
  }
  if (!is_text(left)) return Value::not_implemented();
  const Text text{left};
  if (op == Binary::Modulo) return text.like(py, percent_format(py, text, right));
  if (op != Binary::Add) return Value::not_implemented();
  if (are_same_text_type(left, right)) {
    check_allocation(std::ssize(text.data) + std::int64_t{std::ssize(Text{right}.data)});
    return text.like(py, concat(text.data, Text{right}.data));
  }
  if (Value sum = reflected_result(py, "__radd__", right, left); !sum.empty()) return sum;
  if (text.is_bytes) fail(ErrorKind::Type, "can't concat ", py.type_name(right), " to bytes");
  fail(ErrorKind::Type, "can only concatenate str (not \"", py.type_name(right), "\") to str");
}

void define_text_methods(Interpreter& py, Type& type) {
  define_search_methods(py, type);
  define_split_methods(py, type);
  define_letter_methods(py, type);
}

// UTF-8 sorts as its code points do.
Value text_compare(Interpreter& /*py*/, Comparison op, const Value& self, const Value& other) {
  if (!are_same_text_type(self, other)) return Value::not_implemented();
  count_work(std::min(Text{self}.length, Text{other}.length));
  return Value::boolean(holds(op, Text{self}.data.compare(Text{other}.data), 0));
}

}  // namespace tracelab::python
