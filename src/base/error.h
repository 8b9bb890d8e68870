#pragma once

#include <cstdint>
#include <exception>
#include <initializer_list>
#include <string>
#include <string_view>

#include "base/span.h"
#include "base/text.h"

namespace tracelab {

// The Python or TensorFlow exception class that an Error becomes in a program.
enum class ErrorKind : std::uint8_t {
  // Python's.
  Assertion,
  Attribute,
  Import,
  Indentation,
  Index,
  Key,
  Name,
  NotImplemented,
  Overflow,
  Recursion,
  Runtime,
  Syntax,
  Tab,
  Type,
  Value,
  ZeroDivision,
  // TensorFlow's.
  FailedPrecondition,
  InaccessibleTensor,
  InvalidArgument,
  NotFound,
  OperatorNotAllowedInGraph,
  OutOfRange,
  Unimplemented,
  Unknown,
};

// The class's name, such as "ValueError".
std::string_view class_name(ErrorKind kind);

// What all our exceptions carry: a plain cause, the usual fix if there is one, and the user's line.
// Whoever first knows the line (the parser, the executor, the interpreter) fills it in.
class Problem : public std::exception {
 public:
  explicit Problem(std::string cause, std::string usual_fix = {}, Span where = {});
  [[nodiscard]] const char* what() const noexcept override;

  std::string message;
  std::string fix;
  Span span;
};

// A failure that real Python or TensorFlow would have too. Programs can catch it.
class Error : public Problem {
 public:
  Error(ErrorKind error_kind, std::string cause, std::string usual_fix = {}, Span where = {});

  ErrorKind kind;
};

enum class HaltReason : std::uint8_t { Unsupported, Budget, Stopped };

// Ends the run past any `except`, `finally` or `hasattr`: a program that could catch one of
// Tracelab's own limits would go on to print something that TensorFlow does not.
class Halt : public Problem {
 public:
  Halt(HaltReason halt_reason, std::string cause, std::string usual_fix = {}, Span where = {});

  HaltReason reason;
};

[[noreturn]] void fail_with_pieces(ErrorKind kind, std::initializer_list<TextPiece> message);
[[noreturn]] void unsupported_with_pieces(std::initializer_list<TextPiece> feature);

// Throws an Error whose message is the pieces joined.
template <class... Pieces>
[[noreturn]] void fail(ErrorKind kind, const Pieces&... message) {
  fail_with_pieces(kind, {TextPiece{message}...});
}

// Throws a Halt that reads "Tracelab does not support <feature>".
template <class... Pieces>
[[noreturn]] void unsupported(const Pieces&... feature) {
  unsupported_with_pieces({TextPiece{feature}...});
}

}  // namespace tracelab
