#pragma once

// What `str` and `bytes` share: one implementation serves both.

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "python/object/containers.h"
#include "python/object/native.h"
#include "python/types/unicode.h"

namespace tracelab::python {

bool is_text(const Value& value);

// A borrowed str or bytes, as characters. An offset counts bytes, and an index characters.
struct Text {
  explicit Text(const Value& value);

  // The character at `offset`, which moves past it.
  char32_t next(std::size_t& offset) const;
  // The character before `offset`, which moves to its start.
  char32_t previous(std::size_t& offset) const;
  [[nodiscard]] std::size_t offset_of(std::int64_t index) const;
  [[nodiscard]] std::int64_t index_of(std::size_t offset) const;
  // In bytes, only ASCII has classes.
  [[nodiscard]] bool has_class(char32_t character, CharClass char_class) const;
  [[nodiscard]] const char* type_name() const { return is_bytes ? "bytes" : "str"; }

  // A new text of this one's type.
  [[nodiscard]] Value like(Interpreter& py, std::string_view content) const;
  // The content of an argument, which must be of this one's type.
  std::string_view operand(Interpreter& py, const Value& other) const;
  // As operand(), except that an integer may stand for a byte.
  std::string needle(Interpreter& py, const Value& other) const;

  std::string_view data;
  std::int64_t length;
  bool is_bytes;

 private:
  [[nodiscard]] bool is_narrow() const { return length == std::ssize(data); }
};

char byte_from(Interpreter& py, const Value& number);
std::string repeated_text(std::string_view text, std::int64_t count);

std::int64_t text_length(Interpreter& py, const Value& self);
Value text_item(Interpreter& py, const Value& self, const Value& key);
bool text_contains(Interpreter& py, const Value& self, const Value& item);
Value text_iterate(Interpreter& py, const Value& self);
Value text_binary(Interpreter& py, Binary op, const Value& left, const Value& right);
Value text_compare(Interpreter& py, Comparison op, const Value& self, const Value& other);

// The methods that both types have, and the three parts of that.
void define_text_methods(Interpreter& py, Type& type);
void define_search_methods(Interpreter& py, Type& type);
void define_split_methods(Interpreter& py, Type& type);
void define_letter_methods(Interpreter& py, Type& type);

}  // namespace tracelab::python
