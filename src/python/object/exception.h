#pragma once

#include <exception>
#include <string>
#include <utility>
#include <vector>

#include "base/span.h"
#include "python/object/containers.h"

namespace tracelab::python {

// A line of the user's that an exception passed through.
struct TracebackEntry {
  std::string function;
  Span span;
};

// An instance of BaseException or of any class below it.
class Exception : public Object {
 public:
  static const TypeSpec kType;

  void visit_references(Visitor& visit) override;

  Ref<Tuple> args;
  // Empty when there is none.
  Ref<Exception> cause;
  Ref<Exception> context;
  bool suppress_context = false;
  // The usual fix, shown when the exception ends the run. It is no part of str().
  std::string fix;
  // Where the Error that it came from pointed, such as the line that made a failing graph node.
  Span origin;
  // Innermost first.
  std::vector<TracebackEntry> traceback;
};

// A Python exception on its way through C++. It must not outlive its interpreter.
class Raised : public std::exception {
 public:
  explicit Raised(Ref<Exception> raised) : exception{std::move(raised)} {}
  [[nodiscard]] const char* what() const noexcept override { return "a Python exception"; }

  Ref<Exception> exception;
};

}  // namespace tracelab::python
