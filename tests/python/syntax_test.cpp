#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <string>
#include <string_view>
#include <tuple>

#include "base/error.h"
#include "python/syntax/parser.h"
#include "python/syntax/unparse.h"

namespace tracelab::python {
namespace {

using Catch::Matchers::ContainsSubstring;

std::string reformatted(std::string_view source) { return unparse(*parse_module(source).module); }

Error parse_error(std::string_view source, Reading reading = Reading::Lenient) {
  try {
    parse_module(source, 0, reading);
  } catch (const Error& error) {
    return error;
  }
  FAIL("no error in: " << source);
  return Error{ErrorKind::Unknown, ""};
}

std::string repeated(std::string_view text, int times) {
  std::string result;
  for (int i = 0; i < times; ++i) result += text;
  return result;
}

TEST_CASE("source in the form that ast.unparse gives comes back unchanged", "[syntax]") {
  for (const char* source : {
           "x = (-a) ** (-b) ** c - (d - e) * f",
           "a = b = (c, *d)",
           "x[1:2, ::3] += not a < b is not c",
           "f(*a, b, k=(y := 1), **d)",
           "lambda a, /, b=1, *, c, **d: a if b else (yield)",
           "{k: v for k, v in d if v}",
           "f\"{a!r:>{w}} {d['k']} {{}}\"",
           "from ..a import b as c",
           "type Pair[T: int, *U] = tuple[T, T]",
           "@d\nasync def f(x: int=1) -> int:\n    \"\"\"Doc.\"\"\"\n    await x",
           "if a:\n    pass\nelif b:\n    pass\nelse:\n    del c",
           "try:\n    pass\nexcept* E as e:\n    raise F from e\nfinally:\n    pass",
           "match p:\n    case [1 | -2, *_] | P(x={'k': y, **r}) if y:\n        pass",
       }) {
    CHECK(reformatted(source) == source);
  }
}

TEST_CASE("literals are read as their values", "[syntax]") {
  CHECK(reformatted("0xff, 0b11, 1_000, 1e3, .5, 2J") == "(255, 3, 1000, 1000.0, 0.5, 2j)");
  CHECK(reformatted(R"(x = "\x41\101\u00e9" r'\n', b"\xff")") == R"(x = ('AAé\\n', b'\xff'))");
  CHECK(reformatted("f'{x = }{y=:3}'") == "f'x = {x!r}y={y:3}'");
}

TEST_CASE("soft keywords are names elsewhere", "[syntax]") {
  CHECK(reformatted("match = type(case)") == "match = type(case)");
  CHECK(reformatted("with (a as b, c,): pass") == "with a as b, c:\n    pass");
  CHECK(reformatted("with (a, b) as c: pass") == "with (a, b) as c:\n    pass");
}

TEST_CASE("spans count code points, and end with the last token", "[syntax]") {
  const auto module = parse_module("\nif é:\n  é = 'ü' + (b)  # note\n\nx\n", 3).module;
  const ast::Node& branch = *module->body().front();
  CHECK(branch.span == Span{3, 2, 0, 3, 15});
  CHECK(branch.body().front()->value()->span == Span{3, 3, 6, 3, 15});
}

TEST_CASE("pasted text keeps its lines and columns", "[syntax]") {
  CHECK(reformatted("\xEF\xBB\xBFif a:\r\n\tb\r\n\tc") == "if a:\n    b\n    c");

  const auto indented = parse_module("    a = 1\n\n    b = 2\n").module;
  CHECK(indented->body().back()->span == Span{0, 3, 4, 3, 9});

  const auto console = parse_module(">>> if a:\n...   b\n...\nshown\n>>> c\n").module;
  CHECK(unparse(*console) == "if a:\n    b\nc");
  CHECK(console->body().back()->span == Span{0, 5, 4, 5, 5});
}

TEST_CASE("notebook commands are skipped and reported", "[syntax]") {
  const ParsedModule parsed = parse_module("!pip install x\nif a:\n  %time f(\ny = (a\n% b)\n");
  CHECK(unparse(*parsed.module) == "pass\nif a:\n    pass\ny = a % b");
  REQUIRE(parsed.skipped.size() == 2);
  CHECK(parsed.skipped[1].text == "%time f(");
  CHECK(parsed.skipped[1].span.line == 3);

  CHECK(parse_error("%time f()", Reading::Strict).kind == ErrorKind::Syntax);
  CHECK(parse_error("  a", Reading::Strict).kind == ErrorKind::Indentation);
}

TEST_CASE("an error has Python's class, its line and a plain cause", "[syntax]") {
  using enum ErrorKind;
  for (const auto& [source, kind, line, cause] : {
           std::tuple{"a\n  b", Indentation, 2U, "no block starts"},
           {"if a:\nb", Indentation, 2U, "after line 1"},
           {"if a:\n    b\n  c", Indentation, 3U, "matches no block"},
           {"if a:\n\tb\n        c", Tab, 3U, "tabs and spaces"},
           {"a\nf(1,\nb", Syntax, 2U, "'(' was never closed"},
           {"a = 'b\nc", Syntax, 1U, "never closed"},
           {"a = 'b\\", Syntax, 1U, "never closed"},
           {"f'{a'", Syntax, 1U, "never closed"},
           {"f'a}'", Syntax, 1U, "do not pair up"},
           {"a\nprint(“b”)", Syntax, 2U, "curly quote"},
           {"a\u00a0= 1", Syntax, 1U, "non-breaking space"},
           {"a\n\xff", Syntax, 2U, "UTF-8"},
           {"if a = 1: b", Syntax, 1U, "expected ':'"},
           {"f() = 1", Syntax, 1U, "can be assigned to"},
           {"f(a=1, 2)", Syntax, 1U, "cannot follow a keyword"},
           {"def f(a=1, b): c", Syntax, 1U, "has no default"},
           {"a = 017", Syntax, 1U, "cannot start with 0"},
           {"a = 2x", Syntax, 1U, "cannot be in this number"},
       }) {
    CAPTURE(source);
    const Error error = parse_error(source);
    CHECK(error.kind == kind);
    CHECK(error.span.line == line);
    CHECK_THAT(error.message, ContainsSubstring(cause));
  }
}

TEST_CASE("a program that is cut anywhere parses or is a syntax error", "[syntax]") {
  const std::string source =
      "@d\ndef f[T](a, /, *b, c=0x1f):\n\tmatch a:\n\t\tcase {1: [*e]}: pass\n"
      "\twith (g as h, i): del j[1:], k\n\treturn f'''{a!r:>{b}}\\n''', \\\n  [x for x in b]\n";
  int parsed = 0;
  for (std::size_t length = 0; length <= source.size(); ++length) {
    try {
      parse_module(source.substr(0, length));
      ++parsed;
    } catch (const Error& error) {
      CHECK(error.span.known());
    }
  }
  CHECK(parsed > 1);
}

TEST_CASE("long chains parse, copy and free; deep nesting fails cleanly", "[syntax]") {
  const auto sum = parse_module("a" + repeated(" + a", 50'000)).module;
  CHECK(ast::deep_copy(*sum)->body().front()->value()->kind == ast::Kind::BinOp);

  const std::string chain = "if a:\n    b" + repeated("\nelif a:\n    b", 1000);
  CHECK(reformatted(chain) == chain);

  for (const char* opener : {"-", "lambda: ", "a ** ", "a if a else "}) {
    CHECK(parse_error(repeated(opener, 5000) + "a").kind == ErrorKind::Recursion);
  }
  CHECK(parse_error(repeated("(", 5000) + repeated(")", 5000)).kind == ErrorKind::Syntax);
}

}  // namespace
}  // namespace tracelab::python
