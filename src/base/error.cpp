#include "base/error.h"

#include <utility>

namespace tracelab {

std::string_view class_name(ErrorKind kind) {
  switch (kind) {
    case ErrorKind::Assertion: return "AssertionError";
    case ErrorKind::Attribute: return "AttributeError";
    case ErrorKind::Import: return "ImportError";
    case ErrorKind::Indentation: return "IndentationError";
    case ErrorKind::Index: return "IndexError";
    case ErrorKind::Key: return "KeyError";
    case ErrorKind::Name: return "NameError";
    case ErrorKind::NotImplemented: return "NotImplementedError";
    case ErrorKind::Overflow: return "OverflowError";
    case ErrorKind::Recursion: return "RecursionError";
    case ErrorKind::Runtime: return "RuntimeError";
    case ErrorKind::Syntax: return "SyntaxError";
    case ErrorKind::Tab: return "TabError";
    case ErrorKind::Type: return "TypeError";
    case ErrorKind::Value: return "ValueError";
    case ErrorKind::ZeroDivision: return "ZeroDivisionError";
    case ErrorKind::FailedPrecondition: return "FailedPreconditionError";
    case ErrorKind::InaccessibleTensor: return "InaccessibleTensorError";
    case ErrorKind::InvalidArgument: return "InvalidArgumentError";
    case ErrorKind::NotFound: return "NotFoundError";
    case ErrorKind::OperatorNotAllowedInGraph: return "OperatorNotAllowedInGraphError";
    case ErrorKind::OutOfRange: return "OutOfRangeError";
    case ErrorKind::Unimplemented: return "UnimplementedError";
    case ErrorKind::Unknown: return "UnknownError";
  }
  std::unreachable();
}

Problem::Problem(std::string cause, std::string usual_fix, Span where)
    : message{std::move(cause)}, fix{std::move(usual_fix)}, span{where} {}

const char* Problem::what() const noexcept { return message.c_str(); }

Error::Error(ErrorKind error_kind, std::string cause, std::string usual_fix, Span where)
    : Problem{std::move(cause), std::move(usual_fix), where}, kind{error_kind} {}

Halt::Halt(HaltReason halt_reason, std::string cause, std::string usual_fix, Span where)
    : Problem{std::move(cause), std::move(usual_fix), where}, reason{halt_reason} {}

void fail_with_pieces(ErrorKind kind, std::initializer_list<TextPiece> message) {
  throw Error{kind, concat_pieces(message)};
}

void unsupported_with_pieces(std::initializer_list<TextPiece> feature) {
  throw Halt{HaltReason::Unsupported, "Tracelab does not support " + concat_pieces(feature)};
}

}  // namespace tracelab
