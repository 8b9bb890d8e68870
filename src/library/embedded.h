#pragma once

#include <span>
#include <string_view>

#include "python/vm/embedding.h"

namespace tracelab::library {

// Every .py file under library/, as cmake/embed wrote it at build time.
std::span<const python::EmbeddedModule> embedded_modules();

// A line for each module that uses `export`: its name, then those that it exports.
std::string_view embedded_exports();

}  // namespace tracelab::library
