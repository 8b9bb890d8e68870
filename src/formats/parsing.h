#pragma once

#include <string_view>

#include "formats/message.h"

// Fields that the type's table lacks are skipped. Damaged input is an InvalidArgument error that
// names `source`, such as a file, and the place in it.
namespace tracelab::formats {

// As in the protobuf library.
inline constexpr int kMaxMessageDepth = 100;

Message parse_binary(const MessageType& type, std::string_view bytes, std::string_view source);

// The text format, in UTF-8 or UTF-16.
Message parse_text(const MessageType& type, std::string_view bytes, std::string_view source);

// Whichever of the two the bytes are.
Message parse_message(const MessageType& type, std::string_view bytes, std::string_view source);

}  // namespace tracelab::formats
