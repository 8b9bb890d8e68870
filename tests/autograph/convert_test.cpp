// The generated text itself is compared with TensorFlow's in tests/conformance/autograph.
#include "autograph/convert.h"

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <string>
#include <string_view>

#include "python/syntax/parser.h"
#include "python/syntax/unparse.h"

namespace tracelab::autograph {
namespace {

using Catch::Matchers::ContainsSubstring;

NodePtr definition(std::string_view source) {
  return python::parse_module(source).module->body().front();
}

Converted converted(const Node& function, std::string_view global = {}) {
  return convert(function, {},
                 {.defines = [&](std::string_view name) { return name == global; },
                  .is_loop_directive = [](auto path) { return path.back() == "options"; }});
}

std::string code_of(std::string_view source) { return converted(*definition(source)).code(); }

TEST_CASE("conversion leaves the original alone, and keeps its lines", "[autograph]") {
  const std::string source = "def f(x=1):\n    while x:\n        x = g(x)";
  const NodePtr function = definition(source);
  const Converted result = converted(*function);
  CHECK(unparse(*function) == source);

  walk(*result.function, [](const Node& node) {
    CHECK(node.span.known());
    if (node.kind != Kind::Attribute) return;
    if (node.text == "while_stmt") CHECK(node.span.line == 2);
    if (node.text == "converted_call") CHECK(node.span.line == 3);
  });
}

TEST_CASE("a statement's state is what it sets and something reads", "[autograph]") {
  CHECK_THAT(code_of(R"(
def f(a, b, c, box):
  if c:
    z = a = a + 1
    scratch = b = 2
    box.total = b
  return z, b
)"),
             ContainsSubstring("('b', 'box.total', 'z', 'a'), 3)"));
}

TEST_CASE("a nested function keeps alive what it reads", "[autograph]") {
  CHECK_THAT(code_of(R"(
def f(c):
  def g(): print(x)
  if c: x = y = 1
  g()
)"),
             ContainsSubstring("('x',), 1)"));
}

TEST_CASE("generated names avoid the user's", "[autograph]") {
  const NodePtr function = definition("def f(if_body):\n if if_body: pass");
  CHECK_THAT(converted(*function, "fscope").code(),
             ContainsSubstring("def if_body_1()") && ContainsSubstring("as fscope_1:"));
  CHECK_THAT(code_of("def f(_0, _1):\n for _1 in _0: _0 += _1"),
             ContainsSubstring("_1 = itr") && ContainsSubstring("_0 = ag__.ld(_0)"));
}

TEST_CASE("a loop's directive becomes its options", "[autograph]") {
  CHECK_THAT(code_of("def f(x):\n while x:\n  options(maximum_iterations=3)"),
             ContainsSubstring("{'maximum_iterations': 3})") && !ContainsSubstring("options("));
}

TEST_CASE("what TensorFlow cannot convert is refused", "[autograph]") {
  for (const char* body :
       {"yield x", "while x: pass\n else: pass", "return x.__secret", "return (y := x) + y",
        "match x:\n  case 1: pass", "...", "while x:\n  x = 1\n  options(swap_memory=True)"}) {
    CAPTURE(body);
    CHECK_THROWS_AS(code_of(concat("def f(x):\n ", body)), Unconvertible);
  }
}

TEST_CASE("a chain too long to convert is a RecursionError", "[autograph]") {
  std::string source = "def f(x):\n return x";
  for (int i = 0; i < 10'000; ++i) source += " + x";
  CHECK_THROWS_AS(code_of(source), Error);
}

}  // namespace
}  // namespace tracelab::autograph
