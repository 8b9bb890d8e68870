#pragma once

#include <catch2/catch_test_macros.hpp>
#include <string>
#include <string_view>

#include "python/vm/interpreter.h"

namespace tracelab::python {

// An interpreter without a library, which must leave no object behind.
class TestInterpreter {
 public:
  explicit TestInterpreter(Budgets budgets = {})
      : py{{.budgets = budgets,
            .write = [this](Stream /*stream*/, std::string_view text) { output += text; },
            .should_stop = [this] { return is_told_to_stop; }}} {}
  ~TestInterpreter() { CHECK(py.shut_down() == 0); }
  TestInterpreter(const TestInterpreter&) = delete;
  TestInterpreter& operator=(const TestInterpreter&) = delete;

  // What the source prints, and then the type of an uncaught exception.
  std::string run(std::string_view source) {
    output.clear();
    pauses = 0;
    py.submit(source, 0);
    while (py.advance(1000) == Progress::Paused) ++pauses;
    return py.uncaught() ? output + py.uncaught()->type_name : output;
  }

  Halt halt_of(std::string_view source) {
    try {
      run(source);
    } catch (const Halt& halt) {
      return halt;
    }
    FAIL("nothing halted: " << source);
    return {HaltReason::Stopped, ""};
  }

  std::string output;
  int pauses = 0;
  bool is_told_to_stop = false;
  Interpreter py;
};

}  // namespace tracelab::python
