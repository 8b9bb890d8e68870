#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "tests/python/test_interpreter.h"

namespace tracelab::python {
namespace {

using Catch::Matchers::ContainsSubstring;

TEST_CASE("a later source sees the names of an earlier one, even after an error", "[python]") {
  TestInterpreter test;
  CHECK(test.run("x = 6\n1 / 0") == "ZeroDivisionError");
  CHECK(test.run("x * 7").empty());
  CHECK(test.py.take_result().as_int() == 42);
}

TEST_CASE("an uncaught exception has the line and function of each frame", "[python]") {
  TestInterpreter test;
  REQUIRE(test.run("def f():\n  return {}['k']\n\nf()") == "KeyError");
  const Uncaught& uncaught = *test.py.uncaught();
  CHECK(uncaught.message == "'k'");
  CHECK(uncaught.span.line == 2);
  REQUIRE(uncaught.frames.size() == 2);
  CHECK(uncaught.frames[0].span.line == 4);
  CHECK(uncaught.frames[1].function == "f");
}

TEST_CASE("an error in evaluated text points at the line that evaluated it", "[python]") {
  TestInterpreter test;
  CHECK(test.run("\n\neval('1 +')") == "SyntaxError");
  CHECK(test.py.uncaught()->span.line == 3);
  CHECK(test.run("eval('x = 1')") == "SyntaxError");
}

TEST_CASE("exiting is a failure only with a status that says so", "[python]") {
  TestInterpreter test;
  CHECK(test.run("print(1)\nexit()\nprint(2)") == "1\n");
  CHECK(test.run("exit(0)").empty());
  CHECK(test.run("exit(2)") == "SystemExit");
  CHECK(test.run("exit('')") == "SystemExit");
}

TEST_CASE("a run pauses wherever Python is running", "[python]") {
  const std::string use =
      GENERATE("spin()", "Slow()", "Slow.__new__(Slow).part", "Slow.__new__(Slow) + 1",
               "[spin() for _ in 'a']", "sum(spin() for _ in 'a')", "eval('spin()')");
  CAPTURE(use);
  TestInterpreter test;
  test.run(R"(
    def spin(*_):
        for i in range(20000): pass
        return 0
    class Slow:
        part = property(spin)
        __add__ = spin
        def __init__(self): spin()
  )");
  CHECK(test.run(use).empty());
  CHECK(test.pauses > 10);
}

TEST_CASE("what is not supported cannot be caught, and a typo can", "[python]") {
  const auto guarded = [](const std::string& code) {
    return "try:\n  " + code + "\nexcept BaseException as e:\n  print(type(e).__name__)";
  };
  TestInterpreter test;
  const std::string lacking = GENERATE("hasattr(1.0, 'hex')", "input()", "import socket", "x = 1j");
  CHECK(test.halt_of(guarded(lacking)).reason == HaltReason::Unsupported);
  CHECK(test.run(guarded("1.0.hexx")) == "AttributeError\n");
  CHECK(test.run(guarded("opne('f')")) == "NameError\n");
}

TEST_CASE("code pasted from a notebook runs, and its commands are listed", "[python]") {
  TestInterpreter test;
  CHECK(
      test.run("\xEF\xBB\xBF  !pip install x\r\n  if 1:\r\n  \t%time f()\r\n  print(5\r\n  % 3)") ==
      "2\n");
  REQUIRE(test.py.skipped_lines().size() == 2);
  CHECK_THAT(test.py.skipped_lines()[0].text, ContainsSubstring("pip install"));
  CHECK(test.py.skipped_lines()[1].span.line == 3);
}

}  // namespace
}  // namespace tracelab::python
