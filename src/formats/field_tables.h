#pragma once

#include <string_view>

#include "formats/message.h"

// Shorthands for the tables of message types, whose fields stand in order of number.
namespace tracelab::formats {

inline constexpr FieldLabel kOneOf = FieldLabel::OneOf;
inline constexpr FieldLabel kRepeated = FieldLabel::Repeated;
inline constexpr FieldLabel kMap = FieldLabel::Map;

constexpr FieldType nested(std::string_view name, int number, const MessageType& type,
                           FieldLabel label = FieldLabel::Single) {
  return {name, number, FieldKind::Message, label, &type};
}

}  // namespace tracelab::formats
