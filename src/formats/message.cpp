#include "formats/message.h"

#include <algorithm>
#include <stdexcept>

namespace tracelab::formats {
namespace {

int number_of_field(const Field& field) { return field.type->number; }

const FieldType& required_field(const MessageType& type, std::string_view name) {
  const FieldType* field = type.find(name);
  if (field == nullptr) throw std::logic_error{"a message was given a field that its type lacks"};
  return *field;
}

}  // namespace

const FieldType* MessageType::find(std::string_view field) const {
  const auto found = std::ranges::find(fields, field, &FieldType::name);
  return found == fields.end() ? nullptr : &*found;
}

Message::Message() = default;
Message::Message(const MessageType& type) : type_{&type} {}
Message::Message(Message&&) noexcept = default;
Message& Message::operator=(Message&&) noexcept = default;
Message::~Message() = default;

std::span<const Field> Message::fields() const { return fields_; }

std::span<const Field> Message::values_of(const FieldType& field) const {
  return std::ranges::equal_range(fields_, field.number, {}, number_of_field);
}

void Message::add_integer(std::string_view field, std::int64_t value) {
  const FieldType& type = required_field(*type_, field);
  if (value != 0 || type.label != FieldLabel::Single) add(type).integer = value;
}

void Message::add_real(std::string_view field, double value) {
  const FieldType& type = required_field(*type_, field);
  if (value != 0 || type.label != FieldLabel::Single) add(type).real = value;
}

void Message::add_text(std::string_view field, std::string_view value) {
  const FieldType& type = required_field(*type_, field);
  if (!value.empty() || type.label != FieldLabel::Single) add(type).text = value;
}

Message& Message::add_message(std::string_view field) {
  const FieldType& type = required_field(*type_, field);
  return add(type).message = Message{*type.message};
}

Message& Message::add_entry(std::string_view field, std::string_view key) {
  Message& entry = add_message(field);
  entry.add_text("key", key);
  return entry.add_message("value");
}

Field& Message::add(const FieldType& field) {
  Field& added =
      *fields_.emplace(std::ranges::upper_bound(fields_, field.number, {}, number_of_field));
  added.type = &field;
  return added;
}

}  // namespace tracelab::formats
