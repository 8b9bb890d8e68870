#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace tracelab::python {

// An EmbeddedModule with no source is not part of the program file. The embedder gives it when it
// is imported, through Interpreter::state.
struct DeferredSources {
  // Gives nothing if the source cannot be had.
  std::function<std::string(std::string_view module)> fetch;
};

}  // namespace tracelab::python
