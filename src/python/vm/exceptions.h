#pragma once

#include <string_view>
#include <vector>

#include "python/object/exception.h"
#include "python/object/module.h"
#include "python/vm/embedding.h"

namespace tracelab::python {

// Makes the built-in exception classes, and adds them to `builtins`.
void define_exception_classes(Interpreter& py, Module& builtins);
Type& exception_class(Interpreter& py, std::string_view name);

// An instance of a built-in class, made without running Python.
Ref<Exception> make_exception(Interpreter& py, Type& type, std::vector<Value> arguments);
// What `raise value` raises.
Ref<Exception> to_exception(Interpreter& py, const Value& value);
// Records the exception being handled as the context of one that is raised now.
void chain_context(Interpreter& py, Exception& exception);
// The test of an `except` clause.
bool exception_matches(const Exception& exception, const Value& classes);

// What the generator returned.
Value stop_value(const Exception& stop);
Value traceback_of(Interpreter& py, const Exception& exception);
const std::vector<TracebackEntry>& traceback_entries(Interpreter& py, const Value& traceback);
Uncaught describe(Interpreter& py, Exception& exception);

}  // namespace tracelab::python
