#pragma once

#include <optional>
#include <string>
#include <vector>

#include "python/vm/interpreter.h"
#include "report/report.h"

namespace tracelab {
class Runtime;
}

// The modules that programs import.
namespace tracelab::library {

// For InterpreterOptions::library.
python::Library modules();

// Makes `runtime` the one that the program's TensorFlow works on, and has it ask `py` for the
// user's line. Call it before the first source is submitted. The runtime must outlive `py`.
void attach(python::Interpreter& py, Runtime& runtime);

// Leaves every trace and scope that is still open. Call it when a source has ended, as a Halt skips
// the code that would.
void recover(python::Interpreter& py);

struct FunctionSummary {
  std::string name;
  // Without `self`.
  std::vector<std::string> parameters;
  // Absent until it has been traced.
  std::optional<report::FunctionId> id;
  bool reduce_retracing = false;
};

// Of `value`, if that is a tf.function. With an `instance`, `value` is a member of its class, and
// the summary is that of the instance's own function. Runs no Python.
std::optional<FunctionSummary> summarize_function(python::Interpreter& py,
                                                  const python::Value& value,
                                                  const python::Value& instance = {});

}  // namespace tracelab::library
