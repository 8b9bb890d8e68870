#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Protocol buffer messages, as a tree that tables describe.
namespace tracelab::formats {

struct MessageType;

enum class FieldKind : std::uint8_t {
  Int,
  Unsigned,
  // sint64: the sign is the lowest bit of the varint.
  ZigZag,
  Fixed32,
  Bool,
  DataType,
  // Any other enumeration. The text format names its values, and then `text` has the name.
  Enum,
  Float,
  Double,
  String,
  Bytes,
  Message
};

enum class FieldLabel : std::uint8_t {
  // Absent when it is zero or empty, unless it is a message.
  Single,
  // Present even when it is zero, as a member of a `oneof` or of a map's entry is.
  OneOf,
  Repeated,
  // Repeated messages, each of a `key` and a `value`.
  Map,
};

struct FieldType {
  std::string_view name;
  int number = 0;
  FieldKind kind = FieldKind::Int;
  FieldLabel label = FieldLabel::Single;
  const MessageType* message = nullptr;
};

struct MessageType {
  std::string_view name;
  std::span<const FieldType> fields;

  // Null when it has no such field.
  [[nodiscard]] const FieldType* find(std::string_view field) const;
  [[nodiscard]] const FieldType* find(int number) const;
};

struct Field;

class Message {
 public:
  Message();
  explicit Message(const MessageType& type);
  // The fields may come in any order.
  Message(const MessageType& type, std::vector<Field> fields);
  Message(Message&&) noexcept;
  Message& operator=(Message&&) noexcept;
  ~Message();

  [[nodiscard]] const MessageType& type() const { return *type_; }
  // Those that are present, in order of number; a repeated one once for each of its values.
  [[nodiscard]] std::span<const Field> fields() const;
  [[nodiscard]] std::span<const Field> values_of(const FieldType& field) const;

  // An absent field reads as zero, as empty, or as a message in which all is absent.
  [[nodiscard]] std::span<const Field> values(std::string_view field) const;
  [[nodiscard]] bool has(std::string_view field) const;
  [[nodiscard]] std::int64_t integer(std::string_view field) const;
  [[nodiscard]] double real(std::string_view field) const;
  [[nodiscard]] std::string_view text(std::string_view field) const;
  [[nodiscard]] const Message& message(std::string_view field) const;
  // The value under `key` in a map from text to messages, or null. It looks at every entry.
  [[nodiscard]] const Message* entry(std::string_view field, std::string_view key) const;

  void add_integer(std::string_view field, std::int64_t value);
  void add_real(std::string_view field, double value);
  void add_text(std::string_view field, std::string_view value);
  // The reference lasts until this message is next added to.
  Message& add_message(std::string_view field);
  // Adds to a map whose values are messages, and returns the value.
  Message& add_entry(std::string_view field, std::string_view key);

 private:
  Field& add(const FieldType& field);

  const MessageType* type_ = nullptr;
  std::vector<Field> fields_;
};

// Its kind says which member holds the value.
struct Field {
  const FieldType* type = nullptr;
  std::int64_t integer = 0;
  double real = 0;
  std::string text;
  Message message;
};

// The text format, as Python's str() of a message has it.
std::string to_text(const Message& message);

}  // namespace tracelab::formats
