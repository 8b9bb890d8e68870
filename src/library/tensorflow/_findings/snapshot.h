#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "python/vm/interpreter.h"

namespace tracelab::library::findings {

// Whether a list or dict counts by what it holds, or only as the object that it is.
enum class Depth : std::uint8_t { Identity, Contents };

// Changes when the value does. It keeps nothing alive, and runs no Python.
std::size_t fingerprint(const python::Value& value, Depth depth);

// The repr of a number or a string, or of a short list of these; otherwise empty.
std::string short_repr(python::Interpreter& py, const python::Value& value);

}  // namespace tracelab::library::findings
