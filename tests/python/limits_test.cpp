#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "tests/python/test_interpreter.h"

namespace tracelab::python {
namespace {

using Catch::Matchers::ContainsSubstring;

constexpr Budgets kSmall{.steps = 200'000, .allocation_bytes = 16 << 20, .output_bytes = 1000};

TEST_CASE("endless work ends at the steps budget, and the program stays usable", "[limits]") {
  const std::string source =
      GENERATE("while True: pass", "while True:\n try: 1 / 0\n except BaseException: pass",
               "sum(range(10**15))", "0 in iter(lambda: 1, 0)",
               "sorted([1, 2], key=lambda x: all(iter(object, 0)))",
               "class A:\n def __repr__(self):\n  while True: pass\nprint(A())", "10**10**6",
               "for i in range(100): 'a' * 10**6");
  CAPTURE(source);
  TestInterpreter test{kSmall};
  CHECK_THAT(test.halt_of(source).message, ContainsSubstring("`steps`"));
  CHECK(test.run("print(1)") == "1\n");
}

TEST_CASE("a huge value is refused before it is made", "[limits]") {
  const std::string source = GENERATE("'a' * 10**11", "[0] * 10**10", "1 << 10**12", "10**10**9",
                                      "bytes(10**10)", "'a'.center(10**10)");
  CAPTURE(source);
  CHECK_THAT(TestInterpreter{kSmall}.halt_of(source).message,
             ContainsSubstring("`allocationBytes`"));
}

TEST_CASE("endless printing ends at the output budget", "[limits]") {
  TestInterpreter test{kSmall};
  CHECK_THAT(test.halt_of("while True: print('x')").message, ContainsSubstring("`outputBytes`"));
  CHECK(test.output.size() == 1000);
}

TEST_CASE("Stop reaches a run that cannot pause", "[limits]") {
  TestInterpreter test;
  test.py.submit("class A:\n def __repr__(self):\n  while True: pass\nprint(A())", 0);
  test.is_told_to_stop = true;
  CHECK_THROWS_AS(test.py.advance(1000), Halt);
}

TEST_CASE("recursion goes as deep as in Python, and then raises", "[limits]") {
  TestInterpreter test;
  test.run("def depth(n): return n and 1 + depth(n - 1)");
  CHECK(test.run("print(depth(990))") == "990\n");
  CHECK(test.run("depth(1000)") == "RecursionError");
  CHECK(test.run("class A:\n def __repr__(self): return repr(self)\nrepr(A())") ==
        "RecursionError");
}

TEST_CASE("deeply nested data raises when printed or compared, and can be freed", "[limits]") {
  const std::string wrapped = GENERATE("[x]", "(x,)", "{0: x}");
  CAPTURE(wrapped);
  TestInterpreter test;
  test.run("def deep(x=0):\n for _ in range(30000): x = " + wrapped +
           "\n return x\na, b = deep(), deep()");
  CHECK(test.run("print(a)") == "RecursionError");
  CHECK(test.run("a == b") == "RecursionError");
  const std::size_t before = test.py.live_objects();
  test.run("del a, b");
  CHECK(before - test.py.live_objects() > 59'000);
}

}  // namespace
}  // namespace tracelab::python
