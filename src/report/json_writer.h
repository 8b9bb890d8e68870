#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/span.h"

namespace tracelab::report {

// Writes JSON. A struct takes part through `write_members(JsonWriter&, const T&)`, and an enum
// through `json_name(T)`, both in its own namespace.
class JsonWriter {
 public:
  template <class T>
  static std::string text_of(const T& value) {
    JsonWriter writer;
    writer.write(value);
    return std::move(writer.text_);
  }

  template <class T>
  JsonWriter& member(std::string_view name, const T& value) {
    write_key(name);
    write(value);
    return *this;
  }
  template <class T>
  JsonWriter& member(std::string_view name, const std::optional<T>& value) {
    return value ? member(name, *value) : *this;
  }
  JsonWriter& member(std::string_view name, const Span& span);

 private:
  void write(bool value);
  void write(std::int32_t value) { write(std::int64_t{value}); }
  void write(std::uint32_t value) { write(std::int64_t{value}); }
  void write(std::int64_t value);
  void write(double value);
  void write(std::string_view text);
  void write(const std::string& text) { write(std::string_view{text}); }
  void write(const Span& span);
  template <class T>
  void write(const std::vector<T>& items) {
    open('[');
    for (const T& item : items) write(item);
    text_ += ']';
  }
  template <class T>
  void write(const T& value) {
    if constexpr (std::is_enum_v<T>) {
      write(json_name(value));
    } else {
      open('{');
      write_members(*this, value);
      text_ += '}';
    }
  }

  void write_key(std::string_view name);
  void open(char bracket);
  void separate();

  std::string text_;
};

}  // namespace tracelab::report
