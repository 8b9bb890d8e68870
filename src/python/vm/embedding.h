#pragma once

// What passes between an interpreter and the program that embeds it.

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/budget.h"
#include "base/error.h"
#include "python/object/exception.h"
#include "python/object/native.h"

namespace tracelab::python {

enum class Stream : std::uint8_t { Out, Err };

// A library module written in Python.
struct EmbeddedModule {
  std::string_view name;
  std::string_view source;
};

// The modules that programs can import. A module's parent packages must exist too. A submodule is
// imported on first use as an attribute, so a package need not import its own.
struct Library {
  std::span<const ModuleSpec* const> native_modules;
  std::span<const EmbeddedModule> python_modules;
  // Makes the exception for an Error of one of TensorFlow's kinds. The VM adds its fix and span.
  Value (*make_exception)(Interpreter& py, const Error& error) = nullptr;
};

struct InterpreterOptions {
  Library library;
  Budgets budgets;
  std::function<void(Stream stream, std::string_view text)> write;
  // Asked every few thousand steps, also where the VM cannot pause; true halts the run.
  std::function<bool()> should_stop;
  // Keeps the library's frames in tracebacks, for those who work on it.
  bool show_library_frames = false;
};

enum class Progress : std::uint8_t { Done, Paused };

// An exception that ended a run.
struct Uncaught {
  std::string type_name;
  std::string message;
  std::string fix;
  // The line to blame: the exception's origin if it has one, else the innermost frame's.
  Span span;
  // The user's frames, outermost first.
  std::vector<TracebackEntry> frames;
};

}  // namespace tracelab::python
