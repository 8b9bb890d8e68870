#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "tests/python/test_interpreter.h"

namespace tracelab::python {
namespace {

TEST_CASE("an object is finalized as soon as its last reference goes", "[lifetime]") {
  CHECK(TestInterpreter{}.run(R"(
    class A:
        def __del__(self): print("freed")
    a = b = A()
    del a
    print("held")
    del b
    print("after")
  )") == "held\nfreed\nafter\n");
}

TEST_CASE("an abandoned generator runs its clean-up", "[lifetime]") {
  CHECK(TestInterpreter{}.run(R"(
    def g():
        try: yield 1
        finally: print("closed")
    next(g())
    print("after")
  )") == "closed\nafter\n");
}

TEST_CASE("a cycle through any built-in object is collected", "[lifetime]") {
  const std::string link = GENERATE(
      "[a]", "(a,)", "{0: a}", "{a}", "slice(a)", "lambda: a", "lambda x=a: 0", "a.__eq__",
      "(x for x in [a])", "iter([a])", "map(abs, [a])", "zip([a])", "enumerate([a])",
      "reversed([a])", "{0: a}.items()", "ValueError(a)", "property(a)", "classmethod(a)",
      "super(A, a)", "type('B', (), {'a': a})", "type('B', (), {'a': a}).__dict__", "list[a]");
  CAPTURE(link);
  TestInterpreter test;
  test.run("class A:\n def __del__(self): print('freed')\ndef tie():\n a = A()\n a.link = " + link);
  REQUIRE(test.run("tie()").empty());
  test.py.collect_cycles();
  CHECK(test.output == "freed\n");
}

TEST_CASE("a loop that makes cycles does not pile them up", "[lifetime]") {
  TestInterpreter test;
  test.run("for i in range(100000):\n a = []\n a.append(a)");
  CHECK(test.py.live_objects() < 50'000);
}

TEST_CASE("shutting down counts an object that C++ still holds", "[lifetime]") {
  Interpreter py{{}};
  Value held = py.make_list();
  CHECK(py.shut_down() == 1);
  held = {};
}

}  // namespace
}  // namespace tracelab::python
