#include "formats/message.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace tracelab::formats {
namespace {

int number_of_field(const Field& field) { return field.type->number; }

const FieldType& required_field(const MessageType& type, std::string_view name) {
  const FieldType* field = type.find(name);
  if (field == nullptr) throw std::logic_error{"a message has no field of that name"};
  return *field;
}

constexpr MessageType kAbsentType{};

}  // namespace

const FieldType* MessageType::find(int number) const {
  const auto found = std::ranges::find(fields, number, &FieldType::number);
  return found == fields.end() ? nullptr : &*found;
}

const FieldType* MessageType::find(std::string_view field) const {
  const auto found = std::ranges::find(fields, field, &FieldType::name);
  return found == fields.end() ? nullptr : &*found;
}

Message::Message() : type_{&kAbsentType} {}
Message::Message(const MessageType& type) : type_{&type} {}

Message::Message(const MessageType& type, std::vector<Field> fields) : type_{&type} {
  if (std::ranges::is_sorted(fields, {}, number_of_field)) {
    fields_ = std::move(fields);
    return;
  }
  fields_.reserve(fields.size());
  for (const FieldType& wanted : type.fields) {
    for (Field& field : fields) {
      if (field.type == &wanted) fields_.push_back(std::move(field));
    }
  }
}

Message::Message(Message&&) noexcept = default;
Message& Message::operator=(Message&&) noexcept = default;
Message::~Message() = default;

std::span<const Field> Message::fields() const { return fields_; }

std::span<const Field> Message::values_of(const FieldType& field) const {
  return std::ranges::equal_range(fields_, field.number, {}, number_of_field);
}

std::span<const Field> Message::values(std::string_view field) const {
  return fields_.empty() ? fields() : values_of(required_field(*type_, field));
}

bool Message::has(std::string_view field) const { return !values(field).empty(); }

std::int64_t Message::integer(std::string_view field) const {
  const auto found = values(field);
  return found.empty() ? 0 : found.back().integer;
}

double Message::real(std::string_view field) const {
  const auto found = values(field);
  return found.empty() ? 0 : found.back().real;
}

std::string_view Message::text(std::string_view field) const {
  std::string_view last;
  for (const Field& value : values(field)) last = value.text;
  return last;
}

const Message& Message::message(std::string_view field) const {
  static const Message kAbsent;
  const auto found = values(field);
  return found.empty() ? kAbsent : found.back().message;
}

const Message* Message::entry(std::string_view field, std::string_view key) const {
  const Message* found = nullptr;
  for (const Field& pair : values(field)) {
    if (pair.message.text("key") == key) found = &pair.message.message("value");
  }
  return found;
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
