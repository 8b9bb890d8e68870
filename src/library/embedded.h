#pragma once

#include <span>

#include "python/vm/embedding.h"

namespace tracelab::library {

// Every .py file under library/, as cmake/embed wrote it at build time.
std::span<const python::EmbeddedModule> embedded_modules();

}  // namespace tracelab::library
