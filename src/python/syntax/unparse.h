#pragma once

#include <string>

#include "python/syntax/ast.h"

namespace tracelab::python::ast {

// The source of a module, statement or expression, formatted as Python's `ast.unparse` does.
std::string unparse(const Node& node);

}  // namespace tracelab::python::ast
